"""What an admin does: accounts, settings and statistics."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query
from pydantic import BaseModel, ConfigDict, Field

from bokdeok.accounts import statistics
from bokdeok.accounts.policy import Policy, PolicyChange
from bokdeok.accounts.users import Role, User
from bokdeok.core.redaction import shown_settings
from bokdeok.server.account import Done, Name, Password, require_accounts
from bokdeok.server.callers import Admin, Desk, require_admin
from bokdeok.server.sessions import Limit, Offset, Search

router = APIRouter(prefix="/api/v1/admin", tags=["admin"], dependencies=[Depends(require_admin)])
_WITH_ACCOUNTS = [Depends(require_accounts)]


class NewUser(BaseModel):
    name: Name
    password: Password
    role: Role = "user"


class UserChange(BaseModel):
    model_config = ConfigDict(extra="forbid")

    role: Role | None = None
    disabled: bool | None = None
    password: Password | None = Field(None, description="Ends the user's sign-ins and tokens")


class SettingsView(BaseModel):
    policy: Policy
    overridden: list[str] = Field(description="The parts of the policy that an admin has set")
    environment: dict[str, str | None] = Field(description="Read-only; a key shows as ***")


@router.get("/users", dependencies=_WITH_ACCOUNTS)
def list_users(desk: Desk, limit: Limit = 100, offset: Offset = 0, q: Search = "") -> list[User]:
    return desk.users.listed(limit, offset, q)


@router.post("/users", dependencies=_WITH_ACCOUNTS)
def add_user(body: NewUser, desk: Desk) -> User:
    return desk.users.add(body.name, body.password, body.role)


@router.patch("/users/{user_id}", dependencies=_WITH_ACCOUNTS)
def change_user(user_id: str, body: UserChange, desk: Desk) -> User:
    user = desk.users.get(user_id)
    if body.password is not None:
        desk.reset_password(user, body.password)
    return desk.users.change(user, role=body.role, disabled=body.disabled)


@router.delete("/users/{user_id}", dependencies=_WITH_ACCOUNTS)
def remove_user(user_id: str, desk: Desk) -> Done:
    desk.users.remove(desk.users.get(user_id))
    return Done(message="계정과 모든 자료를 삭제했습니다.")


@router.get("/settings")
def get_settings(desk: Desk) -> SettingsView:
    return SettingsView(
        policy=desk.policies.current(),
        overridden=sorted(desk.policies.overrides()),
        environment=shown_settings(desk.settings),
    )


@router.patch("/settings")
def change_settings(body: PolicyChange, desk: Desk) -> SettingsView:
    desk.policies.change(body)
    return get_settings(desk)


@router.get("/statistics")
def get_statistics(
    admin: Admin, days: Annotated[int, Query(ge=1, le=366)] = 30
) -> statistics.Statistics:
    return statistics.gather(admin.database, days)
