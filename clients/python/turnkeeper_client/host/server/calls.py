"""Runs TableService's blocking methods for the event loop, and turns their errors into Connect's."""

import asyncio
import ipaddress
from collections.abc import Callable
from concurrent.futures import Executor
from functools import lru_cache
from time import perf_counter
from typing import Any, TypeVar

import grpc
from connectrpc.code import Code
from connectrpc.errors import ConnectError
from connectrpc.request import RequestContext
from google.rpc.error_details_pb2 import ErrorInfo
from protobuf.wkt import Any as PackedMessage
from sqlalchemy import exc as database

from turnkeeper_client.errors import Refused
from turnkeeper_client.host.limits import Places
from turnkeeper_client.host.live.parts import Parts
from turnkeeper_client.host.refusals import Reason
from turnkeeper_client.host.service import Caller

_MOST_CALLS = 2048
# The referee's refusals that are no fault of the player's. Their messages are about our own servers and keys.
_REFEREE_TROUBLE = ("", "BAD_API_KEY", "KEY_IN_CLEAR", "BAD_STATE", "UNKNOWN_KEY", "NEWER_FORMAT", "DEADLINE_PASSED")

Context = RequestContext[Any, Any]
_Result = TypeVar("_Result")


class Calls:
    """The calls that share one pool of threads."""

    def __init__(self, parts: Parts, executor: Executor, places: Places) -> None:
        self._parts = parts
        self._executor = executor
        self._places = places
        self._running = 0

    async def run(self, method: str, caller: Caller, job: Callable[[], _Result]) -> _Result:
        """Raises ConnectError. A job that has not begun when its caller goes away is dropped."""
        started, result = perf_counter(), "CANCELLED"
        try:
            if self._running >= _MOST_CALLS:
                raise Reason.OVERLOADED.because("the host is busy; retry after a short wait")
            self._places.take(caller.address)
            self._running += 1
            try:
                answer = await asyncio.get_running_loop().run_in_executor(self._executor, job)
            finally:
                self._running -= 1
                self._places.give_back(caller.address)
            result = "OK"
            return answer
        except Exception as error:
            refusal = self.refusal_for(error)
            result = refusal.reason
            raise connect_error(refusal) from None
        finally:
            self._parts.metrics.calls.labels(method, result).observe(perf_counter() - started)

    def refusal_for(self, error: Exception) -> Refused:
        """What a caller may be told of an error."""
        if (
            isinstance(error, Refused)
            and error.reason not in _REFEREE_TROUBLE
            and error.code != grpc.StatusCode.INTERNAL
        ):
            return error
        self._parts.report(error)
        if isinstance(error, database.OperationalError | database.InterfaceError | database.TimeoutError):
            return Reason.OVERLOADED.because("the host cannot reach its database; retry after a short wait")
        if isinstance(error, Refused) and error.reason in _REFEREE_TROUBLE:
            return Reason.OVERLOADED.because("the host cannot use its referee; retry after a short wait")
        return Reason.FAULT.because("the host has failed; its log says where")


def connect_error(refusal: Refused) -> ConnectError:
    info = ErrorInfo(reason=refusal.reason, domain="turnkeeper")
    detail = PackedMessage(type_url=f"type.googleapis.com/{info.DESCRIPTOR.full_name}", value=info.SerializeToString())
    return ConnectError(Code[refusal.code.name], refusal.message, [detail])


def caller_of(context: Context) -> Caller:
    scheme, _, secret = context.request_headers.get("authorization", "").partition(" ")
    address = (context.client_address or "").rpartition(":")[0]
    return Caller(_network_of(address), secret.strip() if scheme.lower() == "bearer" else "")


@lru_cache(maxsize=4096)
def _network_of(address: str) -> str:
    """One IPv6 caller has a whole /64 to choose from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
