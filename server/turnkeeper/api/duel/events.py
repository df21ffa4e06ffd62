"""Writes events."""

from typing import Final

from librt.strings import BytesWriter
from mypy_extensions import u8

from turnkeeper.api.duel.causes import event_cause
from turnkeeper.api.duel.facts import PLURAL_IDS, add_fact, wording_facts
from turnkeeper.api.wire.cache import Cache
from turnkeeper.api.wire.fields import Field, serialized
from turnkeeper.engine.events import Event
from turnkeeper.engine.languages import LANGUAGES, Language
from turnkeeper.games.duel.components.board import CAPITAL
from turnkeeper.games.duel.components.numbers import NONE, SEAT_IDS, Expansions
from turnkeeper.games.duel.model.events import EVENT_IDS
from turnkeeper.games.duel.model.price import CHAIN
from turnkeeper.games.duel.texts.wording import WORDINGS, Facts
from turnkeeper.v1 import duel_pb2 as pb
from turnkeeper.v1 import referee_pb2

_EVENTS: Final = Field(referee_pb2.Update, "events")
_TEXT: Final = Field(referee_pb2.Event, "text")
_DETAILS: Final = Field(referee_pb2.Event, "duel")
_KINDS: Final = [f"DUEL_EVENT_KIND_{kind.upper()}" for kind in EVENT_IDS]
_ANY_SLOT: Final = serialized(pb.DuelEvent(slot=1))

# For each kind of event, what `a`, `b` and `c` are; then, after a bar, its secret.
_EVENT_FIELDS: Final = {
    "wonders_offered": "wonders",
    "wonder_drafted": "wonder",
    "structure_laid": "age",
    "age_began": "age",
    "starter_chosen": "other_seat",
    "turn_began": "extra_turn",
    "card_revealed": "card slot",
    "card_built": "card slot price",
    "card_discarded": "card slot",
    "wonder_built": "wonder card slot",
    "wonder_retired": "wonder",
    "coins_paid": "coins astarte_coins",
    "coins_gained": "coins",
    "coins_lost": "coins",
    "pawn_moved": "from_position position",
    "military_token_taken": "military_token",
    "progress_gained": "progress_token",
    "box_seen": "count | *progress_tokens",
    "card_destroyed": "card",
    "card_stolen": "card",
    "wonder_stolen": "wonder",
    "match_ended": "ending",
    "cube_placed": "chamber",
    "cube_moved": "from_chamber chamber",
    "cube_removed": "chamber",
    "control_changed": "chamber",
    "decree_revealed": "decree chamber",
    "decree_moved": "from_chamber chamber decree",
    "conspiracies_drawn": "count | *conspiracies",
    "conspiracy_kept": "index | conspiracy",
    "conspiracy_returned": "deck_end | conspiracy",
    "conspiracy_prepared": "index card slot | conspiracy",
    "conspiracy_triggered": "conspiracy index",
    "removed_cards_seen": "count | *cards",
    "progress_locked": "progress_token zone | progress_token",
    "cards_swapped": "card own_card",
    "wonder_destroyed": "wonder card",
    "token_taken": "token slot",
    "divinities_seen": "count | progress_tokens *divinities",
    "divinity_placed": "mythology space | divinity",
    "divinity_revealed": "divinity space",
    "enki_tokens_drawn": "progress_tokens",
    "divinity_activated": "divinity space offering_tokens",
    "deck_chosen": "mythology",
    "snake_placed": "card",
    "snake_lost": "card",
    "wonder_unbuilt": "wonder card other_seat",
    "minerva_placed": "position",
    "pawn_blocked": "position",
    "military_token_discarded": "military_token",
    "extra_turn_granted": "",
    "extra_turn_lost": "",
    "astarte_coins_gained": "astarte_coins",
    "progress_returned": "progress_token",
}
_PUBLIC_FIELDS: Final = [_EVENT_FIELDS[kind].partition("|")[0].split() for kind in EVENT_IDS]
_SECRET_FIELDS: Final = [_EVENT_FIELDS[kind].partition("|")[2].split() for kind in EVENT_IDS]
# For each kind of event, which of `a`, `b` and `c` is its slot, or NONE.
_SLOT_ARGUMENTS: Final[bytes] = bytes([fields.index("slot") if "slot" in fields else NONE for fields in _PUBLIC_FIELDS])

# Events are kept without their cause and their slot, which no text mentions and which would multiply them. The last
# byte of an event that has a slot is the place for it.
_FIGURES: Final = range(-CAPITAL, NONE + 1)  # A place on the track, a component, a count, or NONE.
_NO_ACTOR: Final[int] = len(SEAT_IDS)
_PUBLIC: Final = Cache[bytes](
    1 << 14,
    kind=len(EVENT_IDS),
    actor=_NO_ACTOR + 1,
    figure_or_set=range(-CAPITAL, 1 << 24),
    figure=_FIGURES,
    figure_or_price=CHAIN + 1,
    language=len(LANGUAGES),
)
_SHORT_SECRET: Final = 2  # Longer secrets seldom come twice, and are not kept.
_NO_SECRET: Final = -1
_WITNESSED: Final = Cache[bytes](
    1 << 12,
    kind=len(EVENT_IDS),
    actor=len(SEAT_IDS),
    a=_FIGURES,
    b=_FIGURES,
    c=2,
    first_secret=range(_NO_SECRET, 1 << 24),
    second_secret=_FIGURES,
    language=len(LANGUAGES),
)


def write_event(out: BytesWriter, event: Event, witnessed: bool, expansions: Expansions, language: Language) -> None:
    which = _SLOT_ARGUMENTS[event.kind]
    slot = event.b if which == 1 else event.c if which == 2 else NONE
    in_slot = int(slot != NONE)
    b, c = in_slot if which == 1 else event.b, in_slot if which == 2 else event.c
    cause = event_cause(event, expansions, language)
    told = _with_secret(event, b, c, in_slot, language) if witnessed else _in_public(event, b, c, in_slot, language)
    _EVENTS.begin(out, len(cause) + len(told))
    out.write(cause)
    out.write(told)
    if in_slot:
        out[len(out) - 1] = u8(slot)


def _in_public(event: Event, b: int, c: int, in_slot: int, language: Language) -> bytes:
    key = _PUBLIC.key(event.kind, _NO_ACTOR if event.actor == NONE else event.actor, event.a, b, c, language)
    piece = _PUBLIC.get(key)
    return _PUBLIC.keep(key, _serialize(event, False, in_slot, language)) if piece is None else piece


def _with_secret(event: Event, b: int, c: int, in_slot: int, language: Language) -> bytes:
    secret = event.secret
    if len(secret) > _SHORT_SECRET:
        return _serialize(event, True, in_slot, language)
    first = secret[0] if len(secret) > 0 else _NO_SECRET
    second = secret[1] if len(secret) > 1 else _NO_SECRET
    key = _WITNESSED.key(event.kind, event.actor, event.a, b, c, first, second, language)
    piece = _WITNESSED.get(key)
    return _WITNESSED.keep(key, _serialize(event, True, in_slot, language)) if piece is None else piece


def _serialize(event: Event, witnessed: bool, in_slot: int, language: Language) -> bytes:
    facts = _event_facts(event, witnessed)
    out = BytesWriter()
    _TEXT.text(out, WORDINGS[language].say("event", EVENT_IDS[event.kind], wording_facts(facts)))
    _DETAILS.data(out, serialized(pb.DuelEvent(kind=_KINDS[event.kind], **facts)) + _ANY_SLOT * in_slot)
    return out.getvalue()


def _event_facts(event: Event, witnessed: bool) -> Facts:
    """All but the slot."""
    facts: Facts = {}
    add_fact(facts, "seat", event.actor)
    for field, number in zip(_PUBLIC_FIELDS[event.kind], (event.a, event.b, event.c), strict=False):
        if field != "slot":
            add_fact(facts, field, number)
    if witnessed:
        for index, field in enumerate(_SECRET_FIELDS[event.kind]):
            if field.startswith("*"):
                facts[field[1:]] = [PLURAL_IDS[field[1:]][number] for number in event.secret[index:]]
            else:
                add_fact(facts, field, event.secret[index])
    return {fact: value for fact, value in facts.items() if value != []}
