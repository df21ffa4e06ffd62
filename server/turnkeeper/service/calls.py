"""One call's particulars, and how a refusal of it is reported."""

from collections.abc import Sequence
from math import inf
from time import monotonic
from typing import Any, ClassVar, Final, final

import grpc
from google.rpc.error_details_pb2 import ErrorInfo

from turnkeeper.api.refusals import STATUS_BY_REASON
from turnkeeper.engine.errors import DeadlinePassed, Refusal

# Pairs of a lower-case name and a value: text, or bytes if the name ends in `-bin`.
Headers = Sequence[tuple[str, Any]]

NO_GAME: Final = "none"
STATUS_CODES: Final = {code.value[0]: code for code in grpc.StatusCode}
_TRACE_HEADERS: Final = {"x-request-id": "request_id", "traceparent": "traceparent"}
_LONGEST_LOGGED_HEADER: Final = 128
# Our clock for a call starts later than the caller's, so their cancellation comes a little before our deadline.
_DEADLINE_LAG_SECONDS: Final = 0.05


class Cancelled(Refusal):
    """Only the log and the metrics see this, since the caller has gone."""

    reason: ClassVar[str] = "CANCELLED"


@final
class Call:
    def __init__(self, method: str, headers: Headers, deadline: float = inf) -> None:
        self.method = method
        self.headers = headers
        self.deadline = deadline  # On the clock of `time.monotonic`.
        self.tenant = b""
        self.checked_against: object = None  # The API keys that gave the tenant.
        self.game = NO_GAME
        self.cancelled = False
        self.wants_json = False
        self.reply_room = 0  # The size of reply for which the worker has memory to spare.

    def interruption(self) -> Refusal:
        """Why the caller is no longer waiting."""
        if monotonic() >= self.deadline - _DEADLINE_LAG_SECONDS:
            return DeadlinePassed("the deadline passed before the server could answer")
        return Cancelled("the caller cancelled the call")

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
