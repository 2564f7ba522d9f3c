"""The web app's files, and the root that leads to them."""

from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles

BUNDLE = Path(__file__).parent / "static"

# No inline script or style, and nothing from or to another site.
_PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'"
)
_PAGE_HEADERS = {
    "Content-Security-Policy": _PAGE_POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class _Bundle(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers.update(_PAGE_HEADERS)
        return response


def add_pages(app: FastAPI) -> None:
    @app.get("/", tags=["service"])
    async def root(request: Request) -> Response:
        if "text/html" in request.headers.get("accept", ""):
            return RedirectResponse("/app/")
        return JSONResponse(
            {"message": "bokdeok: 웹 앱은 /app/, API 명세는 /openapi.json에 있습니다."}
        )

    if (BUNDLE / "index.html").is_file():
        app.mount("/app", _Bundle(directory=BUNDLE, html=True))
        return

    @app.get("/app/", include_in_schema=False)
    async def not_built() -> Response:
        return PlainTextResponse(
            "웹 앱이 빌드되지 않았습니다. 저장소에서 `make web`을 실행하세요.", 503
        )
