"""How often the registry reader is right on the specimens, in each form that people send them.

python -m benchmarks.registry [--misses] [FORM...]
"""

import io
import json
import sys
import time
from collections import Counter

import pypdfium2 as pdfium
from PIL import ImageEnhance

from benchmarks.samples import DATA
from bokdeok.core.settings import Settings
from bokdeok.documents.reading import read_document
from bokdeok.documents.registry import parse_extract
from bokdeok.documents.risk import rights_findings

SPECIMENS = DATA / "documents" / "registry"
# Findings that the answer key does not list.
ADVICE = {"ocr", "disagreement"}


def copied(data):
    """The text that select-all and copy gives: in stream order, without strikes."""
    return "\n".join(
        page.get_textpage().get_text_range() for page in pdfium.PdfDocument(data)
    ).encode()


def scanned(data, dpi=200, alter=lambda image: image):
    pages = [alter(page.render(scale=dpi / 72).to_pil()) for page in pdfium.PdfDocument(data)]
    scan = io.BytesIO()
    pages[0].save(scan, "PDF", save_all=True, append_images=pages[1:], resolution=dpi)
    return scan.getvalue()


def askew_and_grey(image):
    turned = image.rotate(1.3, resample=3, fillcolor="white")
    return ImageEnhance.Brightness(turned.convert("L")).enhance(0.85)


FORMS = {
    "native": lambda data: data,
    "pasted": copied,
    "scan": scanned,
    "poor-scan": lambda data: scanned(data, 150, askew_and_grey),
}


def compared(extract, truth):
    """Each measure as (read, expected)."""
    codes = {finding.code for finding in rights_findings(extract, extract.viewed_on)}
    mortgages = [[r.rank, r.amount, str(r.received), r.holder] for r in extract.live("mortgage")]
    return {
        "total": (extract.total("mortgage"), truth["live_mortgage_total"]),
        "owners": (
            {(owner.name, owner.share) for owner in extract.owners},
            {(owner["name"], owner["share"]) for owner in truth["owners"]},
        ),
        "flags": (codes - ADVICE, set(truth["flags"])),
        "area": (extract.area_m2, truth["area_m2"]),
        "address": (extract.address, truth["address"]),
        "mortgages": (mortgages, [list(each.values()) for each in truth["live_mortgages"]]),
        "no disagreement": (extract.disagreements, []),
    }


def main(arguments):
    truths = json.loads((SPECIMENS / "truth.json").read_text())
    for form in [name for name in arguments if name in FORMS] or FORMS:
        right, seconds = Counter(), 0.0
        for name, truth in truths.items():
            data = FORMS[form]((SPECIMENS / name).read_bytes())
            started = time.perf_counter()
            extract = parse_extract(read_document(data, Settings(_env_file=None)))
            seconds += time.perf_counter() - started
            for measure, (read, expected) in compared(extract, truth).items():
                right[measure] += read == expected
                if read != expected and "--misses" in arguments:
                    print(f"  {name} {measure}: {read} != {expected} {extract.gaps}")
        pages = sum(truth["pages"] for truth in truths.values())
        scores = ", ".join(f"{measure} {count}/{len(truths)}" for measure, count in right.items())
        print(f"{form}: {scores}; {seconds / pages:.2f} s a page")


if __name__ == "__main__":
    main(sys.argv[1:])
