"""Where Agora meets the base rules."""

from typing import Final, final

from librt.strings import BytesWriter
from mypy_extensions import i64

from turnkeeper.engine.bits import lowest
from turnkeeper.games.duel.components.agora import (
    CHAMBER_POINTS,
    CHAMBERS,
    CONSPIRACY_IDS,
    DECREE_IDS,
    DISCOUNT_DECREES,
    INCOME_DECREES,
    MILITARY_TOKEN_EFFECTS,
    SENATORS_PER_AGE,
)
from turnkeeper.games.duel.components.basics import NONE, SENATOR_BACK, SENATORS, Card
from turnkeeper.games.duel.components.layouts import AGORA_LAYOUTS
from turnkeeper.games.duel.components.progress import CORRUPTION
from turnkeeper.games.duel.expansions.agora import conspiracy_effects, conspiring, senate
from turnkeeper.games.duel.expansions.agora.conspiring import can_trigger, prepare, trigger
from turnkeeper.games.duel.expansions.agora.positions.checks import check_agora
from turnkeeper.games.duel.expansions.agora.positions.deal_rest import deal_rest_of_agora
from turnkeeper.games.duel.expansions.agora.sample import resample_agora
from turnkeeper.games.duel.expansions.agora.senate import ALL_CHAMBERS
from turnkeeper.games.duel.expansions.agora.state import AgoraState, agora_of
from turnkeeper.games.duel.expansions.agora.view import write_known_of_agora
from turnkeeper.games.duel.model import causes, frames, moves
from turnkeeper.games.duel.model.expansion import Expansion
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.state import CATEGORY_IDS, DuelState, Variant, cards_with_back
from turnkeeper.games.duel.rules.coins import gain
from turnkeeper.games.duel.rules.opening import shuffled
from turnkeeper.games.duel.rules.prices import make_price, total, trade, trade_part

_SENATE: Final = CATEGORY_IDS.index("senate")


@final
class Agora(Expansion):
    def configure(self, variant: Variant) -> None:
        variant.add_steps(senate.STEPS | conspiring.STEPS | conspiracy_effects.STEPS)
        variant.categories.append(_SENATE)
        variant.layouts = AGORA_LAYOUTS
        variant.ageless_cards = cards_with_back(SENATOR_BACK)
        variant.ageless_per_age = SENATORS_PER_AGE
        variant.military_effects = MILITARY_TOKEN_EFFECTS
        variant.fewest_removed -= 1  # Treason builds one.

    def new_part(self) -> AgoraState:
        return AgoraState()

    def deal(self, state: DuelState) -> None:
        agora = agora_of(state)
        agora.decrees = bytes(shuffled(state, "decrees", list(range(len(DECREE_IDS))))[:CHAMBERS])
        agora.deck = bytes(shuffled(state, "conspiracies", list(range(len(CONSPIRACY_IDS)))))

    def deal_left_out(self, state: DuelState) -> None:
        deal_rest_of_agora(state)

    def resample(self, sample: DuelState, real: DuelState, viewer: int) -> None:
        resample_agora(sample, real, viewer)

    def write_known(self, out: BytesWriter, state: DuelState, seat: int) -> None:
        write_known_of_agora(out, state, seat)

    def check(self, state: DuelState) -> None:
        check_agora(state)

    def add_turn_moves(self, state: DuelState, turn: Frame, found: list[int]) -> None:
        for held in agora_of(state).hands[turn.seat]:
            if held.triggered:
                continue
            if held.tucked == NONE:
                moves.PREPARE.offer(found, held.conspiracy, state.structure.accessible)
            elif not turn.arg and can_trigger(state, turn.seat, held.conspiracy):
                found.append(moves.TRIGGER.move(held.conspiracy))

    def play_turn_move(self, state: DuelState, seat: int, move: int) -> None:
        verb = moves.verb_of(move)
        if verb is moves.PREPARE:
            prepare(state, seat, moves.first_of(move), moves.second_of(move))
        elif verb is moves.TRIGGER:
            state.stack[-1] = Frame(frames.TURN, seat, causes.RULES, 1)  # The main action is still to come (D13.4).
            trigger(state, seat, moves.first_of(move), causes.RULES)

    def explain_turn_move(self, state: DuelState, turn: Frame, words: list[str]) -> str:
        if words[0] not in (moves.PREPARE.word, moves.TRIGGER.word) or len(words) < 2 or words[1] not in CONSPIRACY_IDS:
            return ""
        name = words[1]
        named = [held for held in agora_of(state).hands[turn.seat] if CONSPIRACY_IDS[held.conspiracy] == name]
        if not named:
            return f"you do not hold {name}"
        if named[0].triggered:
            return f"{name} has already been triggered"
        if words[0] == moves.PREPARE.word:
            return "" if named[0].tucked == NONE else f"{name} is already prepared"
        if named[0].tucked == NONE:
            return f"{name} is not prepared"
        if turn.arg:
            return "you have already triggered a conspiracy in this turn"
        return "" if can_trigger(state, turn.seat, named[0].conspiracy) else f"{name} would do nothing now"

    def card_price(self, state: DuelState, seat: int, card: Card, price: i64) -> i64:
        buyer = state.cities[seat]
        if card.back == SENATOR_BACK:  # D11.1
            return 0 if buyer.has(CORRUPTION) else make_price(buyer.count(SENATORS), 0)
        if not price or not agora_of(state).held(seat) & DISCOUNT_DECREES[card.colour]:
            return price
        # D6.7: do without one resource or all the printed coins; on a tie, the coins.
        less_a_unit = make_price(card.coin_cost, trade(buyer, state.cities[1 - seat], card.cost, 1))
        if card.coin_cost and trade_part(price) <= total(less_a_unit):
            return make_price(0, trade_part(price))
        return less_a_unit

    def on_build(self, state: DuelState, colour: int) -> None:
        agora = agora_of(state)
        for seat in range(2):
            decree = agora.held(seat) & INCOME_DECREES[colour]
            if decree:
                gain(state, seat, state.age, causes.DECREE + lowest(decree))  # D12.2

    def political_victor(self, state: DuelState) -> int:
        agora = agora_of(state)
        return 0 if agora.controlled(0) == ALL_CHAMBERS else 1 if agora.controlled(1) == ALL_CHAMBERS else NONE

    def add_points(self, state: DuelState, seat: int, points: list[int]) -> None:
        chambers = agora_of(state).controlled(seat)
        while chambers:
            points[_SENATE] += CHAMBER_POINTS[lowest(chambers)]
            chambers &= chambers - 1
