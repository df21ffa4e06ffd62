"""Carries feeds from the threads that write them to the connections that read them."""

import asyncio
import threading
from collections import deque
from collections.abc import AsyncIterator, Callable
from functools import partial

from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.errors import Refused
from turnkeeper_client.host.limits import Places
from turnkeeper_client.host.refusals import Reason
from turnkeeper_client.host.server.calls import Calls, Context, caller_of, connect_error
from turnkeeper_client.host.service import Caller, TableService

HEARTBEAT_SECONDS = 2.0
MOST_FEEDS = 10_000
_MOST_UNSENT = 64


class _Stream:
    """The messages that one connection has yet to be sent. Only `open` runs in another thread."""

    def __init__(self) -> None:
        self.unsent: deque[api.WatchTableResponse | Exception] = deque()
        self.ready = asyncio.Event()
        self._loop = asyncio.get_running_loop()
        self._lock = threading.Lock()
        self._unwatch: Callable[[], None] | None = None
        self._closed = False

    def open(self, service: TableService, request: api.WatchTableRequest, caller: Caller) -> None:
        with self._lock:
            if not self._closed:
                self._unwatch = service.watch_table(request, caller, self._put_from_thread)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._unwatch:
                self._unwatch()

    def put(self, item: api.WatchTableResponse | Exception) -> None:
        if self.unsent and isinstance(self.unsent[-1], Exception):
            return
        if len(self.unsent) >= _MOST_UNSENT:
            self.unsent.clear()
            item = Reason.OVERLOADED.because("the feed is not being read fast enough; watch again from your cursor")
        self.unsent.append(item)
        self.ready.set()

    def _put_from_thread(self, item: api.WatchTableResponse | Exception) -> None:
        self._loop.call_soon_threadsafe(self.put, item)


class Streams:
    def __init__(self, service: TableService, calls: Calls) -> None:
        self._service = service
        self._calls = calls
        self._places = Places(service.parts.limits.feeds_at_once, "feeds")
        self._open: set[_Stream] = set()
        self._beaten_at = 0.0
        service.parts.metrics.feeds.set_function(lambda: len(self._open))

    async def watch(self, request: api.WatchTableRequest, context: Context) -> AsyncIterator[api.WatchTableResponse]:
        caller, workers, stream = caller_of(context), self._service.parts.workers, _Stream()
        try:
            if len(self._open) >= MOST_FEEDS:
                raise Reason.OVERLOADED.because("the host has all the feeds that it can take; retry after a short wait")
            self._places.take(caller.address)
        except Refused as refusal:
            self._service.parts.metrics.calls.labels("WatchTable", refusal.reason).observe(0)
            raise connect_error(refusal) from None
        try:
            await self._calls.run("WatchTable", caller, partial(stream.open, self._service, request, caller))
            self._open.add(stream)
            while True:
                await stream.ready.wait()
                stream.ready.clear()
                while stream.unsent:
                    item = stream.unsent.popleft()
                    if isinstance(item, Exception):
                        raise connect_error(self._calls.refusal_for(item))
                    yield item
        finally:
            self._open.discard(stream)
            self._places.give_back(caller.address)
            workers.submit(stream.close)

    def tick(self, stopping: bool) -> None:
        """Call it often, in the event loop. Heartbeats keep their own time, whatever happens at the tables."""
        now = self._service.parts.clock()
        if stopping:
            for stream in self._open:
                stream.put(Reason.OVERLOADED.because("the host is stopping; watch again from your cursor"))
        elif abs(now - self._beaten_at) >= HEARTBEAT_SECONDS:
            self._beaten_at, heartbeat = now, api.WatchTableResponse(now=now)
            for stream in self._open:
                stream.put(heartbeat)
