"""The settings that an admin may change on a running server, for all of its nodes."""

from pydantic import BaseModel, ConfigDict, Field

from bokdeok.core.errors import InvalidInputError
from bokdeok.core.hosting_settings import MOST_DAYS
from bokdeok.core.settings import Settings
from bokdeok.storage.database import Database
from bokdeok.storage.tables.accounts import policy_overrides


class Policy(BaseModel):
    sign_up: bool
    questions_per_minute: int
    retention_days: int = Field(description="0 keeps everything")


class PolicyChange(BaseModel):
    """What is left out stays; null goes back to the environment's value."""

    model_config = ConfigDict(extra="forbid")

    sign_up: bool | None = None
    questions_per_minute: int | None = Field(None, gt=0, le=1_000_000)
    retention_days: int | None = Field(None, ge=0, le=MOST_DAYS, strict=True)


class Policies:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._has_accounts = settings.accounts
        self._configured = settings.model_dump(include=set(Policy.model_fields))

    def overrides(self) -> dict[str, int]:
        with self._database.read() as connection:
            return {row.name: row.value for row in connection.execute(policy_overrides.select())}

    def current(self) -> Policy:
        return Policy.model_validate(self._configured | self.overrides())

    def change(self, change: PolicyChange) -> None:
        # Without accounts every caller is the admin, and this would outlive that mode.
        if change.sign_up and not self._has_accounts:
            raise InvalidInputError(
                "가입은 계정을 쓰는 서버에서만 열 수 있습니다(BOKDEOK_ACCOUNTS)."
            )
        with self._database.write() as connection:
            for name, value in change.model_dump(exclude_unset=True).items():
                connection.execute(policy_overrides.delete().filter_by(name=name))
                if value is not None:
                    row = {"name": name, "value": int(value)}
                    connection.execute(policy_overrides.insert(), row)
