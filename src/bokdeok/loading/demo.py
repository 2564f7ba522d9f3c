"""The separate data folder of `serve --demo`."""

from contextlib import closing, suppress

from filelock import FileLock

from bokdeok.core import clock
from bokdeok.core.errors import UnavailableError
from bokdeok.core.settings import Settings
from bokdeok.market.demo.filling import fill
from bokdeok.storage.database import Database

# An invented address must reach no real service, and an invented price no real database.
_UNSET = ("database_url", "redis_url", "data_go_kr_api_key", "kakao_api_key", "finlife_api_key")
# These depend on the code alone, and take a minute to fit.
_SHARED_CACHES = ("guide", "router")


def demo_settings(settings: Settings) -> Settings:
    """Settings for a folder inside the data folder, filled with an invented city up to today."""
    demo = settings.model_copy(update={"home": settings.home / "demo", **dict.fromkeys(_UNSET)})
    try:
        for folder in (settings.home, demo.home, demo.caches):
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise UnavailableError(f"데이터 폴더를 열 수 없습니다({demo.home}): {error}") from error
    for name in _SHARED_CACHES:
        # Where links cannot be made, the demo fits its own.
        with suppress(OSError):
            (settings.caches / name).mkdir(parents=True, exist_ok=True)
            target = f"../../{settings.caches.name}/{name}"
            (demo.caches / name).symlink_to(target, target_is_directory=True)
    with FileLock(demo.home / ".filling.lock"), closing(Database(demo)) as database:
        fill(database, demo.home, clock.today())
    return demo
