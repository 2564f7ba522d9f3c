import pytest

from bokdeok.core.errors import InvalidInputError
from bokdeok.core.settings import Settings, load_settings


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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16"])
def test_a_dotenv_file_is_read_however_it_was_saved(tmp_path, monkeypatch, encoding):
    monkeypatch.chdir(tmp_path)
    text = "BOKDEOK_ACCOUNTS=true\r\n# 모델 BOKDEOK_X\r\nOTHER=1\r\nBOKDEOK_ENCODER_MODEL=우리 모델\r\n"
    (tmp_path / ".env").write_bytes(text.encode(encoding))
    assert (Settings().accounts, load_settings().encoder_model) == (True, "우리 모델")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"BOKDEOK_ACCOUNT=true", "BOKDEOK_ACCOUNT: .*BOKDEOK_ACCOUNTS"),
        (b"export bokdeok_retention_day=", "BOKDEOK_RETENTION_DAYS"),
        (b"A=1\n\nBOKDEOK_ACCOUNTS: true", "3번째 줄"),
        (b"BOKDEOK_ACCOUNTS", "1번째 줄"),
        (b"BOKDEOK_ACCOUNTS=true\nBOKDEOK_ACCOUNTS=false", "2번째 줄.*앞에도"),
        (b"BOKDEOK_ACCOUNTS=true\n# \xff\xff", "2번째 줄"),
        ("BOKDEOK_ACCOUNTS=true".encode("utf-16-le"), "UTF-8"),
        (b"BOKDEOK_RETENTION_DAYS=-1", "BOKDEOK_RETENTION_DAYS: 0 이상"),
    ],
)
def test_a_mistake_in_a_dotenv_file_is_refused(tmp_path, monkeypatch, content, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_bytes(content)
    with pytest.raises(InvalidInputError, match=cause):
        load_settings()


def test_an_unknown_variable_or_argument_is_refused_with_the_likely_name(monkeypatch):
    monkeypatch.setenv("BOKDEOK_SERVICE_HOST", "set by Kubernetes")
    monkeypatch.setenv("BOKDEOK_PORT", "tcp://127.0.0.1:8000")
    assert Settings(_env_file=None).allowed_origins == ()
    with pytest.raises(InvalidInputError, match="혹시 retention_days"):
        Settings(retention=90, _env_file=None)
    monkeypatch.setenv("BOKDEOK_SIGNUP", "비밀")
    with pytest.raises(InvalidInputError, match="혹시 BOKDEOK_SIGN_UP") as refusal:
        Settings(_env_file=None)
    assert "비밀" not in str(refusal.value)
