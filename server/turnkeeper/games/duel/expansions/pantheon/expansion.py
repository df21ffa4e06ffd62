"""Where Pantheon meets the base rules."""

from typing import Final, final

from librt.strings import BytesWriter

from turnkeeper.engine.bits import count, lowest, only, without_lowest
from turnkeeper.engine.events import Viewer
from turnkeeper.engine.features import Features
from turnkeeper.engine.game import Move, SeatIndex
from turnkeeper.games.duel.components.cards import CardSpec
from turnkeeper.games.duel.components.numbers import NONE, Age, Card, Slots
from turnkeeper.games.duel.components.pantheon import (
    AGE_TOKENS,
    DIVINITIES,
    MINERVA,
    NISABA,
    OPENING_AGE,
    SPACES,
    TEMPLE_POINTS,
)
from turnkeeper.games.duel.components.progress import (
    ENGINEERING,
    ENGINEERING_PRICE,
    MYSTICISM,
    MYSTICISM_POINTS,
    POLIORCETICS,
    POLIORCETICS_COINS,
)
from turnkeeper.games.duel.components.symbols import PURPLE, TEMPLE_BACK
from turnkeeper.games.duel.expansions.pantheon import activation, divinity_effects, tokens
from turnkeeper.games.duel.expansions.pantheon.activation import activate_from_space, activation_price
from turnkeeper.games.duel.expansions.pantheon.explain import explain_pantheon
from turnkeeper.games.duel.expansions.pantheon.observation import observe_pantheon
from turnkeeper.games.duel.expansions.pantheon.positions.checks import check_pantheon
from turnkeeper.games.duel.expansions.pantheon.positions.deal_rest import deal_rest_of_pantheon
from turnkeeper.games.duel.expansions.pantheon.sample import resample_pantheon
from turnkeeper.games.duel.expansions.pantheon.state import (
    PantheonState,
    as_decks,
    deck_divinities,
    pantheon_of,
    token_slots,
)
from turnkeeper.games.duel.expansions.pantheon.view import write_known_of_pantheon
from turnkeeper.games.duel.model import causes, events, moves
from turnkeeper.games.duel.model.expansion import Expansion, Variant
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.price import FREE, Price, make_price, total
from turnkeeper.games.duel.model.results import CATEGORY_IDS
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.coins import lose
from turnkeeper.games.duel.rules.opening import shuffled

_PURPLE: Final = CATEGORY_IDS.index("purple")
_PROGRESS: Final = CATEGORY_IDS.index("progress")
_DIVINITIES: Final = CATEGORY_IDS.index("divinities")


@final
class Pantheon(Expansion):
    def configure(self, variant: Variant) -> None:
        variant.add_steps(tokens.STEPS | activation.STEPS | divinity_effects.STEPS)
        variant.lays_out_before_draft = True
        variant.takes_covered_cards = True
        variant.categories.append(_DIVINITIES)
        variant.purple_cards = variant.cards_with_back(TEMPLE_BACK)

    def new_part(self) -> PantheonState:
        return PantheonState()

    def deal(self, state: DuelState) -> None:
        pantheon_of(state).decks = as_decks(shuffled(state, "divinities", deck_divinities(state)))

    def deal_left_out(self, state: DuelState) -> None:
        deal_rest_of_pantheon(state)

    def resample(self, sample: DuelState, real: DuelState, viewer: Viewer) -> None:
        resample_pantheon(sample, viewer)

    def write_known(self, out: BytesWriter, state: DuelState, seat: SeatIndex) -> None:
        write_known_of_pantheon(out, state, seat)

    def observe(self, state: DuelState, seat: SeatIndex, out: Features) -> None:
        observe_pantheon(state, seat, out)

    def check(self, state: DuelState, added_frames: int) -> None:
        check_pantheon(state, added_frames)

    def explain(self, state: DuelState, frame: Frame, words: list[str]) -> str:
        return explain_pantheon(state, frame, words)

    def on_layout(self, state: DuelState, age: Age) -> None:
        stock = shuffled(state, "tokens", AGE_TOKENS[age - 1])
        pantheon_of(state).tokens = bytes(stock[: len(token_slots(state, age))])
        if age == OPENING_AGE:
            tokens.open_pantheon(state)

    def delays_reveal(self, state: DuelState, slots: Slots) -> bool:
        return tokens.take_token(state, slots, causes.RULES)

    def add_turn_moves(self, state: DuelState, turn: Frame, found: list[Move]) -> None:
        if state.age < OPENING_AGE:
            return
        pantheon = pantheon_of(state)
        held = pantheon.offerings[turn.seat]
        funds = state.cities[turn.seat].funds()
        for space in range(SPACES):
            divinity = pantheon.spaces[space]
            if divinity != NONE:
                for spent in range(held + 1):
                    if not spent & ~held and total(activation_price(state, turn.seat, space, spent)) <= funds:
                        found.append(moves.ACTIVATE.move(divinity, spent))

    def turn_move_price(self, state: DuelState, seat: SeatIndex, move: Move) -> Price:
        if moves.verb_of(move) is not moves.ACTIVATE:
            return FREE
        space = pantheon_of(state).spaces.index(moves.first_of(move))
        return activation_price(state, seat, space, moves.second_of(move))

    def play_turn_move(self, state: DuelState, seat: SeatIndex, move: Move) -> None:
        if moves.verb_of(move) is moves.ACTIVATE:
            activate_from_space(state, seat, moves.first_of(move), moves.second_of(move))

    def card_price(self, state: DuelState, seat: SeatIndex, card: CardSpec, price: Price) -> Price:
        """With Engineering, a card that a chain could make free costs 1 coin at most (P8.3)."""
        if card.free_with and total(price) > ENGINEERING_PRICE and state.cities[seat].has(ENGINEERING):
            return make_price(ENGINEERING_PRICE, 0)
        return price

    def blocks_pawn(self, state: DuelState, seat: SeatIndex, position: int) -> bool:
        pantheon = pantheon_of(state)
        if position != pantheon.minerva:
            return False
        pantheon.minerva = NONE  # She stops one advance, and leaves the game (P6.14).
        state.emit(events.PAWN_BLOCKED, seat, causes.DIVINITY[MINERVA], position)
        return True

    def on_pawn_moved(self, state: DuelState, seat: SeatIndex) -> None:
        if state.cities[seat].has(POLIORCETICS):  # Each space costs the opponent a coin (P8.2).
            lose(state, 1 - seat, POLIORCETICS_COINS, causes.PROGRESS[POLIORCETICS])

    def on_card_lost(self, state: DuelState, card: Card) -> None:
        pantheon = pantheon_of(state)
        if card == pantheon.snake:  # The snake does not follow its card (P9.7).
            pantheon.snake = NONE
            state.emit(events.SNAKE_LOST, pantheon.owner(NISABA), causes.DIVINITY[NISABA], card)

    def add_points(self, state: DuelState, seat: SeatIndex, points: list[int]) -> None:
        pantheon = pantheon_of(state)
        city = state.cities[seat]
        points[_PURPLE] += TEMPLE_POINTS[city.count(only(PURPLE))]
        if city.has(MYSTICISM):
            held = len(pantheon.mythology_tokens[seat]) + count(pantheon.offerings[seat])
            points[_PROGRESS] += MYSTICISM_POINTS * held
        points[_DIVINITIES] += city.reserve
        divinities = pantheon.activated[seat]
        while divinities:
            points[_DIVINITIES] += DIVINITIES[lowest(divinities)].points
            divinities = without_lowest(divinities)
