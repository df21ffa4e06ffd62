"""A turn's main action (D5)."""

from typing import Final, final

from turnkeeper.engine.bits import lowest, without_lowest
from turnkeeper.engine.game import Move, SeatIndex
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.model import causes, moves
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.price import FREE, Price, total
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.model.steps import Step
from turnkeeper.games.duel.rules.building import build_card, build_wonder, discard_slot
from turnkeeper.games.duel.rules.coins import gain
from turnkeeper.games.duel.rules.prices import card_price, discard_value, wonder_price


def move_price(state: DuelState, seat: SeatIndex, move: Move) -> Price:
    """The price of a move that is on offer. Only those of a turn cost anything."""
    if state.stack[-1].kind != kinds.TURN:
        return FREE
    verb = moves.verb_of(move)
    if verb is moves.BUILD:
        return card_price(state, seat, state.structure.cards[moves.second_of(move)])
    if verb is moves.BUILD_WONDER:
        return wonder_price(state, seat, moves.first_of(move))
    price: Price = FREE
    for expansion in state.variant.expansions:
        price += expansion.turn_move_price(state, seat, move)
    return price


@final
class Turn(Step):
    def start(self, state: DuelState, frame: Frame) -> bool:
        if state.structure.present:
            return True
        state.push(kinds.END_TURN, frame.seat)  # A conspiracy has emptied the structure (D15.4).
        return False

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        seat = frame.seat
        city = state.cities[seat]
        funds = city.funds()
        structure = state.structure
        found: list[Move] = []
        slots = structure.accessible
        while slots:
            slot = lowest(slots)
            slots = without_lowest(slots)
            if total(card_price(state, seat, structure.cards[slot])) <= funds:
                found.append(moves.BUILD.move(0, slot))
        moves.DISCARD.offer(found, 0, structure.accessible)
        wonders = city.unbuilt
        while wonders:
            wonder = lowest(wonders)
            wonders = without_lowest(wonders)
            if total(wonder_price(state, seat, wonder)) <= funds:
                moves.BUILD_WONDER.offer(found, wonder, structure.accessible)
        for expansion in state.variant.expansions:
            expansion.add_turn_moves(state, frame, found)
        return found

    def default(self, state: DuelState, frame: Frame) -> Move:
        return moves.DISCARD.move(0, lowest(state.structure.accessible))

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        seat = frame.seat
        verb = moves.verb_of(move)
        slot = moves.second_of(move)
        state.push(kinds.END_TURN, seat)
        if verb is moves.BUILD:
            card = state.structure.take(slot)
            build_card(state, seat, card, slot, card_price(state, seat, card), causes.RULES)
        elif verb is moves.DISCARD:
            discard_slot(state, seat, slot, causes.RULES)
            gain(state, seat, discard_value(state.cities[seat]), causes.RULES)
        elif verb is moves.BUILD_WONDER:
            wonder = moves.first_of(move)
            price = wonder_price(state, seat, wonder)
            build_wonder(state, seat, wonder, state.structure.take(slot), slot, price, causes.RULES)
        else:
            for expansion in state.variant.expansions:
                expansion.play_turn_move(state, seat, move)


STEPS: Final[dict[int, Step]] = {kinds.TURN: Turn()}
