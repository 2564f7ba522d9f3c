import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.registry import FORMS, compared, copied
from bokdeok import Settings
from bokdeok.documents.reading import Document, read_document
from bokdeok.documents.registry import parse_extract
from tests.documents.extracts import Entry, extract_pdf, mortgage, owner

OWNED = [owner("1", "갑돌", "소유권보존")]


def parsed(data):
    return parse_extract(read_document(data, Settings(_env_file=None)))


def read(ownership=OWNED, charges=(), **options):
    return parsed(extract_pdf(ownership, charges, **options))


def live(extract):
    return sorted(
        (right.kind, right.amount)
        for right in extract.rights
        if right.is_live and right.kind != "ownership"
    )


def test_an_empty_을구_is_clean_and_a_missing_one_is_not():
    clean = read()
    assert (live(clean), clean.gaps, clean.area_m2) == ([], [], 44.125)
    assert read(charges=None).gaps


@pytest.mark.parametrize("colour", [(1, 0, 0), (0, 0, 0)])
def test_a_long_record_with_rows_split_over_pages(colour):
    charges = [mortgage(str(n), n * 1_000_000, struck=n % 30 != 0) for n in range(1, 101)]
    gone = ", ".join(f"{n}번근저당권설정" for n in range(1, 101) if n % 30)
    extract = read(charges=[*charges, Entry("101", f"{gone} 등기말소")], strike_colour=colour)
    assert [right.rank for right in extract.live("mortgage")] == ["30", "60", "90"]
    assert extract.total("mortgage") == 180_000_000
    assert (extract.gaps, extract.disagreements) == ([], [])


def test_changes_transfers_and_pledges_add_nothing():
    first = mortgage("1", 500_000_000)
    first.details = "~" + first.details
    charges = [
        first,
        Entry("1-1", "1번근저당권변경", "채권최고액  금이억사천만원정"),
        Entry("1-2", "1번근저당권이전", "근저당권자  안개대부  110111-0000002"),
        Entry("1-3", "1번근저당권부채권근질권설정", "채권최고액  금240,000,000원", struck=True),
        Entry("2", "1-3번질권등기말소"),
        Entry("3", "전세권설정", "전세금  금80,000,000원\n전세권자  을순  800101-*******"),
        Entry("4", "3번전세권변경", "전세금  금90,000,000원"),
    ]
    extract = read(charges=charges)
    assert live(extract) == [("jeonse_right", 90_000_000), ("mortgage", 240_000_000)]
    assert extract.live("mortgage")[0].holder == "안개대부"


def test_the_sections_number_their_ranks_apart_and_each_burden_has_its_kind():
    ownership = [
        *OWNED,
        Entry("2", "가압류", "청구금액  금7,000,000 원\n채권자  구름카드", struck=True),
        Entry("3", "2번가압류등기말소"),
        Entry("4", "가압류", "청구금액  금30,000,000 원\n채권자  안개카드"),
        Entry("5", "압류", "권리자  국\n처분청  가상세무서장"),
        Entry("6", "강제경매개시결정(4번가압류의 본압류로의 이행)", "채권자  안개카드"),
        Entry("7", "소유권이전청구권가등기", "가등기권자  병식  900101-*******"),
        Entry("8", "가처분", "채권자  정희  900101-*******"),
    ]
    charges = [mortgage("2", 60_000_000), Entry("3", "주택임차권", "임차보증금  금95,000,000원")]
    extract = read(ownership, charges)
    assert live(extract) == [
        ("auction", None),
        ("injunction", None),
        ("lease_registration", 95_000_000),
        ("mortgage", 60_000_000),
        ("provisional_registration", None),
        ("provisional_seizure", 30_000_000),
        ("seizure", None),
    ]
    assert [each.name for each in extract.owners] == ["갑돌"]


def test_shares_follow_every_transfer():
    def sharing(*shares):
        return "공유자\n" + "\n".join(
            f"지분 {share}\n{name}  700101-*******" for name, share in shares
        )

    ownership = [
        *OWNED,
        Entry("2", "소유권이전", sharing(("을순", "2분의 1"), ("병식", "2분의 1"))),
        Entry("3", "2번을순지분2분의1 중 일부(4분의1)이전", sharing(("정희", "4분의 1"))),
        Entry("4", "2번병식지분전부이전", sharing(("정희", "2분의 1"))),
    ]
    shares = {each.name: each.share for each in read(ownership).owners}
    assert shares == {"을순": "1/4", "정희": "3/4"}


@pytest.mark.parametrize("has_ended", [True, False])
def test_a_trust_is_live_until_it_is_struck(has_ended):
    ownership = [
        *OWNED,
        Entry("2", "소유권이전", "수탁자  구름신탁주식회사  110111-0000003"),
        Entry("", "신탁", "신탁원부  제2019-1호", struck=has_ended),
        *([owner("3", "을순"), Entry("", "2번 신탁등기말소")] if has_ended else []),
    ]
    extract = read(ownership)
    assert bool(extract.live("trust")) != has_ended
    assert extract.owners[0].name == ("을순" if has_ended else "구름신탁주식회사")


def test_a_strike_with_no_cancelling_entry_is_reported():
    assert read(charges=[mortgage("1", 10_000_000, struck=True)]).disagreements


def test_pasted_text_has_no_strikes_and_is_read_by_its_cancelling_entries():
    charges = [mortgage("1", 10_000_000, struck=True), Entry("2", "1번근저당권설정등기말소")]
    extract = parsed(copied(extract_pdf(OWNED, [*charges, mortgage("3", 20_000_000)])))
    assert live(extract) == [("mortgage", 20_000_000)]


PIECES = [
    *[
        "【 갑 구 】",
        "【 을 구 】",
        "【 표 제 부 】",
        "주요 등기사항 요약",
        "기록사항 없음",
        "이 하 여 백",
        "1",
        "2-1",
        "\n",
        "\n",
        "\t",
    ],
    *[
        "근저당권설정",
        "1번근저당권설정등기말소",
        "1번근저당권변경",
        "소유권이전",
        "채권최고액",
        "금1,000원",
        "금원",
        "소유자",
        "공유자",
    ],
    *[
        "지분 0분의 1",
        "지분 3분의 9",
        "2020년13월45일",
        "2020년1월1일",
        "제1호",
        "99999999999999999999",
        "㎡",
        "(전 3)",
        "3/0",
    ],
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=60))
def test_any_jumble_is_parsed_and_never_passes_for_whole(pieces):
    extract = parse_extract(Document(text=" ".join(pieces)))
    assert extract.gaps or (len(extract.sections) == 2 and extract.owners)
    assert extract.total("mortgage") >= 0


@pytest.mark.parametrize("form", ["native", "pasted"])
def test_the_specimens_are_read_right(shared_data, form):
    folder = shared_data / "documents" / "registry"
    for name, truth in json.loads((folder / "truth.json").read_text()).items():
        extract = parsed(FORMS[form]((folder / name).read_bytes()))
        for measure, (found, expected) in compared(extract, truth).items():
            assert found == expected, (name, measure)
