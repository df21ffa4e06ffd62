"""An HTTP/1.1 server in a thread: uvicorn's, with the limits on connections that uvicorn lacks.

We accept connections ourselves, so that those in a TLS handshake count too. A connection is *idle* unless an admitted
call has claimed it. Every idle one has a deadline, and the one idle for longest is closed when there are too many.
"""

from __future__ import annotations

import asyncio
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any

import httptools
import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from turnkeeper.service.settings import GRACE_SECONDS, IDLE_SECONDS, STALL_SECONDS, TICK_SECONDS

_MOST_HEADER_BYTES = 64 << 10
_MOST_HEADERS = 128
_MOST_PIPELINED = 64


class HttpServer:
    def __init__(
        self,
        app: ASGIApp,
        most_connections: int,
        tick: Callable[[], None] = lambda: None,
        limit_hit: Callable[[str], None] = lambda limit: None,
        **tls: Any,
    ) -> None:
        """`tick` runs often in the server's thread. `tls` has uvicorn's options, and bad files raise SSLError."""
        config = uvicorn.Config(
            app,
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=False,
            timeout_keep_alive=IDLE_SECONDS,
            timeout_graceful_shutdown=GRACE_SECONDS,
            **tls,
        )
        config.load()
        self.uvicorn = uvicorn.Server(config)
        self.connections: set[Connection] = set()
        self.idle: dict[Connection, float] = {}  # With their deadlines, the one idle for longest first.
        self.limit_hit = limit_hit
        self._most_connections = most_connections
        self._tick = tick

    def start(self, listener: socket.socket) -> None:
        def run() -> None:
            with asyncio.Runner(loop_factory=self.uvicorn.config.get_loop_factory()) as runner:
                runner.run(self._serve(listener))

        self._thread = threading.Thread(target=run, name="http", daemon=True)
        self._thread.start()

    def begin_stop(self) -> None:
        self.uvicorn.should_exit = True
        self._stop_by = monotonic() + GRACE_SECONDS + 1

    def wait_for_stop(self) -> None:
        self._thread.join(self._stop_by - monotonic())

    async def _serve(self, listener: socket.socket) -> None:
        async with asyncio.TaskGroup() as tasks:
            accepting = tasks.create_task(self._accept(listener))
            serving = tasks.create_task(self.uvicorn.serve(sockets=[]))
            while not serving.done():
                if self.uvicorn.should_exit:
                    accepting.cancel()
                now = monotonic()
                for connection in [connection for connection, until in self.idle.items() if until <= now]:
                    connection.abort()
                self._tick()
                await asyncio.sleep(TICK_SECONDS)
            accepting.cancel()

    async def _accept(self, listener: socket.socket) -> None:
        listener.setblocking(False)
        with listener:
            while True:
                try:
                    accepted, _ = await asyncio.get_running_loop().sock_accept(listener)
                except OSError:  # The caller has gone already, or the system has no file to spare.
                    await asyncio.sleep(TICK_SECONDS)
                    continue
                if len(self.connections) >= self._most_connections and self.idle:
                    self.limit_hit("connections")
                    next(iter(self.idle)).abort()
                Connection(self, accepted)


class Connection(HttpToolsProtocol):
    """An application finds it in its scope, as `connection`."""

    def __init__(self, owner: HttpServer, accepted: socket.socket) -> None:
        super().__init__(owner.uvicorn.config, owner.uvicorn.server_state, {})
        self._owner = owner
        self._socket = accepted
        self._on_lost: Callable[[], None] | None = None
        self._header_bytes = 0  # Received since the last piece of a body, or the end of the last headers.
        self._mid_request = False
        self.parser = _ParserWithoutUpgrades(self)  # type: ignore[assignment]
        owner.connections.add(self)
        owner.idle[self] = monotonic() + STALL_SECONDS
        self._opening = self.loop.create_task(self._open())

    def claim(self, on_lost: Callable[[], None]) -> None:
        """Leaves the deadlines to the caller, until the response is complete."""
        self._on_lost = on_lost
        self._owner.idle.pop(self, None)
        if self not in self._owner.connections:
            on_lost()

    def interrupt_read(self) -> None:
        """Makes the application's `receive` return now, with what has arrived so far. Its response is the last."""
        self.cycle.keep_alive = False
        self.cycle.message_event.set()

    def abort(self) -> None:
        self._forget()
        if self.transport is None:
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)  # Which makes its opening fail.
        else:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._forget()
        if self._on_lost is not None:
            self._on_lost()
            self._on_lost = None

    def data_received(self, data: bytes) -> None:
        self._header_bytes += len(data)
        super().data_received(data)
        if self._header_bytes > _MOST_HEADER_BYTES or len(self.headers or ()) > _MOST_HEADERS:
            self.send_400_response("The request has too many headers, or they are too long.")
            self.abort()

    def on_message_begin(self) -> None:
        if len(self.pipeline) >= _MOST_PIPELINED:
            raise OverflowError  # The parser reports it as a bad request.
        super().on_message_begin()
        self.scope["connection"] = self  # type: ignore[typeddict-unknown-key]
        self._mid_request = True
        if self.cycle is not None:  # The first request's time runs from when the connection was accepted.
            self._wait()

    def on_headers_complete(self) -> None:
        self._header_bytes = 0
        if not self.parser.should_upgrade():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            super().on_message_complete()
            self._mid_request = False
            self._wait()

    def on_response_complete(self) -> None:
        self._on_lost = None
        self._wait()
        super().on_response_complete()

    async def _open(self) -> None:
        try:
            await self.loop.connect_accepted_socket(lambda: self, self._socket, ssl=self.config.ssl)
        except OSError:
            self._forget()
            self._socket.close()

    def _wait(self) -> None:
        """Gives an unclaimed connection its time for the rest of a request, or until the next one."""
        if self._on_lost is None and self in self._owner.connections:
            self._owner.idle.pop(self, None)
            self._owner.idle[self] = monotonic() + (STALL_SECONDS if self._mid_request else IDLE_SECONDS)

    def _forget(self) -> None:
        self._owner.connections.discard(self)
        self._owner.idle.pop(self, None)


class _ParserWithoutUpgrades:
    """Declines an offer to change protocol, which Java and `curl --http2` make with every request.

    httptools stops at the end of such a request's headers, and its body would be lost. So we parse the request again
    without the offer.
    """

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._renew()

    def _renew(self) -> None:
        parser = self._parser = httptools.HttpRequestParser(self._connection)
        parser.set_dangerous_leniencies(lenient_data_after_close=True)  # As uvicorn does.
        self.get_http_version, self.get_method = parser.get_http_version, parser.get_method
        self.should_keep_alive, self.should_upgrade = parser.should_keep_alive, parser.should_upgrade

    def feed_data(self, data: bytes) -> None:
        while True:
            try:
                self._parser.feed_data(data)
                return
            except httptools.HttpParserUpgrade as offer:
                data = self._without_offer() + data[offer.args[0] :]
                self._renew()

    def _without_offer(self) -> bytes:
        url, headers = self._connection.url, self._connection.headers
        lines = [b"%b: %b\r\n" % header for header in headers if header[0] != b"upgrade"]
        if len(lines) == len(headers):  # The method is CONNECT.
            raise httptools.HttpParserError
        return b"%b %b HTTP/%b\r\n%b\r\n" % (self.get_method(), url, self.get_http_version().encode(), b"".join(lines))
