"""`bokdeok trace`: one turn's decisions, or the slowest steps over many."""

import json
from collections import defaultdict
from statistics import median

from rich.table import Table

from bokdeok.assistant import Assistant
from bokdeok.cli.display import results
from bokdeok.core.errors import NotFoundError
from bokdeok.core.trace import Trace

_SLOWEST_SHOWN = 15


def run(turn_id: str | None, slowest: bool, turns: int, as_json: bool, owner: str | None) -> None:
    with Assistant() as assistant:
        traces = (assistant.as_user(owner) if owner else assistant).traces
        found = [traces.get(turn_id)] if turn_id else traces.recent(turns if slowest else 1)
    if not found:
        raise NotFoundError("아직 처리 기록이 없습니다. `bokdeok ask`로 질문해 보세요.")
    if slowest:
        _show_slowest(found, as_json)
    elif as_json:
        print(found[0].model_dump_json())
    else:
        _show(found[0])


def _show(trace: Trace) -> None:
    results.print(
        f"{trace.turn_id}  {trace.started_at:%Y-%m-%d %H:%M:%S}  {trace.milliseconds:g} ms"
    )
    results.print(f"질문: {trace.question}")
    results.print(f"계획: {trace.intent or '-'} (확신 {trace.confidence}), 정한 곳 {trace.rung}")
    if trace.commands:
        results.print(f"명령: {', '.join(trace.commands)}")
    if trace.candidates:
        ranked = (f"{key} {chance:.2f}" for key, chance in trace.candidates.items())
        results.print(f"후보: {', '.join(ranked)}")
    for reason in trace.reasons:
        results.print(f"  - {reason}")
    steps = Table("도구", "팀", "상태", "결과", "ms", box=None)
    for step in trace.steps:
        outcome = step.error or step.outcome
        steps.add_row(step.tool, step.team, step.status, outcome, f"{step.milliseconds:g}")
    if trace.steps:
        results.print(steps)
    results.print(
        f"모델 호출 {len(trace.model_calls)}회, 답을 쓴 곳 {trace.written_by}, 끝 {trace.ending}"
    )
    for call in trace.model_calls:
        tokens = f"{call.prompt_tokens}+{call.completion_tokens} 토큰{'(추정)' * call.is_estimated}"
        results.print(f"  - {call.purpose}: {call.outcome}, {call.milliseconds:g} ms, {tokens}")


def _show_slowest(traces: list[Trace], as_json: bool) -> None:
    times: dict[str, list[float]] = defaultdict(list)
    for trace in traces:
        for name, milliseconds in trace.nodes.items():
            times[f"node {name}"].append(milliseconds)
        for step in trace.steps:
            times[f"tool {step.tool}"].append(step.milliseconds)
        for call in trace.model_calls:
            times[f"model {call.purpose}"].append(call.milliseconds)
    rows = [
        {"step": name, "count": len(each), "median_ms": median(each), "worst_ms": max(each)}
        for name, each in sorted(times.items(), key=lambda pair: -median(pair[1]))[:_SLOWEST_SHOWN]
    ]
    if as_json:
        print(json.dumps(rows))
        return
    table = Table(
        "단계", "횟수", "중앙값 ms", "최대 ms", title=f"최근 질문 {len(traces)}개", box=None
    )
    for row in rows:
        table.add_row(
            *(value if isinstance(value, str) else f"{value:g}" for value in row.values())
        )
    results.print(table)
