"""The parties, sums and dates that a contract states. What is blank or unclear stays None."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date

from bokdeok.documents.review.splitting import Statement
from bokdeok.documents.review.wording import amounts_in


def _spread(*words: str) -> str:
    """Forms space out their labels: 보 증 금."""
    return "(?:" + "|".join(r"[ ]{0,9}".join(word) for word in words) + ")"


_SUM_LABELS = {
    "deposit": _spread("보증금", "전세금"),
    "price": _spread("매매대금"),
    "down_payment": "(?<!가)" + _spread("계약금"),
    "middle_payment": _spread("중도금"),
    "balance": _spread("잔금"),
    "loan": _spread("융자금"),
    "rent": _spread("차임(월세)", "차임", "월세").replace("([", r"\([").replace("})", r"}\)"),
}
_SPELT = r"[\d일이삼사오육칠팔구십백천만억][\d,일이삼사오육칠팔구십백천만억 ]{0,40}"
_SUM = (
    rf"[은는:：\s]{{0,9}}(?:매?월\s?)?(?:일금|금|金)?\s{{0,40}}(?:[₩\\]\s?(?P<alone>\d[\d,]{{3,18}})"
    rf"|(?P<spelt>{_SPELT})(?:원|(?<=[억만])|(?<=[억만] ))\s?정?(?:\s{{0,9}}\(\s?[₩\\￦금]?\s{{0,9}}(?P<digits>\d[\d,]{{3,18}}))?)"
)
_DAY = r"(?<!\d)(20\d\d)\s{0,9}[년.\-/]\s{0,9}(\d{1,2})\s{0,9}[월.\-/]\s{0,9}(\d{1,2})(?!\d)"
_EARLIER = re.compile(r"(?:종전|기존|갱신\s?전|선순위|증액할?|이전)\s?(?:의|임대차?|계약)?\s?$")
_NAME = r"(?:주식회사 ?|\(주\) ?|㈜ ?)?[가-힣A-Za-z]{2,20}(?: 주식회사)?"
_NOT_A_NAME = re.compile(
    r"이름|기재|서명|날인|주소|성명|전화|번호|소유자|위탁자|수탁자|부담|또는|이하|임[대차]인|매[도수]인|대리|쌍방|동의|명의|계좌|본인|특별시|광역시|경기도"
)
_TITLE = re.compile(
    r"(?:임대차|전세|월세|매매).{0,6}계약서.{0,20}$|계약내용\W*$|(?:부동산|주택)의표시\W*$", re.M
)


@dataclass(frozen=True)
class Sum:
    won: int
    quote: str
    # The same sum in digits, where the contract writes it twice.
    in_digits: int | None = None
    due: date | None = None


@dataclass
class Terms:
    is_sale: bool = False
    is_renewal: bool = False
    sums: dict[str, list[Sum]] = field(default_factory=dict)
    start: date | None = None
    end: date | None = None
    stated_months: int | None = None
    term_quote: str | None = None
    signed: date | None = None
    impossible_dates: list[str] = field(default_factory=list)
    address: str | None = None
    unit: str | None = None
    area_m2: float | None = None
    # Landlords, or sellers.
    owners: list[str] = field(default_factory=list)

    def first(self, name: str) -> Sum | None:
        return next(iter(self.sums.get(name, [])), None)


def is_contract(text: str) -> bool:
    """A whole contract, as opposed to some clauses of one."""
    compact = re.sub(r"[ \t]", "", text)
    marks = (
        _TITLE.search(compact),
        re.search(r"^\W{0,3}(?:\d\.)?(?:소재지|주소|목적물)", compact, re.M),
        re.search(r"^\W{0,3}(?:\d\.)?(?:보증금|전세금|매매대금)[:：]?[금金\d₩]", compact, re.M),
        len(re.findall(r"^제\d+조", compact, re.M)) >= 5,
        re.search(r"^\W{0,3}(?:임대인|매도인)(?:[:：(]|주소|성명)", compact, re.M),
    )
    return sum(map(bool, marks)) >= 3 or bool(marks[0] and marks[3])


def read_terms(text: str, found: list[Statement]) -> Terms:
    compact = "".join(text.split())
    terms = Terms(
        is_sale=compact.count("매수인") > compact.count("임차인"),
        is_renewal=bool(
            re.search(r"[■☑✔✓▣].{0,40}?(?:재계약|갱신계약)", re.sub(r"■ ?신규.*", "", text))
            or re.search(r"(?:갱신|연장|재)\)?계약서|(?:종전|기존)(?:의|임대차)?보증금", compact)
        ),
    )
    stated = [statement.text for statement in found if statement.part != "special"]
    for line in stated:
        _read_sums(line, terms)
        _read_period(line, terms)
        terms.impossible_dates += [day[0] for day in re.finditer(_DAY, line) if not _date(day)]
    _read_home(text, terms)
    terms.owners = _owners(text, "매도인" if terms.is_sale else "임대인")
    signed = re.search(
        rf"(?:^[ \t]*|보관한다\.?\s{{0,60}}|계약(?:체결)?일자?[:：\s]{{1,4}}){_DAY}(?:\s?일|\.)?[ \t]*$",
        text,
        re.M,
    )
    terms.signed = _date(signed) if signed else None
    return terms


def _date(match: re.Match[str]) -> date | None:
    with suppress(ValueError):
        return date(*map(int, match.groups()[-3:]))
    return None


def _read_sums(line: str, terms: Terms) -> None:
    if re.match(r"계약 ?기간:", line) and "차임" in line and terms.first("deposit") is None:
        return  # The standard form's line on the lease before a renewal.
    for name, label in _SUM_LABELS.items():
        for match in re.finditer(label + _SUM, line):
            amounts = amounts_in((match["alone"] or match["spelt"]).replace(" ", "") + "원")
            if not amounts or _EARLIER.search(line[max(0, match.start() - 12) : match.start()]):
                continue
            digits = int(match["digits"].replace(",", "")) if match["digits"] else None
            day = re.match(rf"[^\d\n]{{0,30}}{_DAY}", line[match.end() :])
            found = Sum(
                amounts[0],
                match[0].strip() + ")" * line.startswith(")", match.end()),
                digits,
                day and _date(day),
            )
            if name == "middle_payment" or name not in terms.sums:
                terms.sums.setdefault(name, []).append(found)
    if unlabelled := re.match(rf"(?=[금金]){_SUM}", line):
        later = amounts_in((unlabelled["spelt"] or "").replace(" ", "") + "원")
        if later and "middle_payment" in terms.sums and "balance" not in terms.sums:
            terms.sums["middle_payment"].append(Sum(later[0], unlabelled[0]))


def _read_period(line: str, terms: Terms) -> None:
    if terms.end or not re.search(r"(?:임\s?대\s?차?|계\s?약|존속)\s?기\s?간", line):
        return
    if re.search(r"종전|기존|갱신\s?전", line) or (
        re.match(r"계약 ?기간:", line) and "차임" in line
    ):
        return
    days = [_date(day) for day in re.finditer(_DAY, line)]
    if len(days) >= 2:
        terms.start, terms.end, terms.term_quote = days[-2], days[-1], line
        months = re.search(r"(?<!\d)(\d{1,3})\s{0,9}\)?\s?개월", line)
        terms.stated_months = int(months[1]) if months else None


def _read_home(text: str, terms: Terms) -> None:
    address = re.search(
        rf"^\W{{0,3}}(?:\d\. ?)?{_spread('소재지')}[:：\t ]+(?:\(도로명주소\))?([^\t\n]{{6,150}})",
        text,
        re.M,
    )
    if address and re.search(r"\d", address[1]):
        terms.address = address[1].strip()
    part = re.search(rf"^{_spread('임차할부분', '임대할부분', '임차부분')}.*", text, re.M)
    building = re.search(rf"^{_spread('건물', '전용면적')}[\t :].*", text, re.M)
    units = re.findall(r"(?<!\d)(\d{1,5}) ?호", f"{terms.address or ''} {part[0] if part else ''}")
    terms.unit = units[-1] if units else None
    # A building's area is the home's only where no part of it is named.
    row = part or building
    if row and (area := re.search(r"(?<![\d.,])(\d{1,4}(?:\.\d{1,4})?) ?(?:㎡|m2|m²)", row[0])):
        terms.area_m2 = float(area[1])


def _owners(text: str, role: str) -> list[str]:
    label, names = _spread(role), rf"({_NAME}(?:(?:, ?| ?[·ㆍ/] ?| 및 ){_NAME}){{0,5}})"
    others = _spread("임차인", "매수인", "대리인")
    patterns = (
        rf"{role} ?\( ?{names} ?\)",
        rf"^(?:공동 ?)?{label}(?:(?!{others})[\s\S]){{0,250}}?{_spread('성명')}[:：\t ]+{names}",
        rf"^\W{{0,3}}(?:공동 ?)?{label}(?: ?\([갑을]\))?(?: ?[:：]|\t)[\t ]*{names}(?=[ \t]*(?:[(,\t]|$))",
        rf"{role} ({_NAME}?)(?:\([^)]{{0,20}}\))?[과와] (?:임차인|매수인)",
    )
    found = [
        name
        for pattern in patterns
        for match in re.finditer(pattern, text, re.M)
        for name in re.split(r", ?| ?[·ㆍ/] ?| 및 ", match[1])
        if not _NOT_A_NAME.search(name)
    ]
    return list(dict.fromkeys(found))
