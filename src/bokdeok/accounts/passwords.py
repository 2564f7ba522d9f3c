"""Argon2id hashes, and which passwords are good enough."""

import secrets
import threading
import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from bokdeok.core.errors import InvalidInputError

SHORTEST = 10
LONGEST = 256
_FEWEST_DIFFERENT = 5
_RUNS = ("01234567890123456789", "abcdefghijklmnopqrstuvwxyz", "qwertyuiopasdfghjklzxcvbnm")

_hasher = PasswordHasher()
# Each hash holds 64 MB, so a burst of sign-ins must queue.
_hashing = threading.BoundedSemaphore(2)


def hash_new(password: str, name: str) -> str:
    plain = unicodedata.normalize("NFKC", password).casefold()
    if not SHORTEST <= len(plain) <= LONGEST:
        raise InvalidInputError(f"비밀번호는 {SHORTEST}자 이상 {LONGEST}자 이하여야 합니다.")
    if len(set(plain.replace(name, ""))) < _FEWEST_DIFFERENT or any(plain in run for run in _RUNS):
        raise InvalidInputError(
            "짐작하기 쉬운 비밀번호입니다. 아이디나 반복되고 이어지는 글자는 피해 주세요."
        )
    return rehash(password)


def rehash(password: str) -> str:
    with _hashing:
        return _hasher.hash(_encoded(password))


def matches(stored: str | None, password: str) -> bool:
    """With no stored hash this takes as long, so that timing does not reveal who has an account."""
    against = stored or _decoy()
    try:
        with _hashing:
            return _hasher.verify(against, _encoded(password)) and stored is not None
    except VerificationError:
        return False


def is_outdated(stored: str) -> bool:
    return _hasher.check_needs_rehash(stored)


def _encoded(password: str) -> bytes:
    # macOS may send Hangul as separate letters.
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")


@cache
def _decoy() -> str:
    return rehash(secrets.token_hex())
