"""gRPC's standard services, health and reflection. They need no API key, and hold no thread.

Since anyone may call them, no caller can be allowed to keep another out. So when too many calls of a method are open,
the oldest is ended to make room.
"""

from collections.abc import Callable
from functools import partial
from math import inf
from time import monotonic
from typing import Any, TypeVar

import grpc
from google.protobuf.message import DecodeError, Message
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_reflection.v1alpha import reflection
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest

from turnkeeper.service.dispatcher import SERVICE
from turnkeeper.service.health import Health
from turnkeeper.service.settings import STALL_SECONDS
from turnkeeper.service.transport.grpc_core import Event, Rpc, ignore, message_in

Request = TypeVar("Request", bound=Message)

_HEALTH = "grpc.health.v1.Health"
_LARGEST_REQUEST = 4096


class _OpenCalls:
    """Calls, oldest first, each with the time at which it counts as stalled."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self.until: dict[Rpc, float] = {}

    def add(self, rpc: Rpc, seconds: float) -> None:
        self.until[rpc] = monotonic() + seconds
        if len(self.until) > self._limit:
            self.end(next(iter(self.until)), grpc.StatusCode.UNAVAILABLE, "too many such calls are open")

    def remove(self, rpc: Rpc) -> bool:
        """False if it has already been ended."""
        return self.until.pop(rpc, None) is not None

    def end(self, rpc: Rpc, code: grpc.StatusCode, message: str) -> None:
        self.remove(rpc)
        _fail(rpc, code, message)


class StandardServices:
    def __init__(self, health: Health) -> None:
        self._health = health
        self._reflection: Any = reflection.ReflectionServicer([SERVICE, _HEALTH, reflection.SERVICE_NAME])
        self._unread = _OpenCalls(256)
        self._watches = _OpenCalls(1024)
        self._reflections = _OpenCalls(64)
        self._told: dict[Rpc, bool] = {}  # What each watch was last told, if it is not being written to.
        self.handlers: dict[str, Callable[[Rpc], bool]] = {
            f"/{_HEALTH}/Check": partial(self._read, HealthCheckRequest, self._check),
            f"/{_HEALTH}/Watch": partial(self._read, HealthCheckRequest, self._watch),
            f"/{reflection.SERVICE_NAME}/ServerReflectionInfo": partial(
                self._read, ServerReflectionRequest, self._reflect
            ),
        }

    def tick(self) -> None:
        now, serving = monotonic(), self._health.is_serving()
        for rpc in [rpc for rpc, until in self._unread.until.items() if until <= now]:
            self._unread.end(rpc, grpc.StatusCode.DEADLINE_EXCEEDED, "the request stalled")
        for rpc in [rpc for rpc, told in self._told.items() if told != serving]:
            self._tell(rpc)

    def end_streams(self) -> None:
        for calls in (self._watches, self._reflections):
            for rpc in list(calls.until):
                calls.end(rpc, grpc.StatusCode.UNAVAILABLE, "this replica is shutting down")

    def _read(self, request_type: type[Request], answer: Callable[[Rpc, Request], None], rpc: Rpc) -> bool:
        self._unread.add(rpc, STALL_SECONDS)
        rpc.read(partial(_received, self._unread, rpc, request_type, answer))
        return True

    def _check(self, rpc: Rpc, request: HealthCheckRequest) -> None:
        if request.service in ("", SERVICE):
            rpc.finish(_status(self._health.is_serving()), ignore)
        else:
            _fail(rpc, grpc.StatusCode.NOT_FOUND, "there is no such service")

    def _watch(self, rpc: Rpc, request: HealthCheckRequest) -> None:
        def closed(event: Event) -> None:
            self._watches.remove(rpc)
            self._told.pop(rpc, None)

        self._watches.add(rpc, inf)
        rpc.watch(closed)
        if request.service in ("", SERVICE):
            self._tell(rpc)
        else:
            rpc.write(HealthCheckResponse(status=HealthCheckResponse.SERVICE_UNKNOWN).SerializeToString(), ignore)

    def _tell(self, rpc: Rpc) -> None:
        def written(event: Event) -> None:
            if rpc in self._watches.until:
                self._told[rpc] = serving

        serving = self._health.is_serving()
        self._told.pop(rpc, None)
        if rpc in self._watches.until:
            rpc.write(_status(serving), written)

    def _reflect(self, rpc: Rpc, request: ServerReflectionRequest) -> None:
        reply = next(self._reflection.ServerReflectionInfo([request], None))
        self._reflections.add(rpc, inf)
        received = partial(_received, self._reflections, rpc, ServerReflectionRequest, self._reflect)
        rpc.write_and_read(reply.SerializeToString(), received)


def _received(
    calls: _OpenCalls, rpc: Rpc, request_type: type[Request], answer: Callable[[Rpc, Request], None], event: Event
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
            answer(rpc, request_type.FromString(message))
        except (DecodeError, TypeError, ValueError):  # The descriptor pool raises the last two for an impossible name.
            _fail(rpc, grpc.StatusCode.INVALID_ARGUMENT, f"the request is not a valid {request_type.__name__}")


def _status(serving: bool) -> bytes:
    status = HealthCheckResponse.SERVING if serving else HealthCheckResponse.NOT_SERVING
    return HealthCheckResponse(status=status).SerializeToString()


def _fail(rpc: Rpc, code: grpc.StatusCode, message: str) -> None:
    rpc.fail(code.value[0], message, None, ignore)
