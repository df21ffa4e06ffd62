"""The operations of gRPC's core, which grpcio wraps but does not publish. No other module touches its private names.

grpcio's own server takes calls from the core one at a time and passes each to a thread. That doubles the cost of a
quick call, and under overload it leaves the queue in the core, where it can be neither seen nor refused. So one thread
of ours polls the core and runs callbacks. pyproject.toml holds grpcio to the series that was tested, and
tests/service/test_grpc_core.py checks each thing that this module assumes.
"""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from time import monotonic, time
from typing import Any, Final, final

import grpc

_core: Any = import_module("grpc._cython.cygrpc")

# An operation holds its buffers while it runs, so each is made for one use. The last argument is always 0: no flags.
_ReceiveMessage: Final[Any] = _core.ReceiveMessageOperation
_ReceiveClose: Final[Any] = _core.ReceiveCloseOnServerOperation
_SendHeaders: Final[Any] = _core.SendInitialMetadataOperation
_SendMessage: Final[Any] = _core.SendMessageOperation
_SendStatus: Final[Any] = _core.SendStatusFromServerOperation

# So many calls of one method can arrive between two polls. Any more wait in the core, unseen.
_ARRIVALS_AT_ONCE: Final = 128

# The core's report that something has finished. Only this module looks inside one.
Event = object
Callback = Callable[[Event], None]


def ignore(event: Event) -> None:
    pass


def message_in(event: Any) -> bytes | None:
    """What a read gave: None if the caller sent no more, cancelled, or sent something that the core cannot decode."""
    message: bytes | None = event.batch_operations[0].message()
    return message


def was_cancelled(event: Any) -> bool:
    """What `Rpc.watch` found. It is also true once we have ended the call with an error."""
    return bool(event.batch_operations[0].cancelled())


@final
class Rpc:
    """One call. Any thread may start an operation, and its callback runs on the thread that polls.

    Only one read and one write may be under way at a time.
    """

    def __init__(self, event: Any) -> None:
        self._start: Final[Any] = event.call.start_server_batch
        self._call: Final[Any] = event.call
        self.headers: Final[tuple[tuple[str, Any], ...]] = event.invocation_metadata
        self.deadline: Final[float] = event.call_details.deadline - time() + monotonic()
        self._headers_sent = False
        self._watched = False

    def read(self, done: Callback) -> None:
        self._start((_ReceiveMessage(0),), done)

    def send_headers(self) -> None:
        self._start(self._headers(), ignore)

    def write(self, message: bytes, done: Callback) -> None:
        self._start((*self._headers(), _SendMessage(message, 0)), done)

    def write_and_read(self, message: bytes, done: Callback) -> None:
        """Is done when both are, so a caller who does not read is not read from."""
        self._start((_ReceiveMessage(0), *self._headers(), _SendMessage(message, 0)), done)

    def watch(self, done: Callback) -> None:
        """Is done when the call ends, by the caller's act or by ours."""
        self._watched = True
        self._start((_ReceiveClose(0),), done)

    def finish(self, message: bytes | None, done: Callback) -> None:
        """Ends the call with OK. Is done when the caller's flow control has let all of it through, or never will."""
        operations = self._headers()
        if message is not None:
            operations.append(_SendMessage(message, 0))
        self._end(operations, _SendStatus(None, 0, b"", 0), done)

    def fail(self, code: int, message: str, details: bytes | None, done: Callback) -> None:
        """`details` is a serialized google.rpc.Status.

        If no headers were sent before, this goes out as trailers alone, the only kind of failure that clients retry.
        """
        trailers = None if details is None else (("grpc-status-details-bin", details),)
        self._end(self._headers(), _SendStatus(trailers, code, message.encode(), 0), done)

    def post(self, done: Callback) -> None:
        """Does nothing, so it passes a callback from another thread to the one that polls."""
        self._start((), done)

    def peer_port(self) -> int:
        """0 if it is no longer known."""
        port: bytes = self._call.peer().rpartition(b":")[2]
        return int(port) if port.isdigit() else 0

    def cancel(self) -> None:
        """Resets the stream, which ends every operation that is under way."""
        self._call.cancel()

    def _headers(self) -> list[Any]:
        if self._headers_sent:
            return []
        self._headers_sent = True
        return [_SendHeaders(None, 0)]

    def _end(self, operations: list[Any], status: Any, done: Callback) -> None:
        operations.append(status)
        if not self._watched:
            operations.append(_ReceiveClose(0))
        self._start(operations, done)


@final
class CoreServer:
    """Drives a `grpc.Server` that has its ports and is never started itself. Once started, it is for one thread."""

    def __init__(self, server: grpc.Server, handlers: dict[str, Callable[[Rpc], bool]]) -> None:
        """`handlers` has a callback for each method's path.

        One that returns False leaves room for one arrival fewer, until `listen_again` restores it.
        """
        state = vars(server)["_state"]
        self._server: Final[Any] = state.server
        self._queue: Final[Any] = state.completion_queue
        self.resting: Final[list[_Listener]] = []
        self.stopping = False
        self.stopped = False
        for path in handlers:
            self._server.register_method(path)
        self._server.start()
        for path, handler in handlers.items():
            listener = _Listener(self, path, handler)
            for _ in range(_ARRIVALS_AT_ONCE):
                listener.listen()
        _Listener(self, None, _unimplemented).listen()

    def poll(self, seconds: float) -> bool:
        """Runs the callback of one event. False if none came within the time."""
        event = self._queue.poll(time() + seconds if seconds > 0 else 0.0)
        callback = event.tag
        if callback is None:
            return False
        callback(event)
        return True

    def poll_ready(self, enough_events: int, enough_seconds: float) -> None:
        """Goes on until no event is ready, or it has had enough of both events and time."""
        events, until = 0, monotonic() + enough_seconds
        while (events < enough_events or monotonic() < until) and self.poll(0.0):
            events += 1

    def listen_again(self, most: int) -> None:
        for _ in range(min(most, len(self.resting))):
            self.resting.pop(0).listen()

    def request_call(self, path: str | None, done: Callback) -> None:
        """With None, a call of any method that has no handler."""
        if self.stopping:
            return
        if path is None:
            self._server.request_call(self._queue, self._queue, done)
        else:
            self._server.request_registered_call(self._queue, self._queue, path, done)

    def begin_stop(self) -> None:
        """Takes no new calls. `stopped` turns true when every connection has closed."""
        self.stopping = True
        self._server.shutdown(self._queue, self._stopped)

    def close_connections(self) -> None:
        """Only after `begin_stop`."""
        self._server.cancel_all_calls()

    def _stopped(self, event: Event) -> None:
        self.stopped = True


@final
class _Listener:
    def __init__(self, server: CoreServer, path: str | None, handler: Callable[[Rpc], bool]) -> None:
        self._server: Final = server
        self._path: Final = path
        self._handler: Final = handler

    def listen(self) -> None:
        self._server.request_call(self._path, self._arrived)

    def _arrived(self, event: Any) -> None:
        if not event.success:  # The server is stopping.
            return
        if self._handler(Rpc(event)):
            self.listen()
        else:
            self._server.resting.append(self)


def _unimplemented(rpc: Rpc) -> bool:
    rpc.fail(grpc.StatusCode.UNIMPLEMENTED.value[0], "there is no such method", None, ignore)
    return True
