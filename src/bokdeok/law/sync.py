"""Downloading the catalogue's statutes and decisions, from law.go.kr or from public mirrors."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial
from typing import NamedTuple

from bokdeok.core.errors import (
    InvalidInputError,
    NotFoundError,
    UnavailableError,
    UnreadableFileError,
)
from bokdeok.law.catalogue import DecisionEntry, StatuteEntry, decision_entries, statute_entries
from bokdeok.law.model import Decision, Statute, law_key
from bokdeok.law.readers import read_law_file
from bokdeok.sources.http import FaultError
from bokdeok.sources.law_go_kr import LawGoKr
from bokdeok.sources.mirror import Mirror

Progress = Callable[[str, int, int], None]

# This many items in a row, each retried in vain, mean that the service is down.
_FAULTS_IN_A_ROW = 3


@dataclass(frozen=True, slots=True)
class Downloaded:
    """One law or case. A law may have both: the versions that came, and why the next did not."""

    name: str
    items: list[Statute | Decision]
    error: str | None


class _Job(NamedTuple):
    name: str
    service: str
    fetch: Callable[[], Iterator[Statute | Decision]]


def download_laws(
    *,
    key: str | None,
    law_go_kr_url: str,
    statute_mirror_url: str,
    decision_mirror_url: str,
    only: Sequence[str] = (),
    progress: Progress | None = None,
    retry_wait: float = 1.0,
) -> Iterator[Downloaded]:
    """Download the statutes, then the decisions; or just the laws named in `only`.

    A missing or broken item is reported in its `error`. UnavailableError ends the run when the
    service refuses us or is down; what was yielded before it is sound.
    """
    statutes = [_entry_named(name) for name in only] if only else statute_entries()
    statutes = tuple(dict.fromkeys(statutes))
    decisions = () if only else decision_entries()

    def from_api(key: str) -> Iterator[Downloaded]:
        with closing(LawGoKr(law_go_kr_url, key, retry_wait=retry_wait)) as api:
            jobs = [_Job(e.name, api.service, partial(_api_statute, api, e)) for e in statutes]
            jobs += [_Job(e.name, api.service, partial(_api_decision, api, e)) for e in decisions]
            yield from _run(jobs, progress)

    def from_mirrors() -> Iterator[Downloaded]:
        with (
            closing(Mirror("법령 공개 저장소", statute_mirror_url, retry_wait=retry_wait)) as laws,
            closing(
                Mirror("판례 공개 저장소", decision_mirror_url, retry_wait=retry_wait)
            ) as cases,
        ):
            jobs = [_Job(e.name, laws.service, partial(_mirror_statute, laws, e)) for e in statutes]
            jobs += [
                _Job(e.name, cases.service, partial(_mirror_decision, cases, e)) for e in decisions
            ]
            yield from _run(jobs, progress)

    return from_api(key.strip()) if key and key.strip() else from_mirrors()


def _entry_named(name: str) -> StatuteEntry:
    entries = {law_key(entry.name): entry for entry in statute_entries()}
    if entry := entries.get(law_key(name)):
        return entry
    similar = ", ".join(entries[key].name for key in get_close_matches(law_key(name), entries))
    hint = f"비슷한 이름: {similar}" if similar else "정식 법령명을 적어 주세요."
    raise InvalidInputError(f"내려받을 수 있는 법령 목록에 없는 이름입니다: {name[:80]}. {hint}")


def _run(jobs: Sequence[_Job], progress: Progress | None) -> Iterator[Downloaded]:
    faults = 0
    for done, job in enumerate(jobs, start=1):
        items: list[Statute | Decision] = []
        error = None
        try:
            for item in job.fetch():
                items.append(item)
        except FaultError as fault:
            faults, error = 0 if items else faults + 1, str(fault)
            if faults == min(_FAULTS_IN_A_ROW, len(jobs)):
                raise UnavailableError(
                    f"{job.service}에서 자료를 받을 수 없습니다. {fault}"
                ) from None
        except (NotFoundError, UnreadableFileError) as problem:
            faults, error = 0, str(problem)
        else:
            faults = 0
        if progress:
            progress(job.name, done, len(jobs))
        yield Downloaded(job.name, list(dict.fromkeys(items)), error)


def _api_statute(api: LawGoKr, entry: StatuteEntry) -> Iterator[Statute]:
    wanted = law_key(entry.name)
    versions = [v for v in api.versions_by_id(entry.law_id) if law_key(v.name) == wanted]
    # A law that is repealed and enacted again keeps its name but gets a new id.
    versions = versions or [
        v for v in api.versions_by_name(entry.name) if law_key(v.name) == wanted
    ]
    if not versions:
        raise NotFoundError("국가법령정보센터에 이 이름의 현행 법령이 없습니다.")
    for version in sorted(versions, key=lambda version: version.effective):
        statute = _statute(api.law(version), entry)
        if statute.number != version.number.lstrip("0"):
            raise UnreadableFileError(
                f"제{version.number}호를 요청했는데 제{statute.number}호를 받았습니다."
            )
        yield statute


def _api_decision(api: LawGoKr, entry: DecisionEntry) -> Iterator[Decision]:
    yield _decision(api.decision(entry.serial), entry)


def _mirror_statute(mirror: Mirror, entry: StatuteEntry) -> Iterator[Statute]:
    yield _statute(_first_file(mirror, [entry.path]), entry)


def _mirror_decision(mirror: Mirror, entry: DecisionEntry) -> Iterator[Decision]:
    yield _decision(_first_file(mirror, entry.paths), entry)


def _first_file(mirror: Mirror, paths: Sequence[str]) -> bytes:
    for path in paths:
        if content := mirror.file(path):
            return content
    raise NotFoundError(f"{mirror.service}에 파일이 없습니다: {paths[0]}")


def _statute(content: bytes, entry: StatuteEntry) -> Statute:
    match read_law_file(content):
        case [Statute() as statute] if law_key(statute.name) == law_key(entry.name):
            return statute
        case [Statute() as other]:
            raise UnreadableFileError(f"요청한 것과 다른 법령을 받았습니다: {other.name}")
    raise UnreadableFileError("받은 내용이 법령이 아닙니다.")


def _decision(content: bytes, entry: DecisionEntry) -> Decision:
    match read_law_file(content):
        case [Decision() as decision]:
            # Courts number their cases separately, so the day must agree as well.
            same_case = decision.case_number.replace(" ", "") == entry.case_number.replace(" ", "")
            if same_case and decision.decided == entry.decided:
                return decision
            raise UnreadableFileError(
                f"요청한 것과 다른 판례를 받았습니다: {decision.court} {decision.case_number}"
            )
    raise UnreadableFileError("받은 내용이 판례가 아닙니다.")
