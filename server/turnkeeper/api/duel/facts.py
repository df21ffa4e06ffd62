"""The engine's numbers as facts: ids and figures, named like the fields of the messages that carry them."""

from collections.abc import Sequence
from typing import Final

from turnkeeper.api.wire.cache import Cache
from turnkeeper.engine.bits import Mask, members
from turnkeeper.engine.languages import LANGUAGES
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.agora import CONSPIRACY_IDS, DECREE_IDS
from turnkeeper.games.duel.components.board import MILITARY_TOKEN_POSITIONS
from turnkeeper.games.duel.components.cards import CARD_IDS, CARDS
from turnkeeper.games.duel.components.kinds import KINDS
from turnkeeper.games.duel.components.numbers import NONE, SEAT_IDS, Age
from turnkeeper.games.duel.components.pantheon import DIVINITY_IDS, OFFERING_IDS, TOKEN_IDS, TOKEN_MYTHOLOGY
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.symbols import (
    AGE_BACK,
    BACK_IDS,
    COLOUR_IDS,
    MYTHOLOGY_IDS,
    RESOURCE_IDS,
    SENATOR_BACK,
)
from turnkeeper.games.duel.components.tallies import Tally, count_in
from turnkeeper.games.duel.components.wonders import WONDER_IDS
from turnkeeper.games.duel.expansions.agora.conspiracy_effects import FROM_BOARD, FROM_BOX, FROM_OPPONENT
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.price import CHAIN, Price, total, trade_part
from turnkeeper.games.duel.model.results import VICTORY_IDS
from turnkeeper.games.duel.texts.wording import Facts

# The zones that can differ between the moves of one decision.
ZONE_IDS: Final = ("", "own_city", "opposing_city", "board", "box", "pantheon")
NO_ZONE: Final = 0
OWN_CITY: Final = 1
OPPOSING_CITY: Final = 2
BOARD: Final = 3
BOX: Final = 4
IN_PANTHEON: Final = 5
LOCK_ZONES: Final[dict[int, int]] = {FROM_BOARD: BOARD, FROM_OPPONENT: OPPOSING_CITY, FROM_BOX: BOX}

_DECK_ENDS: Final = ("top", "bottom")
_SENATOR_IDS: Final = [card.id for card in CARDS if card.back == SENATOR_BACK]

# The ids that each fact is chosen from. A plural fact is a set, or, with a star, the rest of a secret.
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
    "mythology": MYTHOLOGY_IDS,
    "divinity": DIVINITY_IDS,
    "top_divinity": DIVINITY_IDS,
}
PLURAL_IDS: Final[dict[str, Sequence[str]]] = {
    "cards": CARD_IDS,
    "wonders": WONDER_IDS,
    "progress_tokens": PROGRESS_IDS,
    "conspiracies": CONSPIRACY_IDS,
    "divinities": DIVINITY_IDS,
    "offering_tokens": OFFERING_IDS,
}
_COUNTED_FROM_ONE: Final = ("chamber", "from_chamber", "to_chamber", "space")


def ids_in(mask: Mask, ids: Sequence[str]) -> list[str]:
    return [ids[number] for number in members(mask)]


def resource_counts(tally: Tally) -> dict[str, int]:
    """The resources of a tally that it has any of."""
    counts = {resource: int(count_in(tally, index)) for index, resource in enumerate(RESOURCE_IDS)}
    return {resource: units for resource, units in counts.items() if units}


def back_id(back: int, age: Age) -> str:
    return f"age_{age}" if back == AGE_BACK else BACK_IDS[back]


def price_facts(price: Price) -> Facts:
    return {"coins": int(total(price)), "trade": int(trade_part(price)), "chain": price == CHAIN}


def frame_cache() -> Cache[bytes]:
    """For something that follows from a frame's facts, by its kind, argument and seat and the language."""
    args = max([max(kind.args) for kind in KINDS]) + 1
    return Cache[bytes](kind=len(KINDS), arg=args, seat=len(SEAT_IDS), language=len(LANGUAGES))


def frame_facts(frame: Frame) -> Facts:
    """What a prompt can say of a decision."""
    facts: Facts = {"seat": SEAT_IDS[frame.seat]}
    if frame.kind == kinds.DESTROY_CARD:
        facts["colour"] = COLOUR_IDS[frame.colour]
    elif frame.kind == kinds.SENATE_ACTION:
        facts["actions_left"] = frame.actions_left
    elif frame.kind in (kinds.PLACE_DIVINITY, kinds.THEATER_DIVINITY):
        facts["mythology"] = MYTHOLOGY_IDS[frame.mythology]
    elif frame.kind == kinds.TURN and frame.begun:
        facts["begun"] = True
    if frame.may_pass:
        facts["optional"] = True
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


def token_type(token: int) -> str:
    return "offering_token" if TOKEN_MYTHOLOGY[token] == NONE else "mythology_token"


def add_fact(facts: Facts, field: str, number: int) -> None:
    """Adds a fact, unless the number stands for none."""
    if field in PLURAL_IDS:
        if number:
            facts[field] = ids_in(number, PLURAL_IDS[field])
    elif field in _IDS or field in _COUNTED_FROM_ONE:
        if number != NONE:
            facts[field] = _IDS[field][number] if field in _IDS else number + 1
    elif field == "price":
        facts[field] = price_facts(number)
    elif field == "zone":
        facts[field] = ZONE_IDS[LOCK_ZONES[number]]
    elif field == "military_token":
        facts["position"] = MILITARY_TOKEN_POSITIONS[number]
    elif field == "token":
        facts[token_type(number)] = TOKEN_IDS[number]
    elif field == "extra_turn":
        if number:
            facts[field] = True
    elif number or field != "astarte_coins":
        facts[field] = number
