"""Refusals as messages, with their gRPC status codes."""

from typing import Final

from turnkeeper.engine.errors import Refusal
from turnkeeper.v1 import referee_pb2 as pb

_CANCELLED: Final = 1
_INVALID_ARGUMENT: Final = 3
_DEADLINE_EXCEEDED: Final = 4
_RESOURCE_EXHAUSTED: Final = 8
_FAILED_PRECONDITION: Final = 9
_ABORTED: Final = 10
_INTERNAL: Final = 13
_UNAVAILABLE: Final = 14
_UNAUTHENTICATED: Final = 16

STATUS_BY_REASON: Final = {
    "BAD_SETUP": _INVALID_ARGUMENT,
    "BAD_REQUEST": _INVALID_ARGUMENT,
    "BAD_STATE": _INVALID_ARGUMENT,
    "BAD_POSITION": _INVALID_ARGUMENT,
    "UNKNOWN_SEAT": _INVALID_ARGUMENT,
    "ILLEGAL_MOVE": _FAILED_PRECONDITION,
    "NOT_YOUR_TURN": _FAILED_PRECONDITION,
    "MATCH_OVER": _FAILED_PRECONDITION,
    "UNKNOWN_KEY": _FAILED_PRECONDITION,
    "NEWER_FORMAT": _FAILED_PRECONDITION,
    "DIGEST_MISMATCH": _FAILED_PRECONDITION,
    "STALE_DECISION": _ABORTED,
    "TOO_LARGE": _RESOURCE_EXHAUSTED,
    "REPLY_FULL": _RESOURCE_EXHAUSTED,
    "OVERLOADED": _UNAVAILABLE,
    "DEADLINE_PASSED": _DEADLINE_EXCEEDED,
    "CANCELLED": _CANCELLED,
    "BAD_API_KEY": _UNAUTHENTICATED,
    "FAULT": _INTERNAL,
}


def error_message(refusal: Refusal) -> pb.Error:
    return pb.Error(code=STATUS_BY_REASON[refusal.reason], reason=refusal.reason, message=str(refusal))
