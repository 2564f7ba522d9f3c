"""The list of matters, for one who would rather tap than write."""

from bokdeok.agent.dialogue import commands as c
from bokdeok.core.case import Party, Property
from bokdeok.matters.catalogue import matters

_PEOPLE: dict[str, tuple[Party, Property | None]] = {
    "집을 빌렸거나 빌리려고 해요": ("tenant", None),
    "집을 세놓았어요": ("landlord", None),
    "집을 사려고 하거나 샀어요": ("buyer", None),
    "집을 팔려고 하거나 팔았어요": ("seller", None),
    "제 집이나 가족의 집 일이에요": ("owner", None),
    "가게를 빌렸어요": ("tenant", "shop"),
    "상가를 세놓았어요": ("landlord", "shop"),
}


def menu() -> c.Clarify:
    """First who they are, and then the matters of such a person."""
    people = (
        c.Option(label=label, message=label, commands=(_matters_of(side, kind),))
        for label, (side, kind) in _PEOPLE.items()
    )
    return c.Clarify(question="어느 쪽이신가요?", options=tuple(people))


def _matters_of(side: Party, kind: Property | None) -> c.Clarify:
    options = []
    for name, matter in sorted(matters().items(), key=lambda pair: pair[1].outline.title):
        outline = matter.outline
        kinds = [each for each in outline.kinds if (each == "shop") == (kind == "shop")]
        if side in outline.sides and kinds:
            opening = (
                c.OpenCase(),
                c.Describe(side=side, kind=kinds[0]),
                c.OpenMatter(matter=name),
                c.GiveVerdict(matter=name, side=side),
            )
            options.append(c.Option(label=outline.title, message=outline.title, commands=opening))
    return c.Clarify(question="어떤 일인가요?", options=tuple(options))
