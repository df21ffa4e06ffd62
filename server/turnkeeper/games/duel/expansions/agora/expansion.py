"""Where Agora meets the base rules."""

from typing import Final, final

from librt.strings import BytesWriter

from turnkeeper.engine.bits import lowest, without_lowest
from turnkeeper.engine.events import Viewer
from turnkeeper.engine.features import Features
from turnkeeper.engine.game import Move, SeatIndex
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.agora import (
    AGORA_MILITARY_TOKENS,
    ALL_CHAMBERS,
    CHAMBER_POINTS,
    CHAMBERS,
    DISCOUNT_DECREES,
    INCOME_DECREES,
    SENATOR_PRICE,
    SENATORS_PER_AGE,
)
from turnkeeper.games.duel.components.cards import CardSpec
from turnkeeper.games.duel.components.layouts import AGORA_LAYOUTS
from turnkeeper.games.duel.components.numbers import NONE, Colour
from turnkeeper.games.duel.components.progress import CORRUPTION
from turnkeeper.games.duel.components.symbols import SENATOR_BACK, SENATORS
from turnkeeper.games.duel.components.tallies import count_in
from turnkeeper.games.duel.expansions.agora import conspiracy_effects, conspiring, senate
from turnkeeper.games.duel.expansions.agora.conspiring import can_trigger, prepare, trigger
from turnkeeper.games.duel.expansions.agora.explain import explain_agora
from turnkeeper.games.duel.expansions.agora.observation import observe_agora
from turnkeeper.games.duel.expansions.agora.positions.checks import check_agora
from turnkeeper.games.duel.expansions.agora.positions.deal_rest import deal_rest_of_agora
from turnkeeper.games.duel.expansions.agora.sample import resample_agora
from turnkeeper.games.duel.expansions.agora.state import AgoraState, agora_of
from turnkeeper.games.duel.expansions.agora.view import write_known_of_agora
from turnkeeper.games.duel.model import causes, moves
from turnkeeper.games.duel.model.expansion import Expansion, Variant
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.price import FREE, Price, make_price, total, trade_part
from turnkeeper.games.duel.model.results import CATEGORY_IDS
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.coins import gain
from turnkeeper.games.duel.rules.opening import shuffled
from turnkeeper.games.duel.rules.prices import trade_cost

_SENATE: Final = CATEGORY_IDS.index("senate")


@final
class Agora(Expansion):
    def configure(self, variant: Variant) -> None:
        variant.add_steps(senate.STEPS | conspiring.STEPS | conspiracy_effects.STEPS)
        variant.lays_out_before_draft = True
        variant.takes_covered_cards = True
        variant.categories.append(_SENATE)
        variant.layouts = AGORA_LAYOUTS
        variant.ageless_cards = variant.cards_with_back(SENATOR_BACK)
        variant.ageless_per_age = SENATORS_PER_AGE
        variant.military_tokens = AGORA_MILITARY_TOKENS
        variant.removed_cards_built += 1  # By Treason.

    def new_part(self) -> AgoraState:
        return AgoraState()

    def deal(self, state: DuelState) -> None:
        agora = agora_of(state)
        agora.decrees = bytes(shuffled(state, "decrees", state.variant.decrees)[:CHAMBERS])
        agora.deck = bytes(shuffled(state, "conspiracies", state.variant.conspiracies))

    def deal_left_out(self, state: DuelState) -> None:
        deal_rest_of_agora(state)

    def resample(self, sample: DuelState, real: DuelState, viewer: Viewer) -> None:
        resample_agora(sample, real, viewer)

    def write_known(self, out: BytesWriter, state: DuelState, seat: SeatIndex) -> None:
        write_known_of_agora(out, state, seat)

    def observe(self, state: DuelState, seat: SeatIndex, out: Features) -> None:
        observe_agora(state, seat, out)

    def check(self, state: DuelState, added_frames: int) -> None:
        check_agora(state, added_frames)

    def explain(self, state: DuelState, frame: Frame, words: list[str]) -> str:
        return explain_agora(state, frame, words)

    def add_turn_moves(self, state: DuelState, turn: Frame, found: list[Move]) -> None:
        for held in agora_of(state).hands[turn.seat]:
            if held.triggered:
                continue
            if held.tucked == NONE:
                moves.PREPARE.offer(found, held.conspiracy, state.structure.accessible)
            elif not turn.begun and can_trigger(state, turn.seat, held.conspiracy):
                found.append(moves.TRIGGER.move(held.conspiracy))

    def play_turn_move(self, state: DuelState, seat: SeatIndex, move: Move) -> None:
        verb = moves.verb_of(move)
        if verb is moves.PREPARE:
            prepare(state, seat, moves.first_of(move), moves.second_of(move))
        elif verb is moves.TRIGGER:
            state.stack[-1] = Frame(kinds.TURN, seat, causes.RULES, kinds.BEGUN)  # The main action follows (D13.4).
            trigger(state, seat, moves.first_of(move), causes.RULES)

    def card_price(self, state: DuelState, seat: SeatIndex, card: CardSpec, price: Price) -> Price:
        buyer = state.cities[seat]
        if card.back == SENATOR_BACK:  # The more senators a city has, the dearer the next (D11.1).
            return FREE if buyer.has(CORRUPTION) else make_price(SENATOR_PRICE * buyer.count(SENATORS), 0)
        if not price or not agora_of(state).held(seat) & DISCOUNT_DECREES[card.colour]:
            return price
        # The decree waives one unit or all the printed coins, whichever saves more; on a tie, the coins (D6.7).
        waived = count_in(buyer.waivers, card.colour) + 1
        less_a_unit = make_price(card.coin_cost, trade_cost(buyer, state.cities[1 - seat], card.cost, waived))
        if card.coin_cost and trade_part(price) <= total(less_a_unit):
            return make_price(0, trade_part(price))
        return less_a_unit

    def on_build(self, state: DuelState, colour: Colour) -> None:
        agora = agora_of(state)
        for seat in range(2):
            decrees = agora.held(seat) & INCOME_DECREES[colour]
            while decrees:  # Each pays as many coins as the number of the age (D12.2).
                gain(state, seat, state.age, causes.DECREE[lowest(decrees)])
                decrees = without_lowest(decrees)

    def political_victor(self, state: DuelState) -> SeatIndex:
        agora = agora_of(state)
        return 0 if agora.controlled(0) == ALL_CHAMBERS else 1 if agora.controlled(1) == ALL_CHAMBERS else NONE

    def add_points(self, state: DuelState, seat: SeatIndex, points: list[int]) -> None:
        chambers = agora_of(state).controlled(seat)
        while chambers:
            points[_SENATE] += CHAMBER_POINTS[lowest(chambers)]
            chambers = without_lowest(chambers)
