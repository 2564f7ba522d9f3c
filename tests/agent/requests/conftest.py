from contextlib import closing
from dataclasses import dataclass, field, replace
from datetime import date

import pytest

from bokdeok.agent.dialogue.state import Consultation, LastReport
from bokdeok.agent.dialogue.things import Paper
from bokdeok.agent.understanding.requests import requests_in
from bokdeok.agent.understanding.situation import Situation
from bokdeok.agent.understanding.utterance import Utterance
from bokdeok.core.case import Fact
from bokdeok.core.settings import Settings
from bokdeok.documents.uploads import Uploads
from bokdeok.law.guide.guide import Guide
from bokdeok.law.library import LawLibrary
from bokdeok.market.demo.filling import fill
from bokdeok.rules.overrides import Parameters
from bokdeok.storage.database import Database
from bokdeok.tools.base import Resources
from bokdeok.tools.registry import ToolRegistry

TODAY = date(2026, 12, 31)


@dataclass
class Talk:
    """A conversation with no ranker: the test picks the request, and its report is kept."""

    situation: Situation
    intents: dict = field(default_factory=dict)

    def knows(self, side=None, matter=None, **facts):
        case = self.situation.case
        case.side, case.matters = side or case.side, [matter] if matter else case.matters
        case.terms |= {n: it if isinstance(it, Fact) else Fact(value=it) for n, it in facts.items()}

    def remembers(self, **preferences):
        self.situation = replace(self.situation, preferences=preferences)

    def sends(self, kind, name, data):
        resources = self.situation.resources
        upload = Uploads(resources.database, resources.settings, resources.owner).add(name, data)
        paper = Paper(id=upload.id, name=name, kind=kind)
        self.situation = replace(self.situation, papers=(*self.situation.papers, paper))

    def requests(self, text):
        return requests_in(Utterance(text, TODAY), self.situation, self.intents)

    def request(self, text, skill, *, continues=False):
        [found] = [
            it for it in self.requests(text) if (it.move.skill, it.continues) == (skill, continues)
        ]
        return found

    def say(self, text, skill, *, continues=False):
        request = self.request(text, skill, continues=continues)
        self.situation.case.terms |= request.facts
        return self.run(request.move)

    def run(self, move):
        results = {}
        for call in move.calls:
            tool = self.situation.tools.get(call.tool)
            supplied = {
                name: results[source.tool].model_dump(mode="json")[source.field]
                for name, source in call.references.items()
            }
            arguments = tool.parse({"as_of": TODAY, **call.arguments, **supplied})
            results[call.tool] = tool.run(arguments, self.situation.resources)
        [main] = [call for call in move.calls if not call.is_support]
        result, case = results[main.tool], self.situation.case
        left_open = result.model_dump(mode="json", include={"context", "missing", "choices"})
        case.report = LastReport(
            skill=move.skill, tool=main.tool, arguments=main.arguments, **left_open
        )
        case.papers += self.situation.papers
        self.situation = replace(self.situation, papers=())
        return result


@pytest.fixture(scope="package")
def city(tmp_path_factory):
    """Resources that hold the invented city."""
    settings = Settings(home=tmp_path_factory.mktemp("city"), _env_file=None)
    with closing(Database(settings)) as database:
        fill(database, settings.home, TODAY)
        yield Resources(
            LawLibrary(database, settings),
            Guide(settings.caches),
            Parameters(database, settings.override_file),
            database,
            settings,
        )


@pytest.fixture
def talk(city):
    return Talk(Situation(Consultation(), TODAY, ToolRegistry.shipped(), city))
