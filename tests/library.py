"""A tiny library in our own wording, under real names so that the guide's cards can cite it."""

import json


def statute(name, articles, *, form="법률", number=1, promulgated="2026-01-01", effective=None):
    """legalize-kr Markdown. `articles` maps a heading such as "제1조 (목적)" to its text."""
    body = "".join(f"##### {heading}\n\n{text}\n\n" for heading, text in articles.items())
    effective = effective or promulgated
    return (
        f"---\n제목: {name}\n법령MST: {number}\n법령ID: '000001'\n법령구분: {form}\n"
        f"공포일자: {promulgated}\n공포번호: '{number}'\n시행일자: {effective}\n상태: 시행\n---\n\n"
        f"# {name}\n\n{body}## 부칙\n\n부칙 <제{number}호>\n\n이 법은 정해진 날부터 시행한다.\n"
    )


def decision(case_number, holding, references, *, court="대법원", decided="2010-05-05"):
    row = {"판례일련번호": "1", "사건번호": case_number, "법원명": court, "선고일자": decided}
    row |= {"사건명": "보증금", "판시사항": holding, "판결요지": holding, "참조조문": references}
    return json.dumps(row, ensure_ascii=False) + "\n"


LEASE_ACT = {
    "제1조 (목적)": "이 법은 시험에 쓰려고 지어낸 것이다.",
    "제3조 (대항력 등)": "**①** 임차인이 주택에 들어가 주민등록을 하면 다음 날 대항력을 얻는다.",
    "제5조": "삭제 <1989.12.30>",
    "제6조의3 (계약갱신 요구 등)": "**①** 임차인은 계약갱신을 요구할 수 있다.\n\n**②** 그 요구는 한 번만 된다.",
    "제7조 (차임 등의 증감청구권)": (
        "**①** 사정이 바뀌면 차임이나 보증금을 조정해 달라고 할 수 있다.\n\n"
        "**②** 증액의 한도는 20분의 1로 하고, 자세한 것은 대통령령에 맡긴다."
    ),
    "제12조 (텃밭)": "**①** 마당은 함께 쓴다.\n\n**②** 옥상 양봉 벌통의 개수는 대통령령으로 정한다.",
}
LEASE_DECREE = {
    "제1조 (목적)": "이 영은 시험에 쓰려고 지어낸 것이다.",
    "제8조 (증액청구의 기준)": "법 제7조에 따라 차임을 증액할 때에는 20분의 1을 넘길 수 없다.",
    "제9조 (개수)": "법 제12조제2항에 따른 개수는 세 개까지로 한다.",
    "제10조 (마당)": "「민법」 제1조 및 같은 법 제12조는 마당에 쓰지 아니한다.",
}
CIVIL_CODE = {
    "제1조 (법원)": "이 법도 지어낸 것이다.",
    "제623조 (임대인의 의무)": "임대인은 빌려준 물건을 쓸 수 있게 수선하여야 한다.",
}


def write_library(folder):
    folder.mkdir(parents=True, exist_ok=True)
    dates = {"promulgated": "2026-06-01"}
    files = {
        "act.md": statute("주택임대차보호법", LEASE_ACT, **dates),
        "decree.md": statute("주택임대차보호법 시행령", LEASE_DECREE, form="대통령령", **dates),
        "civil.md": statute("민법", CIVIL_CODE, **dates),
        "cases.jsonl": decision(
            "93다30532", "합의로 올린 차임에는 증액 한도가 미치지 않는다.", "주택임대차보호법 제7조"
        )
        + decision(
            "2010다1111", "옥상 양봉 벌통은 이웃을 해치지 않아야 한다.", "주택임대차보호법 제12조"
        )
        + decision(
            "2011다2222, 2239",
            "굴뚝이 무너진 경우 그 책임",
            "구 민법(2000. 1. 1. 개정 전의 것) 제623조",
        ),
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder
