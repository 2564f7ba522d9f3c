import pytest

from bokdeok.core.errors import InvalidInputError
from bokdeok.core.settings import load_settings


def test_a_dotenv_file_is_read_and_origins_are_split(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text(
        "BOKDEOK_ALLOWED_ORIGINS=http://localhost:1/, http://localhost:2\n"
    )
    assert load_settings().allowed_origins == ("http://localhost:1", "http://localhost:2")


def test_a_bad_value_names_its_variable(monkeypatch):
    monkeypatch.setenv("BOKDEOK_MAX_MESSAGE_CHARS", "many")
    with pytest.raises(InvalidInputError, match="BOKDEOK_MAX_MESSAGE_CHARS"):
        load_settings()
