from bokdeok.law.model import Decision, Statute
from bokdeok.law.readers.decisions import read_json_lines
from bokdeok.law.readers.decoding import decode
from bokdeok.law.readers.markdown import read_markdown


def read_law_file(content: bytes) -> list[Statute | Decision] | None:
    text = decode(content).strip()
    if text.startswith("---"):
        item = read_markdown(text)
        return [item] if item else None
    if text.startswith("{"):
        decisions = read_json_lines(text)
        return list(decisions) if decisions else None
    return None
