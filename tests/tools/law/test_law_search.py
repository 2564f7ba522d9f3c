import importlib.util
from concurrent.futures import ThreadPoolExecutor

import pytest

from bokdeok import Assistant
from bokdeok.core.errors import InvalidInputError
from tests.conftest import skip_outside_ci
from tests.library import LEASE_ACT, statute

ACT = "주택임대차보호법"


def found(assistant, query, **options):
    result = assistant.run_tool("law_search", {"query": query, **options})
    return [f"{hit.law} {hit.article}" for hit in result.articles]


@pytest.mark.parametrize("strategy", ["hybrid", "vector_only", "metadata_only"])
def test_each_strategy_finds_the_article(assistant, strategy):
    assert found(assistant, "계약갱신 요구", strategy=strategy)[0] == f"{ACT} 제6조의3"


def test_metadata_only_does_not_read_the_text(assistant):
    assert found(assistant, "벌통", strategy="metadata_only") == []
    assert found(assistant, "벌통")[0] == f"{ACT} 제12조"


@pytest.mark.parametrize("strategy", ["hybrid", "vector_only", "metadata_only"])
def test_filters_are_exact(assistant, strategy):
    in_act = found(assistant, "차임 증액청구", laws=["주임법"], strategy=strategy)
    assert in_act and all(name.startswith(f"{ACT} 제") for name in in_act)
    assert (
        found(assistant, "차임 증액청구", kinds=["decree"], strategy=strategy)[0]
        == f"{ACT} 시행령 제8조"
    )


def test_an_unknown_law_in_a_filter_is_an_error(assistant):
    with pytest.raises(InvalidInputError, match="우주법"):
        found(assistant, "차임", laws=["우주법"])


def test_a_decision_leads_to_an_article_that_shares_no_word_with_the_question(assistant):
    assert found(assistant, "굴뚝")[0] == "민법 제623조"


def test_a_deleted_article_ranks_only_for_the_days_it_was_alive(assistant, tmp_path):
    articles = {k: v for k, v in LEASE_ACT.items() if "제12조" not in k} | {
        "제12조": "삭제 <2026.9.1>"
    }
    (tmp_path / "new.md").write_text(
        statute(ACT, articles, number=2, promulgated="2026-09-01"), encoding="utf-8"
    )
    assistant.import_files([tmp_path / "new.md"])
    assert f"{ACT} 제12조" in found(assistant, "옥상 벌통 삭제", as_of="2026-08-31")
    assert not {f"{ACT} 제12조", f"{ACT} 제5조"} & set(
        found(assistant, "옥상 벌통 삭제", as_of="2026-09-01", limit=50)
    )


def test_nothing_loaded_is_unavailable_not_empty(empty):
    result = empty.run_tool("law_search", {"query": "대항력"})
    assert result.outcome == "unavailable" and "bokdeok sync laws" in result.message


def test_spacing_does_not_change_the_result(assistant):
    assert found(assistant, "주민 등록")[0] == found(assistant, "주민등록")[0] == f"{ACT} 제3조"


def test_many_searches_at_once_with_odd_text(assistant):
    queries = ["벌통 🐝", "🙂", "\u200b", "' OR 1=1 --", "옥상 벌통"] * 4
    with ThreadPoolExecutor(20) as pool:
        results = list(pool.map(lambda query: found(assistant, query), queries))
    assert results == [found(assistant, query) for query in queries]
    assert results[0][0] == f"{ACT} 제12조"


def test_a_missing_encoder_falls_back_and_says_so(assistant, home_settings, tmp_path):
    (tmp_path / "no-model").mkdir()
    changes = {"vectors": "encoder", "encoder_model": str(tmp_path / "no-model")}
    with Assistant(home_settings.model_copy(update=changes)) as other:
        result = other.run_tool("law_search", {"query": "벌통"})
    assert result.articles[0].article == "제12조" and result.message


def test_a_neural_encoder_matches_across_languages(assistant, home_settings):
    if importlib.util.find_spec("sentence_transformers") is None:
        skip_outside_ci("the encoder extra is not installed")
    model = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    with Assistant(
        home_settings.model_copy(update={"vectors": "encoder", "encoder_model": model})
    ) as other:
        assert (
            found(other, "the tenant may demand renewal of the contract", strategy="vector_only")[0]
            == f"{ACT} 제6조의3"
        )
