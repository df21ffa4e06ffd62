"""One call's particulars, and the books kept on it."""

from collections.abc import Sequence
from math import inf
from typing import Any, Final, final

import grpc
from google.rpc.error_details_pb2 import ErrorInfo

from turnkeeper.api.refusals import STATUS_BY_REASON
from turnkeeper.engine.errors import Fault, Refusal
from turnkeeper.service.logs import Allowance, fault_fields, log
from turnkeeper.service.tally import Tally

# Pairs of a lower-case name and a value: text, or bytes if the name ends in `-bin`.
Headers = Sequence[tuple[str, Any]]

NO_GAME: Final = "none"
AT_LIMIT: Final = "the server is at its limit of calls in flight; retry after a short wait"
STATUS_CODES: Final = {code.value[0]: code for code in grpc.StatusCode}
_TRACE_HEADERS: Final = {"x-request-id": "request_id", "traceparent": "traceparent"}
_LONGEST_LOGGED_HEADER: Final = 128
_SUCCESSES_PER_LOG_LINE: Final = 1000
_REFUSAL_LINES_PER_SECOND: Final = 20


@final
class Call:
    def __init__(self, method: str, headers: Headers, deadline: float = inf) -> None:
        self.method = method
        self.headers = headers
        self.deadline = deadline  # On the clock of `time.monotonic`.
        self.tenant = b""
        self.checked_against: object = None  # The API keys that gave the tenant.
        self.game = NO_GAME

    def log_fields(self) -> dict[str, str]:
        fields = {"method": self.method, "game": self.game, "tenant": self.tenant.decode()}
        for name, value in self.headers:
            if name in _TRACE_HEADERS:
                fields[_TRACE_HEADERS[name]] = value[:_LONGEST_LOGGED_HEADER]
        return fields


def status_of(refusal: Refusal) -> grpc.StatusCode:
    return STATUS_CODES[STATUS_BY_REASON[refusal.reason]]


def error_info(refusal: Refusal) -> ErrorInfo:
    return ErrorInfo(reason=refusal.reason, domain="turnkeeper")


@final
class Books:
    """Counts every call, and logs refusals, faults and a sample of the successes."""

    def __init__(self, log_calls: bool) -> None:
        self.tally = Tally()
        self._log_calls = log_calls
        self._successes = 0
        self._allowance = Allowance(_REFUSAL_LINES_PER_SECOND)

    def succeeded(self, call: Call, seconds: float) -> None:
        method = self.tally.methods[call.method]
        method.successes[call.game] += 1
        method.time(seconds)
        self._successes += 1
        if self._log_calls or self._successes % _SUCCESSES_PER_LOG_LINE == 1:
            log.info("call", **call.log_fields(), code="OK", microseconds=round(seconds * 1e6))

    def failed(self, call: Call, error: Exception) -> Refusal:
        """Books a call that ends in an error, and returns what to tell the caller."""
        refusal = self.item_failed(call, error)
        self.tally.count(("calls", call.method, call.game, status_of(refusal).name))
        return refusal

    def item_failed(self, call: Call, error: Exception) -> Refusal:
        """As `failed`, for one item of a batch."""
        if isinstance(error, Refusal):
            refusal = error
            if self._log_calls or self._allowance.take():
                log.info("refused", **call.log_fields(), code=status_of(refusal).name, reason=refusal.reason)
        else:
            refusal = Fault("the server failed on this request; its log says where")
            log.error("fault", **call.log_fields(), **fault_fields(error))
        self.tally.count(("refusals", refusal.reason))
        return refusal
