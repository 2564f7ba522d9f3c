"""Prompts are files: instructions, a line of dashes, then the material to work on."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Template

from bokdeok.korean.masking import mask_personal_numbers
from bokdeok.llm.tokens import count_tokens

_DIVIDER = "\n---\n"


@dataclass(frozen=True)
class Prompt:
    name: str
    instructions: str
    material: str

    @property
    def tokens(self) -> int:
        return count_tokens(self.instructions) + count_tokens(self.material)

    def messages(self) -> list[dict[str, str]]:
        return [
            {"role": "system", "content": self.instructions},
            {"role": "user", "content": self.material},
        ]


def prompt(name: str, /, **values: str) -> Prompt:
    """Every value is masked, and none can close the tag that it is put in."""
    instructions, material = _templates(name)
    wanted = {*instructions.get_identifiers(), *material.get_identifiers()}
    if wanted != values.keys():
        raise ValueError(f"the prompt {name} takes {sorted(wanted)}, not {sorted(values)}")
    safe = {key: mask_personal_numbers(text).replace("<", "‹") for key, text in values.items()}
    return Prompt(name, instructions.substitute(safe), material.substitute(safe))


@cache
def _templates(name: str) -> tuple[Template, Template]:
    text = (Path(__file__).parent / "prompts" / f"{name}.md").read_text(encoding="utf-8")
    instructions, material = text.split(_DIVIDER)
    return Template(instructions.strip()), Template(material.strip())
