"""Getting the extract that a tool's arguments name, and the facts that it gives."""

from typing import NamedTuple

from pydantic import Field

from bokdeok.core.case import Value
from bokdeok.documents.reading import Document
from bokdeok.documents.reading.document import clean
from bokdeok.documents.registry import Extract, parse_extract
from bokdeok.documents.uploads import Uploads
from bokdeok.korean.places import places_meant
from bokdeok.tools.base import Arguments, Resources

_MOST_FILES = 30
_MOST_CHARS = 200_000
# The first that the building's uses name.
_HOME_TYPES = {
    "다가구": "multi_household",
    "다중주택": "multi_household",
    "단독주택": "detached",
    "오피스텔": "officetel",
    "다세대": "villa",
    "연립": "villa",
    "도시형생활주택": "villa",
    "아파트": "apartment",
}


class ExtractSource(Arguments):
    files: list[str] = Field(
        [],
        max_length=_MOST_FILES,
        description="올린 등기부 파일의 id. 쪽마다 찍은 사진은 쪽 순서대로",
    )
    text: str = Field("", max_length=_MOST_CHARS, description="등기부에서 복사해 붙여 넣은 글")


class Extracts(NamedTuple):
    home: Extract
    # Sent with it: the land's record, or another home's.
    others: list[Extract]


def load_extracts(source: ExtractSource, resources: Resources) -> Extracts | None:
    uploads = Uploads(resources.database, resources.settings, resources.owner)
    documents = [uploads.document(upload_id) for upload_id in dict.fromkeys(source.files)]
    documents += [Document(text=clean(source.text))] if source.text else []
    extracts = [parse_extract(document) for document in documents]
    if len(extracts) > 1 and all(extract.gaps for extract in extracts):
        whole = parse_extract(_bound_together(documents))
        if len(whole.gaps) <= min(len(extract.gaps) for extract in extracts):
            extracts = [whole]
    if not extracts:
        return None
    home = min(extracts, key=lambda extract: (extract.record == "토지", bool(extract.gaps)))
    return Extracts(home, [extract for extract in extracts if extract != home])


def facts_of(extract: Extract) -> dict[str, Value]:
    """Nothing is said to be absent unless all was read."""
    # The lot and the building's name may look like other places.
    region = " ".join((extract.address or "").split()[:4])
    places = places_meant(region)
    facts: dict[str, Value | None] = {
        "address": extract.address,
        "place": str(places[0]) if len(places) == 1 else None,
        "area": extract.area_m2,
        "home_type": next(
            (kind for use, kind in _HOME_TYPES.items() if use in (extract.use or "")), None
        ),
        "landlord_name": ", ".join(owner.name for owner in extract.owners) or None,
    }
    days = [right.received for right in extract.live("mortgage") if right.received]
    seizures = extract.live("seizure", "provisional_seizure", "injunction", "auction")
    if not extract.gaps:
        facts |= {
            "has_mortgage": bool(extract.live("mortgage")),
            "mortgage_amount": extract.total("mortgage"),
            "mortgage_date": min(days).isoformat() if days else None,
        }
    if seizures or not extract.gaps:
        facts["has_seizure"] = bool(seizures)
    if extract.live("trust") or not extract.gaps:
        facts["has_trust"] = bool(extract.live("trust"))
    return {name: value for name, value in facts.items() if value is not None}


def _bound_together(pages: list[Document]) -> Document:
    return Document(
        text="\n".join(page.text for page in pages),
        pages=sum(page.pages for page in pages),
        tables=[table for page in pages for table in page.tables],
        is_ocr=any(page.is_ocr for page in pages),
        unread_pages=[number for page in pages for number in page.unread_pages],
    )
