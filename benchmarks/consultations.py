"""Whole conversations, by kind of turn: python -m benchmarks.consultations

Every turn goes through `Assistant.ask` with no model, and is checked as the shared data's README
says. `--misses` prints the misses of the tuning half; those of the held-out half are never shown.
"""

import argparse
import json
import re
from collections import defaultdict
from datetime import date
from pathlib import Path

from benchmarks.samples import DATA, HALVES, fresh_assistant
from bokdeok.core.answer import SURE

OWN = Path(__file__).parent / "conversations"
SETS = {"shared": DATA / "eval" / "consultations.jsonl"} | {
    p.stem: p for p in sorted(OWN.glob("*.jsonl"))
}
READ_CHARS, OPENING_CHARS = 350, 60


def rows_of(name, half):
    lines = SETS[name].read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines[HALVES.index(half) :: 2]]


def spellings(value):
    if isinstance(value, int):
        eok, man = value // 10**8, value % 10**8 // 10**4
        spoken = f"{eok}억" * bool(eok) + f"{man}만" * bool(man) + str(value % 10**4 or "") + "원"
        return [f"{value}원", spoken]
    if re.fullmatch(r"\d{4}-\d\d-\d\d", value):
        day = date.fromisoformat(value)
        return [value, f"{day.year}년{day.month}월{day.day}일"]
    return [value.replace(" ", "").replace(",", "")]


def mentions(text, value):
    squeezed = re.sub(r"[\s,\\]", "", text)
    return any(re.search(rf"(?<![\d억만]){re.escape(each)}", squeezed) for each in spellings(value))


def passes(turn, answer, before):
    if turn.get("declines"):
        return answer.type == "guidance"
    text, figures = answer.answer[:READ_CHARS], [figure.value for figure in answer.figures]
    used, letter = (
        [*figures, *(given.value for given in answer.inputs)],
        answer.draft.text if answer.draft else "",
    )
    return (
        all(re.search(pattern, text) for pattern in turn.get("says", ()))
        and not any(re.search(pattern, text) for pattern in turn.get("never", ()))
        and all(value in figures or mentions(text, value) for value in turn.get("values", ()))
        and all(mentions(answer.answer, value) for value in turn.get("has", ()))
        and not any(
            value in used or mentions(letter, value) for value in turn.get("not_values", ())
        )
        and answer.structured_data.metadata.confidence >= 0.5
        and answer.type != "guidance"
        and (before is None or before.answer[:OPENING_CHARS] != text[:OPENING_CHARS])
    )


def held(assistant, row):
    """Each turn with its answer, and whether that passed."""
    answer, turns = None, []
    for turn in row["turns"]:
        before, day = answer, date.fromisoformat(row["as_of"])
        session_id = before and before.session_id
        answer = assistant.ask(turn["say"], session_id=session_id, as_of=day, remember=False)
        turns.append((turn, answer, passes(turn, answer, before)))
    return turns


def measures(conversations):
    """Each measure's hits, by its name."""
    found = defaultdict(list)
    for turns in conversations:
        found["whole conversations"].append(all(passed for *_, passed in turns))
        for number, (turn, answer, passed) in enumerate(turns):
            is_sure = answer.structured_data.metadata.confidence >= SURE
            names = ["turns", *["later turns"] * bool(number), *["right when sure"] * is_sure]
            for name in (*names, f"kind: {turn['kind']}"):
                found[name].append(passed)
            found["marked sure"].append(is_sure)
    return found


def print_misses(assistant, turns):
    for turn, answer, passed in turns if not all(passed for *_, passed in turns) else ():
        trace = assistant.traces.get(answer.turn_id)
        print(
            f"{'  ok' if passed else 'MISS'} [{turn['kind']}] {turn['say'][-400 if not passed else -70 :]}"
        )
        if not passed:
            chances = dict(list(getattr(trace, "candidates", {}).items())[:3])
            print(f"     {getattr(trace, 'commands', '')} {chances}")
            print(
                f"     got: {' '.join(answer.answer[:200].split())}\n     ref: {turn['reference']}"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", help=f"any of {', '.join(SETS)}; all by default")
    parser.add_argument("--misses", action="store_true", help="score the tuning half only")
    options = parser.parse_args()
    halves, names = HALVES[:1] if options.misses else HALVES, options.sets or list(SETS)
    with fresh_assistant() as assistant:
        talks = {
            (n, half): [held(assistant, row) for row in rows_of(n, half)]
            for n in names
            for half in halves
        }
        for turns in (turns for each in talks.values() for turns in each) if options.misses else ():
            print_misses(assistant, turns)
    own = [name for name in names if name != "shared"]
    groups = {name: [name] for name in names} | ({"all our own": own} if len(own) > 1 else {})
    print(f"| Set | Measure | {' | '.join(halves)} |")
    for label, members in groups.items():
        columns = [
            measures(turns for name in members for turns in talks[name, half]) for half in halves
        ]
        for measure in sorted(columns[0], key=lambda name: name.startswith("kind")):
            if not measure.startswith("kind") or label in ("shared", "all our own"):
                hits = [column[measure] for column in columns]
                cells = (f"{sum(h) / max(len(h), 1):.2f} ({sum(h)} of {len(h)})" for h in hits)
                print(f"| {label} | {measure} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
