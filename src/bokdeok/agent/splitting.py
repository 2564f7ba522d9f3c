"""Cutting a message that asks several things into one text for each."""

import re

_MOST_PARTS = 4
_SHORTEST_PART = 6
# Strongest first: a weaker joint is used only when no stronger one divides the message.
_JOINTS = (
    re.compile(r"(?<=\?)\s+|\s(?:그리고|그리구|글고|또한?|추가로|아울러|겸사겸사)\s|(?:^|\s)\d[.)]\s"),
    re.compile(r"(?:(?<=[주보하]고|[주보]구)|(?<=[는은한인될할]지[랑와도]))[,\s]+"),
    re.compile(r"(?<=[가-힣]랑)\s+|(?<=[가-힣][,.])\s+|\s및\s|(?<=[가-힣]고)\s+"),
)


def separate_asks(text: str) -> list[str]:
    for joint in _JOINTS:
        parts: list[str] = []
        for piece in filter(None, map(str.strip, joint.split(text))):
            if parts and (min(len(piece), len(parts[-1])) < _SHORTEST_PART or len(parts) == _MOST_PARTS):
                parts[-1] += f" {piece}"
            else:
                parts.append(piece)
        if len(parts) > 1:
            return parts
    return [text]
