"""Writes events."""

from typing import Final, final

from librt.strings import BytesWriter
from mypy_extensions import mypyc_attr

from turnkeeper.api.duel.facts import SLOT_ARGUMENTS, TEXTS, cause_message, event_facts, named_cause, wording_facts
from turnkeeper.api.wire import Field, close, spread, table_of
from turnkeeper.engine.events import Event
from turnkeeper.games.duel.causes import RULES
from turnkeeper.games.duel.components import CAPITAL, NONE
from turnkeeper.games.duel.events import EVENT_IDS
from turnkeeper.games.duel.layouts import MOST_SLOTS
from turnkeeper.v1 import duel_pb2 as pb
from turnkeeper.v1 import referee_pb2

_EVENTS: Final = Field(referee_pb2.Update, "events")
_DETAILS: Final = Field(referee_pb2.Event, "duel")
_SLOTS: Final = table_of(pb.DuelEvent, "slot", range(MOST_SLOTS))

# The rule that causes an event when no component does, if it is not the turn.
_RULES: Final = {
    **dict.fromkeys(("wonders_offered", "wonder_drafted"), "draft"),
    **dict.fromkeys(("structure_laid", "age_began", "starter_chosen", "divinity_revealed"), "new_age"),
    **dict.fromkeys(("card_revealed", "token_taken"), "reveal"),
    "match_ended": "end",
}
_MOST_KEPT: Final = 16384
_LARGEST_SECRET: Final = 254


@final
@mypyc_attr(acyclic=True)
class _Told:
    """An event less its slot, which no text mentions and which would multiply the events to keep."""

    def __init__(self, event: Event, witnessed: bool, expansion_bits: int, language: int) -> None:
        kind = EVENT_IDS[event.kind]
        facts = event_facts(event, witnessed)
        if event.cause == RULES:
            cause = named_cause("rule", _RULES.get(kind, "turn"), language)
        else:
            cause = cause_message(event.cause, expansion_bits, language)
        text = TEXTS[language].say("event", kind, wording_facts(facts))
        self.words: Final = referee_pb2.Event(text=text, cause=cause).SerializeToString()
        self.details: Final = pb.DuelEvent(kind=f"DUEL_EVENT_KIND_{kind.upper()}", **facts).SerializeToString()


_public: Final[dict[int, _Told]] = {}
_witnessed: Final[dict[int, _Told]] = {}


def write_event(out: BytesWriter, event: Event, witnessed: bool, expansion_bits: int, language: int) -> None:
    which = SLOT_ARGUMENTS[event.kind]
    slot = event.b if which == 1 else event.c if which == 2 else NONE
    told = _told(event, witnessed, 0 if which == 1 else event.b, 0 if which == 2 else event.c, expansion_bits, language)
    in_slot = b"" if slot == NONE else _SLOTS[slot]
    start = _EVENTS.open(out)
    out.write(told.words)
    _DETAILS.begin(out, len(told.details) + len(in_slot))
    out.write(told.details)
    out.write(in_slot)
    close(out, start)


def _told(event: Event, witnessed: bool, b: int, c: int, expansion_bits: int, language: int) -> _Told:
    if witnessed:
        # A short secret takes the place of `c`, which is unused. Other secrets seldom come twice.
        if c or len(event.secret) > 2 or any([number > _LARGEST_SECRET for number in event.secret]):
            return _Told(event, True, expansion_bits, language)
        for number in event.secret:
            c = c << 8 | number + 1
    # A track position is the least that `a` or `b` can be; a mask of wonders and a price are the most for `a` and `c`.
    figures = (event.a + CAPITAL) << 26 | (b + CAPITAL) << 17 | c
    key = figures << 19 | event.kind << 13 | event.cause << 5 | (event.actor & 3) << 3 | expansion_bits << 1 | language
    key = spread(key)
    kept = _witnessed if witnessed else _public
    told = kept.get(key)
    if told is None:
        if len(kept) >= (_MOST_KEPT // 4 if witnessed else _MOST_KEPT):
            kept.clear()
        told = kept[key] = _Told(event, witnessed, expansion_bits, language)
    return told
