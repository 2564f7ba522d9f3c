"""Invented registry extracts, drawn with the geometry of the registry office's PDFs."""

import io
from dataclasses import dataclass
from itertools import pairwise

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from tests.conftest import ROOT

ADDRESS = "가상시 햇살구 무지개동 7-7 구름빌 제3층 제301호"
_FONT = ROOT / "src/bokdeok/documents/rendering/fonts/NotoSansKR_400Regular.ttf"
_HEIGHT, _PITCH, _BOTTOM = 841.89, 13, 694
_RIGHTS = (24.3, 75.3, 177.3, 258.8, 340.4, 573.7)
_UNIT = (24.3, 75.3, 156.9, 253.7, 355.7, 573.7)
_LAND = (24.3, 75.3, 253.7, 355.7, 573.7)
_HEADER = ("순위번호", "등 기 목 적", "접 수", "등 기 원 인", "권리자 및 기타사항")


@dataclass
class Entry:
    """A line of `details` that starts with ~ is struck by itself."""

    rank: str
    purpose: str
    details: str = ""
    struck: bool = False
    day: str = "2019년3월4일"


def owner(rank, name, purpose="소유권이전", **rest):
    return Entry(rank, purpose, f"소유자  {name}  700101-*******\n  가상시 달빛구 1", **rest)


def mortgage(rank, won, **rest):
    details = f"채권최고액  금{won:,}원\n채무자  갑돌\n  가상시 달빛구 1\n근저당권자  구름은행  110111-0000001"
    return Entry(rank, "근저당권설정", details, **rest)


def _width(text):
    return sum(5 if letter.isascii() else 10 for letter in text)


def _wrapped(text, room):
    lines = []
    for line in text.split("\n"):
        mark = "~" * line.startswith("~")
        lines.append(mark)
        for letter in line.removeprefix("~"):
            if _width(lines[-1] + letter) > room:
                lines.append(mark)
            lines[-1] += letter
    return lines


class _Drawing:
    def __init__(self, pages, strike_colour):
        pdfmetrics.registerFont(TTFont("registry", _FONT))
        self.file, self.pages, self.page, self.strike_colour = io.BytesIO(), pages, 0, strike_colour
        self.canvas = Canvas(self.file, pagesize=(595.28, _HEIGHT))
        self.begin_page()

    def begin_page(self):
        self.page += 1
        if self.page == 1:
            self.text(150, 83, "등기사항전부증명서(말소사항 포함)")
            self.text(250, 108, "- 집합건물 -")
        self.y = 178 if self.page == 1 else 95
        self.text(24.3, self.y - 8, f"[집합건물] {ADDRESS}")
        self.canvas.setFont("registry", 52)
        self.canvas.setFillGray(0.835)
        self.canvas.drawString(195.7, _HEIGHT - 400, "열 람 용")
        self.canvas.setFillGray(0)
        self.text(24.3, 788.5, "열람일시 : 2026년12월21일 10시00분00초")
        self.text(297.2, 801.4, f"{self.page}/{self.pages}")

    def text(self, x, y, text, struck=False):
        self.canvas.setFont("registry", 10)
        for index, letter in enumerate(text):
            self.canvas.drawString(x + _width(text[:index]), _HEIGHT - y, letter)
        if struck and text.strip():
            self.line(x, y - 3.1, x + _width(text), y - 3.1, self.strike_colour, 0.548)

    def line(self, x1, y1, x2, y2, colour=(0, 0, 0), width=0.4):
        self.canvas.setStrokeColorRGB(*colour)
        self.canvas.setLineWidth(width)
        self.canvas.line(x1, _HEIGHT - y1, x2, _HEIGHT - y2)

    def row(self, edges, cells, struck=False):
        rooms = (right - left - 10 for left, right in pairwise(edges))
        columns = [_wrapped(cell, room) for cell, room in zip(cells, rooms, strict=True)]
        while count := max(map(len, columns)):
            fits = min(count, int((_BOTTOM - self.y) / _PITCH) - 1)
            if fits > 0:
                self._band(edges, [lines[:fits] for lines in columns], fits, struck)
                columns = [lines[fits:] for lines in columns]
            if fits < count:
                self.canvas.showPage()
                self.begin_page()
                if edges == _RIGHTS:
                    self.row(_RIGHTS, _HEADER)

    def _band(self, edges, columns, count, struck):
        bottom = self.y + (count + 1) * _PITCH
        for y in (self.y, bottom):
            self.line(edges[0], y, edges[-1], y)
        for x in edges:
            self.line(x, self.y, x, bottom)
        for x, lines in zip(edges, columns, strict=False):
            for number, line in enumerate(lines, 1):
                y, is_struck = self.y + number * _PITCH + 3, struck or line.startswith("~")
                self.text(x + 5.1, y, line.removeprefix("~"), is_struck)
        self.y = bottom

    def bar(self, title):
        self.row((_RIGHTS[0], _RIGHTS[-1]), [title])


def extract_pdf(ownership, charges, *, strike_colour=(1, 0, 0), pages=0):
    """With `charges` None, the file ends before 을구."""
    drawing = _Drawing(pages, strike_colour)
    drawing.bar("【  표  제  부  】  ( 전유부분의 건물의 표시 )")
    drawing.row(_UNIT, ("표시번호", "접 수", "건 물 번 호", "건 물 내 역", "등기원인 및 기타사항"))
    drawing.row(_UNIT, ("1", "2015년1월2일", "제3층 제301호", "철근콘크리트구조\n44.125㎡", ""))
    drawing.bar("( 대지권의 표시 )")
    drawing.row(_LAND, ("표시번호", "대지권종류", "대지권비율", "등기원인 및 기타사항"))
    drawing.row(_LAND, ("1", "1 소유권대지권", "300분의 25", "2015년1월2일 대지권"))
    sections = {"【  갑      구  】  ( 소유권에 관한 사항 )": ownership}
    if charges is not None:
        sections["【  을      구  】  ( 소유권 이외의 권리에 관한 사항 )"] = charges
    for title, entries in sections.items():
        drawing.bar(title)
        if not entries:
            drawing.bar("기록사항 없음")
            continue
        drawing.row(_RIGHTS, _HEADER)
        for entry in entries:
            receipt, cause = f"{entry.day}\n제1234호", f"{entry.day}\n계약"
            drawing.row(
                _RIGHTS, (entry.rank, entry.purpose, receipt, cause, entry.details), entry.struck
            )
    if charges is not None:
        drawing.text(220, drawing.y + 14, "--  이   하   여   백  --")
    if not pages:
        return extract_pdf(ownership, charges, strike_colour=strike_colour, pages=drawing.page)
    drawing.canvas.save()
    return drawing.file.getvalue()
