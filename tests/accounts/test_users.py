import json
from contextlib import closing

import pytest
from argon2 import PasswordHasher
from typer.testing import CliRunner

from bokdeok.accounts.errors import ThrottledError
from bokdeok.accounts.reception import Reception
from bokdeok.cli import app
from bokdeok.core.errors import InvalidInputError
from bokdeok.storage.database import Database
from bokdeok.storage.tables.accounts import accounts
from tests.serving import PASSWORD


@pytest.fixture
def database(home_settings):
    with closing(Database(home_settings)) as database:
        yield database


@pytest.fixture
def reception(database, home_settings):
    return Reception(database, home_settings)


@pytest.mark.parametrize(
    "password", ["short", "a" * 30, "1234567890", "qwertyuiop", "minji.kim123", "가나다라마" * 60]
)
def test_a_weak_password_is_refused(reception, password):
    with pytest.raises(InvalidInputError, match="비밀번호"):
        reception.users.add("minji.kim", password)


@pytest.mark.parametrize("name", ["", "a", "a b", "<b>", "-rf", "аdmin", "a\u200bb", "a" * 65])
def test_an_odd_or_lookalike_name_is_refused(reception, name):
    with pytest.raises(InvalidInputError, match="아이디"):
        reception.users.add(name, PASSWORD)


def test_a_hash_with_old_parameters_is_renewed_at_sign_in(reception, database):
    reception.users.add("minji", PASSWORD)
    weak = PasswordHasher(time_cost=1, memory_cost=64).hash(PASSWORD)
    with database.write() as connection:
        connection.execute(accounts.update().values(password_hash=weak))
    reception.sign_in("minji", PASSWORD, "")
    with database.read() as connection:
        assert "m=65536" in connection.execute(accounts.select()).one().password_hash


def test_one_ipv6_network_counts_as_one_address(reception):
    reception.settings.sign_in_attempts = 1
    user = reception.users.add("minji", PASSWORD)
    with pytest.raises(InvalidInputError):
        reception.confirm_password(user, "틀림", "2001:db8::1")
    with pytest.raises(ThrottledError):
        reception.confirm_password(user, PASSWORD, "2001:db8::2")
    reception.confirm_password(user, PASSWORD, "2001:db8:1::2")


def test_the_terminal_manages_accounts(reception):
    def user(*arguments, typed=None):
        result = CliRunner().invoke(app, ["user", *arguments], typed, catch_exceptions=False)
        return result.stdout.strip()

    user("add", "admin", "--admin", typed=f"{PASSWORD}\n")
    user("add", "민지", typed=f"{PASSWORD}\r\n")
    assert reception.sign_in("민지", PASSWORD, "").role == "user"
    assert reception.credentials.identify("token", user("token", "admin")).is_admin
    user("password", "민지", typed="새로 정한 봄날 비밀번호")
    assert reception.sign_in("민지", "새로 정한 봄날 비밀번호", "")
    assert "관리자\t중지됨" in user("set", "민지", "--role", "admin", "--disable")
    user("remove", "민지", typed="n\n")
    assert "민지" in user("list")
    user("remove", "민지", "--yes")
    assert [listed["name"] for listed in json.loads(user("list", "--json"))] == ["admin"]
