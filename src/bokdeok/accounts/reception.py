"""Who may come in, and how often. The doors reach accounts through this one object."""

import ipaddress
import logging
from datetime import timedelta

from bokdeok.accounts import belongings
from bokdeok.accounts.credentials import Credentials, Identity, digest
from bokdeok.accounts.errors import ForbiddenError, NotSignedInError
from bokdeok.accounts.policy import Policies
from bokdeok.accounts.throttle import Allowance, Throttle
from bokdeok.accounts.users import User, Users, plain_name
from bokdeok.core.errors import InvalidInputError
from bokdeok.core.settings import Settings
from bokdeok.storage.database import Database

_MINUTE = timedelta(minutes=1)
_LOCKOUT = timedelta(minutes=15)
# A whole office may share an address, and a stranger should not easily lock a name out.
_SHARED_ATTEMPTS = 10
_SIGN_UPS_AN_HOUR = 20
_log = logging.getLogger(__name__)


class Reception:
    def __init__(self, database: Database, settings: Settings) -> None:
        self.settings = settings
        self.users = Users(database)
        self.credentials = Credentials(database, settings)
        self.policies = Policies(database, settings)
        self._database = database
        self._throttle = Throttle(database)

    def check_mode(self) -> None:
        """Before serving: a lost `.env` must not turn sign-in off for a home that has accounts."""
        if "accounts" not in self.settings.model_fields_set and self.users.listed(1):
            raise InvalidInputError(
                "계정이 있는 데이터인데 BOKDEOK_ACCOUNTS가 설정되어 있지 않습니다. "
                "BOKDEOK_ACCOUNTS=true로 설정해 주세요. 로그인 없이 열려면 false로 적어 주세요."
            )

    def sign_up(self, name: str, password: str, address: str) -> User:
        if not self.policies.current().sign_up:
            raise ForbiddenError("가입을 받지 않습니다. 관리자에게 계정을 요청해 주세요.")
        key, refusal = f"sign-up:{_network(address)}", "가입 시도가 너무 많습니다."
        self._throttle.spend(Allowance(key, _SIGN_UPS_AN_HOUR, timedelta(hours=1), refusal))
        return self.users.add(name, password)

    def sign_in(self, name: str, password: str, address: str) -> User:
        user = self._try_password(name, password, address)
        if user is None:
            raise NotSignedInError("아이디나 비밀번호가 맞지 않습니다.")
        if user.disabled:
            raise ForbiddenError("사용이 중지된 계정입니다. 관리자에게 문의해 주세요.")
        return user

    def confirm_password(self, user: User, password: str, address: str) -> None:
        """Before a step that someone at an unattended browser should not be able to take."""
        if self._try_password(user.name, password, address) is None:
            raise InvalidInputError("현재 비밀번호가 맞지 않습니다.")

    def reset_password(self, user: User, password: str) -> None:
        self.users.set_password(user, password)
        self._throttle.reset(_attempts_key(user.name))

    def count_question(self, caller: Identity) -> None:
        if caller.user:
            limit = self.policies.current().questions_per_minute
            refusal = (
                f"질문은 1분에 {limit:,}개까지 보낼 수 있습니다(BOKDEOK_QUESTIONS_PER_MINUTE)."
            )
            self._throttle.spend(Allowance(f"questions:{caller.owner}", limit, _MINUTE, refusal))

    def count_change(self, caller: Identity) -> None:
        if caller.user:
            limit = self.settings.changes_per_minute
            refusal = f"요청은 1분에 {limit:,}번까지 보낼 수 있습니다(BOKDEOK_CHANGES_PER_MINUTE)."
            self._throttle.spend(Allowance(f"changes:{caller.owner}", limit, _MINUTE, refusal))

    def tidy(self) -> int:
        """Drop what has expired. Returns how many conversations retention removed."""
        self.credentials.prune()
        self._throttle.prune()
        days = self.policies.current().retention_days
        removed = belongings.expire(self._database, days) if days else 0
        if removed:
            _log.info("retention removed %d conversations", removed)
        return removed

    def _try_password(self, name: str, password: str, address: str) -> User | None:
        key, network = _attempts_key(name), _network(address)
        limit = self.settings.sign_in_attempts
        refusal = "비밀번호를 여러 번 틀렸습니다(BOKDEOK_SIGN_IN_ATTEMPTS)."
        attempts = (
            Allowance(f"{key}:{network}", limit, _LOCKOUT, refusal),
            Allowance(key, limit * _SHARED_ATTEMPTS, _LOCKOUT, refusal),
            Allowance(f"address:{network}", limit * _SHARED_ATTEMPTS, _LOCKOUT, refusal),
        )
        # Counted first, or guesses sent at once would all pass before any had failed.
        self._throttle.spend(*attempts)
        user = self.users.verified(name, password)
        if user:
            self._throttle.refund(*attempts)
        return user


def _attempts_key(name: str) -> str:
    # People sometimes type their password into the name field.
    return f"name:{digest(plain_name(name))}"


def _network(address: str) -> str:
    """One IPv6 subscriber holds a whole /64."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return "unknown"
    if isinstance(parsed, ipaddress.IPv6Address):
        return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
    return address
