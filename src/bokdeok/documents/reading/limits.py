"""How much one file may ask of us."""

from pydantic import BaseModel

from bokdeok.core.errors import InvalidInputError

# A dense page, for formats that have none.
_CHARS_PER_PAGE = 4000


class Limits(BaseModel):
    pages: int
    unpacked_bytes: int
    memory_bytes: int
    seconds: float

    def check_pages(self, count: int) -> None:
        if count > self.pages:
            raise InvalidInputError(
                f"쪽수가 너무 많습니다({count:,}쪽 분량). {self.pages:,}쪽까지 읽을 수 있습니다"
                "(BOKDEOK_MAX_UPLOAD_PAGES)."
            )

    def check_text(self, length: int) -> None:
        self.check_pages(-(-length // _CHARS_PER_PAGE))

    def check_unpacked(self, size: int) -> None:
        if size > self.unpacked_bytes:
            raise InvalidInputError(
                f"압축을 풀면 너무 커지는 파일입니다. {self.unpacked_bytes / 1024**2:.3g}MB까지 "
                "읽을 수 있습니다(BOKDEOK_MAX_UNPACKED_BYTES)."
            )


def too_much_memory(limit: int) -> str:
    return f"읽는 데 메모리가 {limit / 1024**2:,.0f}MB보다 많이 필요합니다(BOKDEOK_PARSE_MEMORY_BYTES)."


def damaged(kind: str) -> InvalidInputError:
    return InvalidInputError(
        f"{kind} 파일이 손상되었거나 중간에 잘려 읽을 수 없습니다. 다시 내려받아 올려 주세요."
    )


def encrypted(kind: str) -> InvalidInputError:
    return InvalidInputError(f"암호가 걸린 {kind} 파일입니다. 암호를 풀어 저장한 뒤 올려 주세요.")
