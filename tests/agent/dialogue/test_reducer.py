"""Commands are the only way that a consultation changes."""

from hypothesis import given
from hypothesis import strategies as st

from bokdeok.agent.dialogue import commands as c
from bokdeok.agent.dialogue.arguments import working_facts
from bokdeok.agent.dialogue.reducer import applied, begun
from bokdeok.agent.dialogue.state import Consultation
from bokdeok.agent.dialogue.things import Home
from bokdeok.core.case import Fact

NAMES = ("deposit", "price", "income", "spouse_income", "rent")
facts = st.dictionaries(
    st.sampled_from(NAMES), st.builds(Fact, value=st.integers(1, 9)), max_size=3
)
keeping_commands = st.one_of(
    st.builds(c.SetFacts, facts=facts, is_supposed=st.booleans()),
    st.builds(c.OpenCase, is_someone_elses=st.booleans()),
    st.builds(c.ResumeCase, number=st.integers(1, 3)),
    st.builds(c.OpenMatter, matter=st.sampled_from(["repairs", "deposit_return"])),
    st.just(c.AddHomes(homes=(Home(role="next"),))),
    st.just(c.EndSupposing()),
    st.just(c.Reject()),
)


def told(**values):
    return c.SetFacts(facts={name: Fact(value=value) for name, value in values.items()})


def values(case):
    return {name: fact.value for name, fact in case.facts.items()}


@given(st.lists(keeping_commands, max_size=6), st.lists(keeping_commands, max_size=6))
def test_it_is_pure_and_nothing_is_erased_but_by_the_user(first, then):
    before = applied(Consultation(), first)
    frozen = before.model_dump_json()
    after = applied(before, then)
    assert before.model_dump_json() == frozen
    assert Consultation.model_validate_json(after.model_dump_json()) == after
    kept = {case.number: case for case in after.cases}
    for case in (case for case in before.cases if case.facts):
        assert case.facts.keys() <= kept[case.number].facts.keys()


def test_each_fact_goes_to_its_own_thing():
    case = applied(Consultation(), [told(deposit=1, price=2, income=3, landlord_name="갑돌")]).case
    assert (list(case.terms), list(case.homes[0].facts)) == (["deposit"], ["price"])
    people = {person.role: list(person.facts) for person in case.people}
    assert people == {"self": ["income"], "other_party": ["landlord_name"]}


def test_only_the_user_s_household_comes_along_to_another_case():
    state = applied(Consultation(), [told(deposit=1, income=3)])
    assert values(applied(state, [c.OpenCase()]).case) == {"income": 3}
    theirs = applied(state, [c.OpenCase(is_someone_elses=True), told(income=9)])
    assert values(applied(theirs, [c.OpenCase()]).case) == {"income": 3}
    assert values(applied(theirs, [c.ResumeCase(number=1)]).case) == {"deposit": 1, "income": 3}


def test_a_what_if_lies_over_the_case_and_leaves_it_as_it_was():
    trying = told(deposit=5).model_copy(update={"is_supposed": True})
    state = applied(Consultation(), [told(deposit=1), trying])
    assert (working_facts(state.case, 0)["deposit"].value, values(state.case)) == (
        5,
        {"deposit": 1},
    )
    assert working_facts(applied(state, [c.EndSupposing()]).case, 0)["deposit"].value == 1


def test_a_day_is_not_blurred_by_its_month_being_said_again():
    month = c.SetFacts(facts={"lease_end": Fact(value="2027-04-01", precision="month")})
    state = applied(begun(Consultation(), 1, is_private=False), [told(lease_end="2027-04-20")])
    assert values(applied(state, [month]).case) == {"lease_end": "2027-04-20"}
    other = c.SetFacts(facts={"lease_end": Fact(value="2027-05-01", precision="month")})
    assert applied(state, [other]).case.facts["lease_end"].precision == "month"
