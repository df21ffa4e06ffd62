"""gRPC's standard services, health and reflection. They need no API key, and hold no thread.

Since anyone may call them, no caller can be allowed to keep another out. So when too many calls of a method are open,
the oldest is ended to make room. And few requests are read at once, since the core would take in 8 MiB for each.
"""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Any, Generic, TypeVar

import grpc
from google.protobuf.message import DecodeError, Message
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_reflection.v1alpha import reflection
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest

from turnkeeper.engine.errors import Refusal
from turnkeeper.service.dispatcher import SERVICE
from turnkeeper.service.health import Health
from turnkeeper.service.settings import STALL_SECONDS
from turnkeeper.service.transport.bodies import COMPRESSED_STARTS, decompress
from turnkeeper.service.transport.grpc_core import Event, Rpc, ignore, message_in

Request = TypeVar("Request", bound=Message)
Note = TypeVar("Note")

_HEALTH = "grpc.health.v1.Health"
_LARGEST_REQUEST = 4096
_READS_AT_ONCE = 8
# While other calls wait to be read, a request gets only this long to arrive.
_CROWDED_SECONDS = 0.05


class _OpenCalls(Generic[Note]):
    """Calls, oldest first, with a note on each."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self.notes: dict[Rpc, Note] = {}

    def add(self, rpc: Rpc, note: Note) -> None:
        self.notes[rpc] = note
        if len(self.notes) > self._limit:
            self.end(next(iter(self.notes)), grpc.StatusCode.UNAVAILABLE, "too many such calls are open")

    def remove(self, rpc: Rpc) -> bool:
        """False if it has already been ended."""
        was_open = rpc in self.notes
        self.notes.pop(rpc, None)
        return was_open

    def end(self, rpc: Rpc, code: grpc.StatusCode, message: str) -> None:
        self.remove(rpc)
        _fail(rpc, code, message)


class StandardServices:
    def __init__(self, health: Health) -> None:
        self._health = health
        self._reflection: Any = reflection.ReflectionServicer([SERVICE, _HEALTH, reflection.SERVICE_NAME])
        self._unread: _OpenCalls[Callable[[Event], None]] = _OpenCalls(512)  # With what to do once it is read.
        self._reading: _OpenCalls[float] = _OpenCalls(_READS_AT_ONCE)  # With when the read began.
        self._reflections: _OpenCalls[None] = _OpenCalls(_READS_AT_ONCE)
        self._watches: _OpenCalls[bool | None] = _OpenCalls(1024)  # With what it was told, or None during a write.
        self.handlers: dict[str, Callable[[Rpc], bool]] = {
            f"/{_HEALTH}/Check": partial(self._read, HealthCheckRequest, self._check),
            f"/{_HEALTH}/Watch": partial(self._read, HealthCheckRequest, self._watch),
            f"/{reflection.SERVICE_NAME}/ServerReflectionInfo": partial(
                self._read, ServerReflectionRequest, self._reflect
            ),
        }

    def tick(self) -> None:
        too_early = monotonic() - (_CROWDED_SECONDS if self._unread.notes else STALL_SECONDS)
        for rpc in [rpc for rpc, began in self._reading.notes.items() if began < too_early]:
            # This ends its read, whose callback starts the next.
            self._reading.end(rpc, grpc.StatusCode.DEADLINE_EXCEEDED, "the request stalled")
        serving = self._health.is_serving()
        for rpc in [rpc for rpc, told in self._watches.notes.items() if told not in (None, serving)]:
            self._tell(rpc)

    def end_streams(self) -> None:
        for calls in (self._watches, self._reflections):
            for rpc in list(calls.notes):
                calls.end(rpc, grpc.StatusCode.UNAVAILABLE, "this replica is shutting down")

    def _read(self, request_type: type[Request], answer: Callable[[Rpc, Request], None], rpc: Rpc) -> bool:
        def received(event: Event) -> None:
            _received(self._reading, rpc, request_type, answer, event)
            self._start_reads()

        self._unread.add(rpc, received)
        self._start_reads()
        return True

    def _start_reads(self) -> None:
        """The newest call goes first, so that a health check never waits behind a crowd of stalled ones."""
        while self._unread.notes and len(self._reading.notes) < _READS_AT_ONCE:
            rpc, received = self._unread.notes.popitem()
            self._reading.add(rpc, monotonic())
            rpc.read(received)

    def _check(self, rpc: Rpc, request: HealthCheckRequest) -> None:
        if request.service in ("", SERVICE):
            rpc.finish(_status(self._health.is_serving()), ignore)
        else:
            _fail(rpc, grpc.StatusCode.NOT_FOUND, "there is no such service")

    def _watch(self, rpc: Rpc, request: HealthCheckRequest) -> None:
        def closed(event: Event) -> None:
            self._watches.remove(rpc)

        self._watches.add(rpc, None)
        rpc.watch(closed)
        if request.service in ("", SERVICE):
            self._tell(rpc)
        else:
            rpc.write(HealthCheckResponse(status=HealthCheckResponse.SERVICE_UNKNOWN).SerializeToString(), ignore)

    def _tell(self, rpc: Rpc) -> None:
        def written(event: Event) -> None:
            if rpc in self._watches.notes:
                self._watches.notes[rpc] = serving

        serving = self._health.is_serving()
        self._watches.notes[rpc] = None
        rpc.write(_status(serving), written)

    def _reflect(self, rpc: Rpc, request: ServerReflectionRequest) -> None:
        reply = next(self._reflection.ServerReflectionInfo([request], None))
        self._reflections.add(rpc, None)
        received = partial(_received, self._reflections, rpc, ServerReflectionRequest, self._reflect)
        rpc.write_and_read(reply.SerializeToString(), received)


def _received(
    calls: _OpenCalls[Any], rpc: Rpc, request_type: type[Request], answer: Callable[[Rpc, Request], None], event: Event
) -> None:
    if not calls.remove(rpc):
        return
    message = message_in(event)
    if message is None:
        rpc.finish(None, ignore)
    elif len(message) > _LARGEST_REQUEST:
        _fail(rpc, grpc.StatusCode.RESOURCE_EXHAUSTED, f"the request has more than {_LARGEST_REQUEST} bytes")
    else:
        try:
            if message.startswith(COMPRESSED_STARTS):
                message = decompress(message, _LARGEST_REQUEST)
            answer(rpc, request_type.FromString(message))
        except (Refusal, DecodeError, TypeError, ValueError):  # The last two come from an impossible name.
            _fail(rpc, grpc.StatusCode.INVALID_ARGUMENT, f"the request is not a valid {request_type.__name__}")


def _status(serving: bool) -> bytes:
    status = HealthCheckResponse.SERVING if serving else HealthCheckResponse.NOT_SERVING
    return HealthCheckResponse(status=status).SerializeToString()


def _fail(rpc: Rpc, code: grpc.StatusCode, message: str) -> None:
    rpc.fail(code.value[0], message, None, ignore)
