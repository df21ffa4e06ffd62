"""The engine's numbers as facts: ids and figures, named like the fields of the messages that carry them."""

from collections.abc import Sequence
from typing import Final

from turnkeeper.engine.bits import members
from turnkeeper.engine.events import Event
from turnkeeper.engine.languages import LANGUAGES
from turnkeeper.games.duel.components.agora import CONSPIRACY_IDS, DECREE_IDS
from turnkeeper.games.duel.components.basics import (
    AGE_BACK,
    AGORA,
    BACK_IDS,
    COLOUR_IDS,
    MILITARY_TOKEN_COINS,
    MILITARY_TOKEN_POSITIONS,
    MYTHOLOGY_IDS,
    NONE,
    RESOURCE_IDS,
    SEAT_IDS,
    SENATOR_BACK,
    tally_of,
)
from turnkeeper.games.duel.components.cards import CARD_IDS, CARDS
from turnkeeper.games.duel.components.pantheon import DIVINITY_IDS, FIRST_OFFERING, OFFERING_IDS, TOKEN_IDS
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.wonders import WONDER_IDS
from turnkeeper.games.duel.model import frames, moves
from turnkeeper.games.duel.model.causes import CAUSES, MILITARY_TOKEN, PANTHEON_TOKEN
from turnkeeper.games.duel.model.events import EVENT_IDS
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.state import VICTORY_IDS
from turnkeeper.games.duel.rules.prices import CHAIN, total, trade_part
from turnkeeper.games.duel.texts.wording import Facts, Language
from turnkeeper.v1 import common_pb2

TEXTS: Final[list[Language]] = [Language(code) for code in LANGUAGES]

_AGORA_MILITARY_TOKENS: Final = ("remove_and_move_cube", "place_cube", "place_cube", "remove_and_move_cube")
_DECK_ENDS: Final = ("top", "bottom")
_SENATOR_IDS: Final = [card.id for card in CARDS if card.back == SENATOR_BACK]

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
SLOT_ARGUMENTS: Final[bytes] = bytes([fields.index("slot") if "slot" in fields else NONE for fields in _PUBLIC_FIELDS])

# The ids that each fact is chosen from. A plural fact is a mask, or, with a star, the rest of a secret.
_IDS: Final[dict[str, Sequence[str]]] = {
    "seat": SEAT_IDS,
    "other_seat": SEAT_IDS,
    "card": CARD_IDS,
    "own_card": CARD_IDS,
    "wonder": WONDER_IDS,
    "progress_token": PROGRESS_IDS,
    "ending": VICTORY_IDS,
    "decree": DECREE_IDS,
    "conspiracy": CONSPIRACY_IDS,
    "deck_end": _DECK_ENDS,
    "zone": ("board", "opposing_city", "box"),
    "mythology": MYTHOLOGY_IDS,
    "divinity": DIVINITY_IDS,
    "top_divinity": DIVINITY_IDS,
}
_PLURAL_IDS: Final[dict[str, Sequence[str]]] = {
    "cards": CARD_IDS,
    "wonders": WONDER_IDS,
    "progress_tokens": PROGRESS_IDS,
    "conspiracies": CONSPIRACY_IDS,
    "divinities": DIVINITY_IDS,
    "offering_tokens": OFFERING_IDS,
}
_COUNTED_FROM_ONE: Final = ("chamber", "from_chamber", "to_chamber", "space")

# For each verb, what its two arguments are. A slot is left to the caller.
_MOVE_FIELDS: Final = {
    "pass": "",
    "build": "",
    "discard": "",
    "build_wonder": "wonder",
    "draft": "wonder",
    "start": "seat",
    "take_progress": "progress_token",
    "build_card": "card",
    "destroy_card": "card",
    "steal_card": "card",
    "steal_wonder": "wonder",
    "place_cube": "to_chamber",
    "move_cube": "from_chamber to_chamber",
    "remove_cube": "from_chamber",
    "conspire": "",
    "keep": "conspiracy deck_end",
    "prepare": "conspiracy",
    "trigger": "conspiracy",
    "lock": "progress_token",
    "swap": "card own_card",
    "move_decree": "from_chamber to_chamber",
    "destroy_wonder": "wonder",
    "place_divinity": "divinity space",
    "activate": "divinity offering_tokens",
    "activate_and_order": "divinity top_divinity",
    "choose_deck": "mythology",
    "place_snake": "card",
    "unbuild": "wonder",
    "wonder_from_discard": "wonder card",
    "place_minerva": "position",
    "discard_token": "military_token",
    "apply_token": "military_token",
}


def ids_in(mask: int, ids: Sequence[str]) -> list[str]:
    return [ids[number] for number in members(mask)]


def resource_counts(tally: int) -> dict[str, int]:
    """The resources of a tally that it has any of."""
    counts = {resource: int(tally_of(tally, index)) for index, resource in enumerate(RESOURCE_IDS)}
    return {resource: units for resource, units in counts.items() if units}


def back_id(back: int, age: int) -> str:
    return f"age_{age}" if back == AGE_BACK else BACK_IDS[back]


def military_token_id(expansion_bits: int, token: int) -> str:
    return _AGORA_MILITARY_TOKENS[token] if expansion_bits & AGORA else f"lose_{MILITARY_TOKEN_COINS[token]}_coins"


def price_facts(price: int) -> Facts:
    return {"coins": int(total(price)), "trade": int(trade_part(price)), "chain": price == CHAIN}


def cause_message(cause: int, expansion_bits: int, language: int) -> common_pb2.Cause:
    """For a cause that is a component."""
    kind, component = CAUSES[cause]
    if kind == "military_token":
        component = military_token_id(expansion_bits, cause - MILITARY_TOKEN)
    elif kind == "pantheon_token":
        kind = _token_kind(cause - PANTHEON_TOKEN)
    return named_cause(kind, component, language)


def named_cause(kind: str, component: str, language: int) -> common_pb2.Cause:
    return common_pb2.Cause(kind=kind, id=component, text=TEXTS[language].name(kind, component))


def event_facts(event: Event, witnessed: bool) -> Facts:
    """All but the slot."""
    facts: Facts = {}
    _add(facts, "seat", event.actor)
    for field, number in zip(_PUBLIC_FIELDS[event.kind], (event.a, event.b, event.c), strict=False):
        if field != "slot":
            _add(facts, field, number)
    if witnessed:
        for index, field in enumerate(_SECRET_FIELDS[event.kind]):
            if field.startswith("*"):
                facts[field[1:]] = [_PLURAL_IDS[field[1:]][number] for number in event.secret[index:]]
            else:
                _add(facts, field, event.secret[index])
    return {fact: value for fact, value in facts.items() if value != []}


def move_facts(move: int) -> Facts:
    """All but the slot and its card."""
    verb = moves.verb_of(move)
    numbers = [moves.first_of(move), moves.second_of(move)]
    if verb is moves.SWAP:
        numbers = [moves.SWAPPABLE[index] for index in numbers]
    elif verb is moves.PLACE_MINERVA:
        numbers[0] = int(verb.firsts[numbers[0]])
    facts: Facts = {}
    for field, number in zip(_MOVE_FIELDS[verb.id].split(), numbers, strict=False):
        _add(facts, field, number)
    return facts


def frame_facts(frame: Frame) -> Facts:
    """What a prompt can say of a decision."""
    facts: Facts = {"seat": SEAT_IDS[frame.seat]}
    if frame.kind == frames.DESTROY_CARD:
        facts["colour"] = COLOUR_IDS[frame.arg]
    elif frame.kind == frames.SENATE_ACTION:
        facts["actions_left"] = frame.arg % 4
    elif frame.kind in (frames.PLACE_DIVINITY, frames.THEATER_DIVINITY):
        facts["mythology"] = MYTHOLOGY_IDS[frame.arg]
    elif frame.arg:
        facts["begun" if frame.kind == frames.TURN else "optional"] = True
    return facts


def wording_facts(facts: Facts) -> Facts:
    """The facts of a move or an event, with those that only choose its wording."""
    price = facts.get("price", {})
    extra = {
        "cost": price.get("coins"),
        "chain": price.get("chain"),
        "senator": facts.get("card") in _SENATOR_IDS,
        "top": facts.get("deck_end") == _DECK_ENDS[0],
    }
    return facts | {fact: value for fact, value in extra.items() if value}


def _token_kind(token: int) -> str:
    return "offering_token" if token >= FIRST_OFFERING else "mythology_token"


def _add(facts: Facts, field: str, number: int) -> None:
    """Adds a fact, unless the number stands for none."""
    if field in _PLURAL_IDS:
        if number:
            facts[field] = ids_in(number, _PLURAL_IDS[field])
    elif field in _IDS or field in _COUNTED_FROM_ONE:
        if number != NONE:
            facts[field] = _IDS[field][number] if field in _IDS else number + 1
    elif field == "price":
        facts[field] = price_facts(number)
    elif field == "military_token":
        facts["position"] = MILITARY_TOKEN_POSITIONS[number]
    elif field == "token":
        facts[_token_kind(number)] = TOKEN_IDS[number]
    elif field == "extra_turn":
        if number:
            facts[field] = True
    elif number or field != "astarte_coins":
        facts[field] = number
