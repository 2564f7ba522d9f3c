"""Raw files of a public Git repository, such as legalize-kr. No key is needed."""

from urllib.parse import quote

from bokdeok.sources.http import Fetcher


class Mirror:
    def __init__(self, service: str, base_url: str, *, retry_wait: float) -> None:
        self.service = service
        self._base_url = base_url.rstrip("/")
        self._fetcher = Fetcher(service, retry_wait=retry_wait)

    def close(self) -> None:
        self._fetcher.close()

    def file(self, path: str) -> bytes | None:
        reply = self._fetcher.get(f"{self._base_url}/{quote(path)}")
        return reply.content if reply.found else None
