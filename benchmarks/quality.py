"""How often the answers are right, with no model: python -m benchmarks.quality

Every question goes through `Assistant.ask`, as a user's would. `--misses` prints the
misses of the tuning half; those of the held-out half are never shown.
"""

import argparse
import re
from collections import defaultdict
from datetime import date
from statistics import mean

from benchmarks.samples import HALVES, fresh_assistant, loaded_assistant, samples
from bokdeok.core.answer import SURE
from bokdeok.korean.morphemes import content_words, with_pairs
from bokdeok.law.model import law_key

TODAY = date(2026, 12, 25)
SAYS_WITHIN = 1200


def ask(assistant, row, session_id=None):
    as_of = date.fromisoformat(row["as_of"]) if "as_of" in row else TODAY
    return assistant.ask(row["question"], as_of=as_of, session_id=session_id, remember=False)


def gold(row):
    return {(law_key(entry["law"]), entry["article"]) for entry in row["gold"]}


def keys(articles):
    return [(law_key(article.law), article.article) for article in articles]


def plain_bm25(assistant, question):
    """The baseline: the same articles and morphemes, and nothing else."""
    index = assistant.resources.library.index()
    scores = index.bodies.scores(with_pairs(content_words(question)))
    return keys(index.refs[row] for row in (-scores).argsort()[:5])


def legal_qa(assistant, row):
    answer = ask(assistant, row)
    cited, baseline = keys(answer.citations), plain_bm25(assistant, row["question"])
    return answer, {
        "gold in top 5": bool(gold(row) & set(cited[:5])),
        "gold first": bool(gold(row) & set(cited[:1])),
        "plain BM25, top 5": bool(gold(row) & set(baseline)),
        "plain BM25, first": baseline[0] in gold(row),
        "citations per answer": len(cited),
        "top-5 recall, averaged per article": {
            article: article in cited[:5] for article in gold(row)
        },
    }


def everyday_law(assistant, row):
    answer = ask(assistant, row)
    is_cited = bool(gold(row) & set(keys(answer.citations)[:3]))
    is_right = is_cited and all(
        re.search(says, answer.answer[:SAYS_WITHIN]) for says in row["says"]
    )
    is_sure = answer.structured_data.metadata.confidence >= SURE
    scores = {
        "gold in top 3 and fact said": is_right,
        "sure": is_sure,
        "sure and wrong": is_sure and not is_right,
        "citations per answer": len(answer.citations),
    }
    if assistant.resources.library.index():
        scores["plain BM25, top 3"] = bool(
            gold(row) & set(plain_bm25(assistant, row["question"])[:3])
        )
    return answer, scores


def routing(assistant, row):
    answer = ask(assistant, row)
    return answer, {"intent right": answer.intent in row["intents"]}


def offtopic(assistant, row):
    answer = ask(assistant, row)
    return answer, {"declined": answer.type == "guidance"}


def calculations(assistant, row):
    answer = ask(assistant, row)
    given = {figure.name: figure.value for figure in answer.figures}

    def agrees(name, expected):
        if isinstance(expected, bool | str):
            return given[name] == expected
        return abs(given[name] - expected) <= row.get("tolerance", 0)

    verdicts = [agrees(name, value) for name, value in row["expected"].items() if name in given]
    is_whole = len(verdicts) == len(row["expected"])
    return answer, {
        "fully right": is_whole and all(verdicts),
        "any wrong figure": not all(verdicts),
    }


def dialogs(assistant, row):
    session_id = None
    for turn in row["turns"]:
        answer = ask(assistant, {**row, "question": turn}, session_id)
        session_id = answer.session_id
    values = {figure.value for figure in answer.figures}
    return answer, {
        "right": values >= set(row["values"]) and not values & set(row.get("not_values", ()))
    }


def average(values):
    if not isinstance(values[0], dict):
        return mean(values)
    by_article = defaultdict(list)
    for article, was_found in (pair for value in values for pair in value.items()):
        by_article[article].append(was_found)
    return mean(map(mean, by_article.values()))


def report(label, assistant, judge, halves, show_misses):
    results = {
        half: [(row, *judge(assistant, row)) for row in samples(judge.__name__, half)]
        for half in halves
    }
    columns = [[scores for _, _, scores in rows] for rows in results.values()]
    columns += [columns[0] + columns[1]] if len(columns) > 1 else []
    for measure in columns[0][0]:
        cells = " | ".join(
            f"{average([scores[measure] for scores in column]):.2f}" for column in columns
        )
        print(f"| {label} ({len(columns[-1])}) | {measure} | {cells} |", flush=True)
    for row, answer, scores in results["tuning"] if show_misses else ():
        if not next(iter(scores.values())):
            cited = [f"{c.law} {c.article}" for c in answer.citations]
            print(
                "MISS",
                row,
                answer.intent,
                answer.structured_data.metadata.confidence,
                cited,
                answer.answer[:150],
            )


def main():
    judges = {
        j.__name__: j for j in (legal_qa, everyday_law, routing, offtopic, calculations, dialogs)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", help=f"any of {', '.join(judges)}; all by default")
    parser.add_argument(
        "--misses", action="store_true", help="score the tuning half only, and print its misses"
    )
    options = parser.parse_args()
    halves = HALVES[:1] if options.misses else HALVES
    print(f"| Set | Measure | {' | '.join(halves)} |{'' if options.misses else ' all |'}")
    with loaded_assistant() as assistant:
        for name in options.sets or judges:
            report(name, assistant, judges[name], halves, options.misses)
    if "everyday_law" in (options.sets or judges):
        with fresh_assistant() as assistant:
            report("everyday_law, nothing loaded", assistant, everyday_law, halves, options.misses)


if __name__ == "__main__":
    main()
