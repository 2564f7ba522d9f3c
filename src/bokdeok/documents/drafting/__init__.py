"""Drafting contracts, notices and applications, and revising them until they are approved."""

from bokdeok.documents.drafting.checks import findings
from bokdeok.documents.drafting.deciding import read_decision
from bokdeok.documents.drafting.draft import Draft
from bokdeok.documents.drafting.presenting import figures, file_name, next_steps, render, view
from bokdeok.documents.drafting.revising import add_term, revise
from bokdeok.documents.drafting.starting import case_facts
from bokdeok.documents.drafting.term_requests import wanted_term

__all__ = [
    "Draft",
    "add_term",
    "case_facts",
    "figures",
    "file_name",
    "findings",
    "next_steps",
    "read_decision",
    "render",
    "revise",
    "view",
    "wanted_term",
]
