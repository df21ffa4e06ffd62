"""Refusals. Each says what was wrong and what would work, and never names a hidden card."""

from typing import ClassVar, Final

_QUOTED_LENGTH: Final = 80


class Refusal(Exception):
    """Bad input. Nothing has changed."""

    reason: ClassVar[str] = ""


class BadSetup(Refusal):
    reason: ClassVar[str] = "BAD_SETUP"


class BadRequest(Refusal):
    reason: ClassVar[str] = "BAD_REQUEST"


class BadState(Refusal):
    reason: ClassVar[str] = "BAD_STATE"


class BadPosition(Refusal):
    """The message starts with the path of the field at fault."""

    reason: ClassVar[str] = "BAD_POSITION"


class UnknownSeat(Refusal):
    reason: ClassVar[str] = "UNKNOWN_SEAT"


class IllegalMove(Refusal):
    reason: ClassVar[str] = "ILLEGAL_MOVE"


class AmbiguousMove(IllegalMove):
    """A short move id that fits several legal moves."""


class NotYourTurn(Refusal):
    reason: ClassVar[str] = "NOT_YOUR_TURN"


class MatchOver(Refusal):
    reason: ClassVar[str] = "MATCH_OVER"


class UnknownKey(Refusal):
    reason: ClassVar[str] = "UNKNOWN_KEY"


class NewerFormat(Refusal):
    reason: ClassVar[str] = "NEWER_FORMAT"


class StaleDecision(Refusal):
    reason: ClassVar[str] = "STALE_DECISION"


class BadApiKey(Refusal):
    reason: ClassVar[str] = "BAD_API_KEY"


class Overloaded(Refusal):
    reason: ClassVar[str] = "OVERLOADED"


class DeadlinePassed(Refusal):
    reason: ClassVar[str] = "DEADLINE_PASSED"


class Fault(Refusal):
    """A defect of ours, not bad input."""

    reason: ClassVar[str] = "FAULT"


class DigestMismatch(Refusal):
    reason: ClassVar[str] = "DIGEST_MISMATCH"


class TooLarge(Refusal):
    reason: ClassVar[str] = "TOO_LARGE"


class ReplyFull(Refusal):
    """An item of a batch whose result does not fit in the reply. It can be sent again."""

    reason: ClassVar[str] = "REPLY_FULL"


def match_over(ending: str) -> MatchOver:
    return MatchOver(f"the match is over ({ending})")


def not_your_turn(seat: str, waiting_for: list[str]) -> NotYourTurn:
    """`waiting_for` has only the seats that this one may know of."""
    return NotYourTurn(f"{seat} has no decision; the match is waiting for {', '.join(waiting_for) or 'another seat'}")


def quoted(text: str) -> str:
    """A caller's text, short and escaped enough to stand in a message."""
    return repr(text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "...")
