"""The reasons for which a host refuses a call. A message must depend on nothing that is hidden from its caller."""

from enum import Enum, auto

from grpc import StatusCode

from turnkeeper_client.errors import Refused
from turnkeeper_client.text import printable

# The referee's refusals that may not happen again.
PASSING = (StatusCode.UNAVAILABLE, StatusCode.DEADLINE_EXCEEDED, StatusCode.RESOURCE_EXHAUSTED)
_MOST_QUOTED = 64


class Reason(Enum):
    BAD_REQUEST = auto()
    UNKNOWN_SEAT = auto()
    NO_SUCH_TABLE = auto()
    BAD_TOKEN = auto()
    BAD_INVITE = auto()
    NOT_ALLOWED = auto()
    SEAT_TAKEN = auto()
    NOT_STARTED = auto()
    NOT_YOUR_TURN = auto()
    ILLEGAL_MOVE = auto()
    MATCH_OVER = auto()
    STALE_DECISION = auto()
    TOO_LARGE = auto()
    OVER_LIMIT = auto()
    OVERLOADED = auto()
    FAULT = auto()

    def because(self, message: str) -> Refused:
        return Refused(_CODES.get(self, StatusCode.FAILED_PRECONDITION), self.name, message)


_CODES = {
    Reason.BAD_REQUEST: StatusCode.INVALID_ARGUMENT,
    Reason.UNKNOWN_SEAT: StatusCode.INVALID_ARGUMENT,
    Reason.NO_SUCH_TABLE: StatusCode.NOT_FOUND,
    Reason.BAD_TOKEN: StatusCode.UNAUTHENTICATED,
    Reason.BAD_INVITE: StatusCode.PERMISSION_DENIED,
    Reason.NOT_ALLOWED: StatusCode.PERMISSION_DENIED,
    Reason.SEAT_TAKEN: StatusCode.ALREADY_EXISTS,
    Reason.STALE_DECISION: StatusCode.ABORTED,
    Reason.TOO_LARGE: StatusCode.RESOURCE_EXHAUSTED,
    Reason.OVER_LIMIT: StatusCode.RESOURCE_EXHAUSTED,
    Reason.OVERLOADED: StatusCode.UNAVAILABLE,
    Reason.FAULT: StatusCode.INTERNAL,
}


def quoted(text: str) -> str:
    """A caller's text, fit for a message."""
    return f"'{printable(text[:_MOST_QUOTED])}'"
