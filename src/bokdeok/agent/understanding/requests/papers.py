"""The facts in the papers of this message, for the other work of the same turn."""

from contextlib import suppress

from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact, Value, fact_types
from bokdeok.core.errors import BokdeokError
from bokdeok.documents.drafting.choosing import is_plain_request
from bokdeok.documents.review import summary
from bokdeok.documents.review.reviewer import MOST_STATEMENTS
from bokdeok.documents.review.splitting import statements
from bokdeok.documents.review.terms import read_terms
from bokdeok.documents.uploads import Uploads
from bokdeok.tools.documents.extract_source import ExtractSource, facts_of, load_extracts


def has_a_pasted_contract(utterance: Utterance) -> bool:
    """A full request for a contract has the parties and sums of one too."""
    return utterance.holds_contract and not is_plain_request(utterance.whole)


def contract_facts(utterance: Utterance, situation: Situation) -> dict[str, Fact]:
    resources, texts = situation.resources, [utterance.whole] * has_a_pasted_contract(utterance)
    uploads = Uploads(resources.database, resources.settings, resources.owner)
    for paper in situation.papers:
        with suppress(BokdeokError):
            # A misread figure must not slip into a calculation.
            if paper.kind == "contract" and not (document := uploads.document(paper.id)).is_ocr:
                texts.append(document.text)
    if not (text := "\n".join(texts)):
        return {}
    terms = read_terms(text, statements(text, start="head")[:MOST_STATEMENTS])
    return _from_a_file(summary.facts(terms))


def extract_facts(source: ExtractSource, situation: Situation) -> dict[str, Fact]:
    """Empty for the land's record, and for one that cannot be read: its tool says why."""
    with suppress(BokdeokError):
        extracts = load_extracts(source, situation.resources)
        if extracts and extracts.home.record != "토지":
            values = facts_of(extracts.home)
            # Whether the owner lets or sells is for the report to say.
            values.pop("landlord_name", None)
            return _from_a_file(values)
    return {}


def _from_a_file(values: dict[str, Value]) -> dict[str, Fact]:
    return {
        name: Fact(value=value, origin="file")
        for name, value in values.items()
        if name in fact_types() and fact_types()[name].admits(value)
    }
