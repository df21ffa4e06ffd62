"""Writes events."""

from typing import Final

from librt.strings import BytesWriter
from mypy_extensions import u8

from turnkeeper.api.duel.facts import SLOT_ARGUMENTS, TEXTS, cause_message, event_facts, named_cause, wording_facts
from turnkeeper.api.wire import Field, Pieces
from turnkeeper.engine.events import Event
from turnkeeper.games.duel.causes import RULES
from turnkeeper.games.duel.components import CAPITAL, NONE
from turnkeeper.games.duel.events import EVENT_IDS
from turnkeeper.v1 import duel_pb2 as pb
from turnkeeper.v1 import referee_pb2

_EVENTS: Final = Field(referee_pb2.Update, "events")
_DETAILS: Final = Field(referee_pb2.Event, "duel")
_ANY_SLOT: Final = pb.DuelEvent(slot=1).SerializeToString()

# The rule that causes an event when no component does, if it is not the turn.
_RULES: Final = {
    **dict.fromkeys(("wonders_offered", "wonder_drafted"), "draft"),
    **dict.fromkeys(("structure_laid", "age_began", "starter_chosen", "divinity_revealed"), "new_age"),
    **dict.fromkeys(("card_revealed", "token_taken"), "reveal"),
    "match_ended": "end",
}
_LARGEST_SECRET: Final = 254
_UNKEPT: Final = -1

# Whole events, but for the slot, which no text mentions and which would multiply them. It is their last byte.
_public: Final = Pieces(1 << 14)
_witnessed: Final = Pieces(1 << 12)


def write_event(out: BytesWriter, event: Event, witnessed: bool, expansion_bits: int, language: int) -> None:
    which = SLOT_ARGUMENTS[event.kind]
    slot = event.b if which == 1 else event.c if which == 2 else NONE
    in_slot = int(slot != NONE)
    b, c = in_slot if which == 1 else event.b, in_slot if which == 2 else event.c
    if witnessed:
        c = _with_secret(c, event.secret)
    if c == _UNKEPT:
        piece = _serialize(event, witnessed, in_slot, expansion_bits, language)
    else:
        # A track position is the least that `a` or `b` can be. A mask of wonders is the most for `a`, a price for `c`.
        key = (event.a + CAPITAL) << 45 | (b + CAPITAL) << 36 | c << 19
        key |= event.kind << 13 | event.cause << 5 | (event.actor & 3) << 3 | expansion_bits << 1 | language
        kept = _witnessed if witnessed else _public
        piece = kept.get(key) or kept.keep(key, _serialize(event, witnessed, in_slot, expansion_bits, language))
    out.write(piece)
    if in_slot:
        out[len(out) - 1] = u8(slot)


def _with_secret(c: int, secret: tuple[int, ...]) -> int:
    """A flag and a short secret in 17 bits. Other secrets seldom come twice."""
    if c > 1 or len(secret) > 2 or any([number > _LARGEST_SECRET for number in secret]):
        return _UNKEPT
    for index, number in enumerate(secret):
        c |= number + 1 << 1 + 8 * index
    return c


def _serialize(event: Event, witnessed: bool, in_slot: int, expansion_bits: int, language: int) -> bytes:
    kind = EVENT_IDS[event.kind]
    facts = event_facts(event, witnessed)
    if event.cause == RULES:
        cause = named_cause("rule", _RULES.get(kind, "turn"), language)
    else:
        cause = cause_message(event.cause, expansion_bits, language)
    text = TEXTS[language].say("event", kind, wording_facts(facts))
    details = pb.DuelEvent(kind=f"DUEL_EVENT_KIND_{kind.upper()}", **facts).SerializeToString()
    told = BytesWriter()
    told.write(referee_pb2.Event(text=text, cause=cause).SerializeToString())
    _DETAILS.data(told, details + _ANY_SLOT * in_slot)
    out = BytesWriter()
    _EVENTS.data(out, told.getvalue())
    return out.getvalue()
