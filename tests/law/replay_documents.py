"""Invented texts in the shapes that the replayed services send."""

import json
from typing import NamedTuple

ISSUES = "시험용으로 지어낸 판시사항"


class Version(NamedTuple):
    number: str
    promulgated: str
    effective: str

    def serial(self, entry):
        return f"{entry.law_id}{self.number}"

    @property
    def text(self):
        return f"이 조문은 시험용으로 지어낸 제{self.number}호의 내용이다."


CURRENT = Version("100", "20200102", "20200203")
UPCOMING = Version("101", "20210102", "20990101")


def _form(entry):
    if entry.name.endswith("시행령"):
        return "대통령령"
    return "국토교통부령" if entry.name.endswith("규칙") else "법률"


def _elements(**values):
    return "".join(f"<{tag}><![CDATA[{value}]]></{tag}>" for tag, value in values.items())


def _front_matter(**values):
    lines = (f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in values.items())
    return f"---\n{''.join(lines)}---\n\n"


def _numbers(version):
    return {
        "공포번호": version.number,
        "공포일자": version.promulgated,
        "시행일자": version.effective,
    }


def law_markdown(entry, version):
    head = _front_matter(제목=entry.name, 법령구분=_form(entry), **_numbers(version))
    return f"{head}# {entry.name}\n\n##### 제1조 (목적)\n\n{version.text}\n\n## 부칙\n"


def law_xml(entry, version):
    basics = _elements(법령명_한글=entry.name, 법종구분=_form(entry), **_numbers(version))
    article = _elements(조문번호=1, 조문여부="조문", 조문내용=f"제1조(목적) {version.text}")
    return f"<법령><기본정보>{basics}</기본정보><조문><조문단위>{article}</조문단위></조문></법령>"


def law_list(rows, total, key):
    laws = "".join(
        "<law>{}</law>".format(
            _elements(
                법령일련번호=version.serial(entry),
                법령명한글=entry.name,
                법령ID=entry.law_id,
                법령상세링크=f"/DRF/lawService.do?OC={key}&target=eflaw",
                **_numbers(version),
            )
        )
        for entry, version in rows
    )
    return f"<LawSearch><totalCnt>{total}</totalCnt><resultCode>00</resultCode>{laws}</LawSearch>"


def _case(entry):
    return {"사건번호": entry.case_number, "법원명": entry.court, "사건명": "시험"}


def decision_markdown(entry):
    head = _front_matter(판례일련번호=entry.serial, 선고일자=str(entry.decided), **_case(entry))
    return f"{head}# 시험\n\n## 판시사항\n\n{ISSUES}\n"


def decision_xml(entry):
    day = f"{entry.decided:%Y%m%d}"
    body = _elements(판례정보일련번호=entry.serial, 선고일자=day, 판시사항=ISSUES, **_case(entry))
    return f"<PrecService>{body}</PrecService>"
