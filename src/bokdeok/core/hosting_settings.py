"""The settings that matter once other people use an install."""

from typing import Literal

from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings

# Past this, date arithmetic overflows.
MOST_DAYS = 36_500


class HostingSettings(BaseSettings):
    accounts: bool = False
    sign_up: bool = False
    secure_cookies: bool = True
    trusted_proxies: str = "127.0.0.1,::1"
    session_idle_hours: float = Field(12, gt=0, le=24 * MOST_DAYS)
    session_max_days: float = Field(14, gt=0, le=MOST_DAYS)
    sign_in_attempts: int = Field(5, gt=0)
    questions_per_minute: int = Field(60, gt=0)
    changes_per_minute: int = Field(600, gt=0)
    # 0 keeps everything.
    retention_days: int = Field(0, ge=0, le=MOST_DAYS)
    # Whom `bokdeok mcp` acts for.
    api_token: SecretStr | None = None

    log_level: Literal["debug", "info", "warning", "error"] = "info"
    log_format: Literal["auto", "json", "text"] = "auto"
    otlp_endpoint: str | None = Field(None, pattern="^https?://")

    @field_validator("log_level", "log_format", mode="before")
    @classmethod
    def _any_case(cls, value: object) -> object:
        return value.lower() if isinstance(value, str) else value
