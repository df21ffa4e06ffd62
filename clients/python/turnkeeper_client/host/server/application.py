"""Puts a host together, with its threads."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from starlette.responses import PlainTextResponse
from starlette.types import Receive, Scope, Send

from turnkeeper_client.client import Client
from turnkeeper_client.host.limits import Limits
from turnkeeper_client.host.live.parts import Parts
from turnkeeper_client.host.server import connect
from turnkeeper_client.host.server.pages import pages
from turnkeeper_client.host.service import TableService
from turnkeeper_client.host.storage import Store

_WORKERS = 8
_SLOW_WORKERS = 12
_THINKERS = 16


class Application:
    """An ASGI application. Call `tick` several times a second in its event loop."""

    def __init__(
        self,
        referee: Client,
        store: Store,
        limits: Limits,
        web_root: Path | None,
        log_fault: Callable[[Exception], None],
    ) -> None:
        workers, slow_workers, thinkers = self._executors = (
            ThreadPoolExecutor(_WORKERS, "worker"),
            ThreadPoolExecutor(_SLOW_WORKERS, "slow"),
            ThreadPoolExecutor(_THINKERS, "thinker"),
        )
        self.stopping = threading.Event()
        self.service = TableService(Parts(referee, store, workers, thinkers, log_fault, limits))
        self._calls = connect.ConnectApp(self.service, slow_workers)
        self._pages = pages(web_root)
        self.service.tables.tick()
        self._timer = threading.Thread(target=self.service.tables.run, args=[self.stopping], name="timer", daemon=True)
        self._timer.start()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"].startswith(connect.PATH):
            await self._calls(scope, receive, send)
        elif scope["path"] == "/healthz":
            health = PlainTextResponse("SERVING\n") if self.is_serving() else PlainTextResponse("NOT_SERVING\n", 503)
            await health(scope, receive, send)
        else:
            await self._pages(scope, receive, send)

    def is_serving(self) -> bool:
        return not self.stopping.is_set() and self.service.tables.is_healthy()

    def tick(self) -> None:
        self._calls.streams.tick(self.stopping.is_set())
        self._calls.reviews.stopping = self.stopping.is_set()

    def close(self) -> None:
        """What is left undone stays due in the store, for the next host."""
        self.stopping.set()
        self.service.parts.agenda.changed.set()
        self._timer.join()
        for executor in self._executors:
            executor.shutdown(cancel_futures=True)
