from datetime import date

import pytest

from bokdeok import Assistant
from bokdeok.core.errors import InvalidInputError
from bokdeok.rules.dated import shipped_parameters
from bokdeok.rules.override_file import read_overrides
from bokdeok.rules.plausibility import check_value
from tests.serving import wait_until


def block(value, name="interest.base_rate"):
    return f"# 우리 센터\n{name}:\n  values:\n    2027-04-01: {value}\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16"])
def test_the_file_is_read_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "p.yaml").write_text(block(2.75), encoding=encoding)
    assert read_overrides(tmp_path / "p.yaml") == {
        "interest.base_rate": {"values": {date(2027, 4, 1): 2.75}}
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (block(3) + block(2.75), "interest.base_rate 항목이 2번째 줄과 6번째 줄"),
        (block(3) + "    2027-04-01: 2.75\n", "2027-04-01 항목이"),
        (block(0.0275), "너무 다릅니다.*3.5로"),
        (block(27.5), "너무 다릅니다"),
        (block(-2.75), "음수"),
        (block("2.75%"), "interest.base_rate의 values.2027-04-01.*숫자만"),
        (block("2,75"), "숫자만"),
        (block(".nan"), "숫자만"),
        (block("yes"), "숫자만"),
        (block(120, "guarantee.price_share"), "100%"),
        (block(2.5, "lease.window_closes"), "정수"),
        (block(3000, "lease.window_closes"), "너무 다릅니다"),
        (block(3, "interest.baserate"), "혹시 interest.base_rate"),
        (block(3).replace("values", "value"), "혹시 values"),
        (block(3) + "  unit: won\n", "단위"),
        (block(3).replace("04-01", "04-31"), "달력에 없는"),
        (block(3).replace("2027-04-01", "내년"), "values: .*날짜"),
        (block(3).replace("  values", "\tvalues"), "3번째 줄"),
    ],
)
def test_a_mistake_stops_the_start_and_names_its_cause(home_settings, content, cause):
    home_settings.override_file.write_text(content, encoding="utf-8")
    with pytest.raises(InvalidInputError, match=cause):
        Assistant(home_settings)


def scaled(value, by):
    if isinstance(value, dict):
        return {key: scaled(item, by) for key, item in value.items()}
    if isinstance(value, list):
        return [scaled(item, by) for item in value]
    return value * by if type(value) in (int, float) else value


def test_every_shipped_value_is_plausible_and_no_table_with_its_numbers_negated_is():
    for parameter in shipped_parameters().values():
        for value in parameter.values.values():
            check_value(parameter, value)
            if (negated := scaled(value, -1)) != value:
                with pytest.raises(InvalidInputError):
                    check_value(parameter, negated)


def test_a_server_is_not_ready_while_the_file_holds_a_mistake(empty_server):
    file, http = empty_server.assistant.settings.override_file, empty_server.http
    file.write_text(block(-1), encoding="utf-8")
    wait_until(lambda: http.get("/health").status_code == 503)
    file.write_text(block(3), encoding="utf-8")
    wait_until(lambda: http.get("/health").is_success)
