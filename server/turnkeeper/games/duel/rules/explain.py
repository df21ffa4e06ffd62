"""Why a move is not offered, from what the deciding seat knows."""

from typing import Final

from turnkeeper.engine.bits import has, members
from turnkeeper.engine.errors import quoted
from turnkeeper.engine.game import SeatIndex
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.kinds import KIND_IDS
from turnkeeper.games.duel.components.wonders import WONDER_IDS
from turnkeeper.games.duel.model import moves
from turnkeeper.games.duel.model.city import City
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.price import Price, total
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.prices import card_price, wonder_price

# The words that start the id of a move with a card of the structure, and how many words such an id has.
_CARD_MOVES: Final = {verb.word: 2 if len(verb.firsts) == 1 else 3 for verb in moves.VERBS if verb.on_slot}


def explain(state: DuelState, move_id: str) -> str:
    """See `State.explain`."""
    frame = state.stack[-1]
    head, _, slot = move_id.partition("@")
    words = head.split(":")
    reason = _why_not_in_turn(state, frame, words, slot) if frame.kind == kinds.TURN else _ask_expansions(state, words)
    if reason:
        return reason
    word = move_id.partition(":")[0]
    if word == "pass" and not frame.may_pass:
        return "this decision cannot be declined"
    if any([verb.word == word for verb in moves.VERBS]):
        return f"it is not among the options of this decision, {KIND_IDS[frame.kind]}"
    return ""


def too_dear(name: str, price: Price, city: City) -> str:
    """The reason for refusing a purchase; empty if it is affordable."""
    coins = int(total(price))
    if coins <= city.funds():
        return ""
    return f"{name} costs {coins} coin{'' if coins == 1 else 's'}; you have {city.funds()}"


def _ask_expansions(state: DuelState, words: list[str]) -> str:
    return "".join([expansion.explain(state, state.stack[-1], words) for expansion in state.variant.expansions])


def _why_not_in_turn(state: DuelState, turn: Frame, words: list[str], slot: str) -> str:
    if words[0] == "pass":
        return "a turn cannot be passed, but a card can always be discarded"
    if words[0] not in _CARD_MOVES:
        return _ask_expansions(state, words)
    if len(words) != _CARD_MOVES[words[0]]:
        return ""
    reason = _why_out_of_reach(state, words[-1], slot) or _why_not_built(state, turn.seat, words)
    return reason or _ask_expansions(state, words)


def _why_out_of_reach(state: DuelState, card_id: str, named_slot: str) -> str:
    if card_id not in CARD_IDS:
        return f"there is no card {quoted(card_id)}"
    structure = state.structure
    slots = [slot for slot in members(structure.present) if structure.shown(slot) == CARD_IDS.index(card_id)]
    if not slots:
        return f"{card_id} is not face up in the structure"
    meant = [slot for slot in slots if named_slot in ("", str(slot))]
    if not meant:
        return f"{card_id} is in slot {' and '.join([str(slot) for slot in slots])}"
    return "" if any([has(structure.accessible, slot) for slot in meant]) else f"{card_id} is still covered"


def _why_not_built(state: DuelState, seat: SeatIndex, words: list[str]) -> str:
    city = state.cities[seat]
    name = words[1]
    if words[0] == moves.BUILD.word:
        return too_dear(name, card_price(state, seat, CARD_IDS.index(name)), city)
    if words[0] != moves.BUILD_WONDER.word:
        return ""
    if name not in WONDER_IDS:
        return f"there is no wonder {quoted(name)}"
    wonder = WONDER_IDS.index(name)
    if not has(city.unbuilt, wonder):
        return f"{name} is already built" if has(city.built, wonder) else f"{name} is not one of your wonders"
    return too_dear(name, wonder_price(state, seat, wonder), city)
