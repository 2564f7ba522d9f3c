import pytest

from bokdeok.core.encoding import NotTextError, decode_text
from bokdeok.core.errors import UnreadableFileError

TEXTS = ["", "A=1\r\n", "# 폴더\nA=1\n", "복비는?", "┌──┐\n│갑구│\n└──┘\n" * 30, "똠방각하,84㎡\n"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16", "utf-32"])
def test_text_is_read_however_it_was_saved(encoding):
    assert [decode_text(text.encode(encoding)) for text in TEXTS] == TEXTS


@pytest.mark.parametrize("encoding", ["utf-8", "cp949"])
def test_damage_is_refused_by_its_line(encoding):
    with pytest.raises(UnreadableFileError, match="3번째 줄"):
        decode_text("임대인\n임차인\n보증금".encode(encoding) + b"\xff\xff\n")


def test_a_picture_is_not_damaged_text():
    with pytest.raises(NotTextError):
        decode_text(b"\x89PNG" + bytes(range(256)))
