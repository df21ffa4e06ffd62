"""A turn's main action (D5)."""

from typing import Final, final

from turnkeeper.engine.bits import lowest, members
from turnkeeper.engine.errors import quoted
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.wonders import WONDER_IDS
from turnkeeper.games.duel.model import causes, frames, moves
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.model.steps import Step
from turnkeeper.games.duel.rules.building import build_card, build_wonder, discard_slot
from turnkeeper.games.duel.rules.coins import gain, too_dear
from turnkeeper.games.duel.rules.prices import card_price, discard_value, total, wonder_price

# The words that start the id of a move with a card of the structure, and how many words such an id has.
_CARD_MOVES: Final = {verb.word: 2 if len(verb.firsts) == 1 else 3 for verb in moves.VERBS if verb.on_slot}


def move_price(state: DuelState, seat: int, move: int) -> int:
    """The price (see `prices`) of a move that is on offer. Only those of a turn cost anything."""
    if state.stack[-1].kind != frames.TURN:
        return 0
    verb = moves.verb_of(move)
    if verb is moves.BUILD:
        return int(card_price(state, seat, state.structure.cards[moves.second_of(move)]))
    if verb is moves.BUILD_WONDER:
        return int(wonder_price(state, seat, moves.first_of(move)))
    price = 0
    for expansion in state.variant.expansions:
        price += expansion.turn_move_price(state, seat, move)
    return price


@final
class Turn(Step):
    def start(self, state: DuelState, frame: Frame) -> bool:
        if state.structure.present:
            return True
        state.push(frames.END_TURN, frame.seat)  # D15.4
        return False

    def options(self, state: DuelState, frame: Frame) -> list[int]:
        seat = frame.seat
        city = state.cities[seat]
        funds = city.funds()
        structure = state.structure
        found: list[int] = []
        slots = structure.accessible
        while slots:
            slot = lowest(slots)
            slots &= slots - 1
            if total(card_price(state, seat, structure.cards[slot])) <= funds:
                found.append(moves.BUILD.move(0, slot))
        moves.DISCARD.offer(found, 0, structure.accessible)
        wonders = city.unbuilt
        while wonders:
            wonder = lowest(wonders)
            wonders &= wonders - 1
            if total(wonder_price(state, seat, wonder)) <= funds:
                moves.BUILD_WONDER.offer(found, wonder, structure.accessible)
        for expansion in state.variant.expansions:
            expansion.add_turn_moves(state, frame, found)
        return found

    def default(self, state: DuelState, frame: Frame) -> int:
        return moves.DISCARD.move(0, lowest(state.structure.accessible))

    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
        seat = frame.seat
        verb = moves.verb_of(move)
        slot = moves.second_of(move)
        state.push(frames.END_TURN, seat)
        if verb is moves.BUILD:
            card = state.structure.take(slot)
            build_card(state, seat, card, slot, int(card_price(state, seat, card)), causes.RULES)
        elif verb is moves.DISCARD:
            discard_slot(state, seat, slot, causes.RULES)
            gain(state, seat, discard_value(state.cities[seat]), causes.RULES)
        elif verb is moves.BUILD_WONDER:
            wonder = moves.first_of(move)
            price = int(wonder_price(state, seat, wonder))
            build_wonder(state, seat, wonder, state.structure.take(slot), slot, price, causes.RULES)
        else:
            for expansion in state.variant.expansions:
                expansion.play_turn_move(state, seat, move)

    def explain(self, state: DuelState, frame: Frame, move_id: str) -> str:
        head, _, slot = move_id.partition("@")
        words = head.split(":")
        if words[0] == "pass":
            return "a turn cannot be passed, but a card can always be discarded"
        if words[0] in _CARD_MOVES:
            if len(words) != _CARD_MOVES[words[0]]:
                return ""
            reason = _why_out_of_reach(state, words[-1], slot) or _why_not_built(state, frame.seat, words)
            if reason:
                return reason
        return "".join([expansion.explain_turn_move(state, frame, words) for expansion in state.variant.expansions])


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
    return "" if any([structure.accessible >> slot & 1 for slot in meant]) else f"{card_id} is still covered"


def _why_not_built(state: DuelState, seat: int, words: list[str]) -> str:
    city = state.cities[seat]
    name = words[1]
    if words[0] == moves.BUILD.word:
        return too_dear(name, int(card_price(state, seat, CARD_IDS.index(name))), city)
    if words[0] != moves.BUILD_WONDER.word:
        return ""
    if name not in WONDER_IDS:
        return f"there is no wonder {quoted(name)}"
    wonder = WONDER_IDS.index(name)
    if not city.unbuilt >> wonder & 1:
        return f"{name} is already built" if city.built >> wonder & 1 else f"{name} is not one of your wonders"
    return too_dear(name, int(wonder_price(state, seat, wonder)), city)


STEPS: Final[dict[int, Step]] = {frames.TURN: Turn()}
