"""One call's particulars, and how a refusal of it is reported."""

from collections.abc import Sequence
from math import inf
from typing import Any, Final, final

import grpc
from google.rpc.error_details_pb2 import ErrorInfo

from turnkeeper.api.refusals import STATUS_BY_REASON
from turnkeeper.engine.errors import Refusal

# Pairs of a lower-case name and a value: text, or bytes if the name ends in `-bin`.
Headers = Sequence[tuple[str, Any]]

NO_GAME: Final = "none"
AT_LIMIT: Final = "the server is at its limit of calls in flight; retry after a short wait"
STATUS_CODES: Final = {code.value[0]: code for code in grpc.StatusCode}
_TRACE_HEADERS: Final = {"x-request-id": "request_id", "traceparent": "traceparent"}
_LONGEST_LOGGED_HEADER: Final = 128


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
