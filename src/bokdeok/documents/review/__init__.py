"""Reviewing a lease or sale contract, or clauses pasted from one."""

from bokdeok.documents.review.kinds import clause_kinds
from bokdeok.documents.review.reviewer import Judgement, Review, review_clauses, review_contract

__all__ = ["Judgement", "Review", "clause_kinds", "review_clauses", "review_contract"]
