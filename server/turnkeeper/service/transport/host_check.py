"""Keeps web pages away from a loopback server.

A page can point its own name at 127.0.0.1 (DNS rebinding), and the browser then lets it call us and read the replies.
Such a call still carries the page's name in its Host header.
"""

import ipaddress
import re
from collections.abc import Iterable

from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+?)\.?)(?::\d*)?")
_ADVICE = "This server answers only to localhost and IP addresses. Start it with --allow-host NAME to add a name.\n"


class HostCheck:
    def __init__(self, app: ASGIApp, names: Iterable[str]) -> None:
        self._app = app
        self._names = {"localhost", *(name.strip().rstrip(".").lower() for name in names)}
        self._last_allowed = b"localhost"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A request with no Host comes from a health checker, never from a browser.
        for name, value in scope["headers"]:
            if name == b"host" and value != self._last_allowed:
                if not self._allows(value.decode("latin-1").lower()):
                    await PlainTextResponse(_ADVICE, 421)(scope, receive, send)
                    return
                self._last_allowed = value
        await self._app(scope, receive, send)

    def _allows(self, header: str) -> bool:
        parsed = _HOST.fullmatch(header)
        if parsed is None:
            return False
        host = parsed[1] or parsed[2]
        try:
            ipaddress.ip_address(host)
        except ValueError:
            return host in self._names or host.endswith(".localhost")
        return True
