"""Refusals that concern who is asking, or how often."""

from bokdeok.core.errors import BokdeokError


class NotSignedInError(BokdeokError):
    """No credential was shown, or it is wrong, expired or revoked."""

    code = "NOT_SIGNED_IN"


class ForbiddenError(BokdeokError):
    """The caller is known, and may not do this."""

    code = "FORBIDDEN"


class ThrottledError(BokdeokError):
    code = "TOO_MANY_REQUESTS"

    def __init__(self, message: str, retry_seconds: int) -> None:
        super().__init__(message)
        self.retry_seconds = retry_seconds
