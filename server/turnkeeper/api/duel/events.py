"""Writes events."""

from typing import Final

from librt.strings import BytesWriter
from mypy_extensions import u8

from turnkeeper.api.duel.facts import SLOT_ARGUMENTS, TEXTS, cause_message, event_facts, named_cause, wording_facts
from turnkeeper.api.wire.fields import Field, Pieces
from turnkeeper.engine.events import Event
from turnkeeper.games.duel.components.basics import CAPITAL, NONE
from turnkeeper.games.duel.model.causes import RULES
from turnkeeper.games.duel.model.events import EVENT_IDS
from turnkeeper.v1 import duel_pb2 as pb
from turnkeeper.v1 import referee_pb2

_EVENTS: Final = Field(referee_pb2.Update, "events")
_TEXT: Final = Field(referee_pb2.Event, "text")
_DETAILS: Final = Field(referee_pb2.Event, "duel")
_KINDS: Final = [f"DUEL_EVENT_KIND_{kind.upper()}" for kind in EVENT_IDS]
_ANY_SLOT: Final = pb.DuelEvent(slot=1).SerializeToString()

# The rule that causes an event when no component does, if it is not the turn.
_RULES: Final = {
    **dict.fromkeys(("wonders_offered", "wonder_drafted"), "draft"),
    **dict.fromkeys(("structure_laid", "age_began", "starter_chosen", "divinity_revealed"), "new_age"),
    "extra_turn_lost": "new_age",
    **dict.fromkeys(("card_revealed", "token_taken"), "reveal"),
    "match_ended": "end",
}
_LARGEST_SECRET: Final = 254
_UNKEPT: Final = -1

# Events less their cause and their slot, which no text mentions and which would multiply them. The last byte of an
# event that has a slot is the place for it.
_public: Final = Pieces(1 << 14)
_witnessed: Final = Pieces(1 << 12)
_causes: Final = Pieces()


def write_event(out: BytesWriter, event: Event, witnessed: bool, expansion_bits: int, language: int) -> None:
    which = SLOT_ARGUMENTS[event.kind]
    slot = event.b if which == 1 else event.c if which == 2 else NONE
    in_slot = int(slot != NONE)
    b, c = in_slot if which == 1 else event.b, in_slot if which == 2 else event.c
    cause = _cause(event, expansion_bits, language)
    told = _told(event, witnessed, b, _with_secret(c, event.secret) if witnessed else c, in_slot, language)
    _EVENTS.begin(out, len(cause) + len(told))
    out.write(cause)
    out.write(told)
    if in_slot:
        out[len(out) - 1] = u8(slot)


def _cause(event: Event, expansion_bits: int, language: int) -> bytes:
    by_rule = event.cause == RULES
    key = (expansion_bits << 9 | (256 | event.kind if by_rule else event.cause)) << 1 | language
    piece = _causes.get(key)
    if piece is not None:
        return piece
    if by_rule:
        cause = named_cause("rule", _RULES.get(EVENT_IDS[event.kind], "turn"), language)
    else:
        cause = cause_message(event.cause, expansion_bits, language)
    return _causes.put(key, referee_pb2.Event(cause=cause))


def _told(event: Event, witnessed: bool, b: int, c: int, in_slot: int, language: int) -> bytes:
    if c == _UNKEPT:
        return _serialize(event, witnessed, in_slot, language)
    # A track position is the least that `a` or `b` can be. A mask of wonders is the most for `a`, a price for `c`.
    figures = (event.a + CAPITAL) << 26 | (b + CAPITAL) << 17 | c
    key = figures << 9 | event.kind << 3 | (event.actor & 3) << 1 | language
    kept = _witnessed if witnessed else _public
    piece = kept.get(key)
    return kept.keep(key, _serialize(event, witnessed, in_slot, language)) if piece is None else piece


def _with_secret(c: int, secret: tuple[int, ...]) -> int:
    """A flag and a short secret in 17 bits. Other secrets seldom come twice."""
    if c > 1 or len(secret) > 2 or any([number > _LARGEST_SECRET for number in secret]):
        return _UNKEPT
    for index, number in enumerate(secret):
        c |= number + 1 << 1 + 8 * index
    return c


def _serialize(event: Event, witnessed: bool, in_slot: int, language: int) -> bytes:
    kind = EVENT_IDS[event.kind]
    facts = event_facts(event, witnessed)
    out = BytesWriter()
    _TEXT.text(out, TEXTS[language].say("event", kind, wording_facts(facts)))
    _DETAILS.data(out, pb.DuelEvent(kind=_KINDS[event.kind], **facts).SerializeToString() + _ANY_SLOT * in_slot)
    return out.getvalue()
