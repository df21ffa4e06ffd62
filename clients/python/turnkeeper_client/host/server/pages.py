"""The browser table's files."""

from pathlib import Path

from starlette.datastructures import MutableHeaders
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import PlainTextResponse
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

PACKAGED = Path(__file__).parent / "web"
NO_PAGES = (
    "This copy of Turnkeeper was built without Node.js, so it has no browser table. Install Node.js and then install "
    "Turnkeeper again, or run `make web` in the source folder, or name a built table with --web-root."
)
_HEADERS = {
    # Even if a name or a line of chat got into the page as markup, it could run nothing and send nothing away.
    "content-security-policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "font-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-cache",
}


def pages_folder(chosen: Path | None) -> Path | None:
    return chosen or (PACKAGED if (PACKAGED / "index.html").is_file() else None)


def pages(folder: Path | None) -> ASGIApp:
    if folder is None:
        return PlainTextResponse(NO_PAGES + "\n", 404)
    files = GZipMiddleware(ExceptionMiddleware(StaticFiles(directory=folder, html=True)), compresslevel=1)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await files(scope, receive, send_with_headers)

    return serve
