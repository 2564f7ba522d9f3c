"""Failures whose messages are written for users and may be shown as they are."""


class BokdeokError(Exception):
    """Base of every error that bokdeok raises on purpose."""

    code = "VALUE_ERROR"


class InvalidInputError(BokdeokError):
    """The caller sent something empty, oversized or malformed."""

    code = "INVALID_INPUT"


class NotFoundError(BokdeokError):
    """The named thing does not exist, or belongs to someone else."""

    code = "NOT_FOUND"


class BusyError(BokdeokError):
    """The conversation is already answering a question."""

    code = "CONVERSATION_BUSY"


class UnavailableError(BokdeokError):
    """A service, model or store that the work needs cannot be used now."""

    code = "UNAVAILABLE"


class UnreadableFileError(BokdeokError):
    """A file looks like something we read, but is damaged or incomplete."""

    code = "UNREADABLE_FILE"


class NoRuleError(BokdeokError):
    """No value of a legal parameter is known for the date asked."""

    code = "NO_RULE"
