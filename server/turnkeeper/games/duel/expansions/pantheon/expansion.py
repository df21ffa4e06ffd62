"""Where Pantheon meets the base rules."""

from typing import Final, final

from librt.strings import BytesWriter
from mypy_extensions import i64

from turnkeeper.engine.bits import count, lowest
from turnkeeper.games.duel.components.basics import NONE, PURPLE, TEMPLE_BACK, Card
from turnkeeper.games.duel.components.pantheon import (
    AGE_TOKENS,
    DIVINITIES,
    DIVINITY_IDS,
    GATE,
    MINERVA,
    NISABA,
    OFFERING_IDS,
    OPENING_AGE,
    SPACES,
    TEMPLE_POINTS,
    mythology_of,
)
from turnkeeper.games.duel.components.progress import ENGINEERING, MYSTICISM, POLIORCETICS
from turnkeeper.games.duel.expansions.pantheon import activation, divinity_effects, tokens
from turnkeeper.games.duel.expansions.pantheon.activation import activate_from_space, activation_price
from turnkeeper.games.duel.expansions.pantheon.positions.checks import check_pantheon
from turnkeeper.games.duel.expansions.pantheon.positions.deal_rest import deal_rest_of_pantheon
from turnkeeper.games.duel.expansions.pantheon.sample import resample_pantheon
from turnkeeper.games.duel.expansions.pantheon.state import PantheonState, pantheon_of, token_slots
from turnkeeper.games.duel.expansions.pantheon.view import write_known_of_pantheon
from turnkeeper.games.duel.model import causes, events, moves
from turnkeeper.games.duel.model.expansion import Expansion
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.state import CATEGORY_IDS, DuelState, Variant, cards_with_back
from turnkeeper.games.duel.rules.coins import lose, too_dear
from turnkeeper.games.duel.rules.opening import shuffled
from turnkeeper.games.duel.rules.prices import make_price, total

_PURPLE: Final = CATEGORY_IDS.index("purple")
_PROGRESS: Final = CATEGORY_IDS.index("progress")
_DIVINITIES: Final = CATEGORY_IDS.index("divinities")
_MYSTICISM_POINTS: Final = 2


@final
class Pantheon(Expansion):
    def configure(self, variant: Variant) -> None:
        variant.add_steps(tokens.STEPS | activation.STEPS | divinity_effects.STEPS)
        variant.categories.append(_DIVINITIES)
        variant.purple_cards = cards_with_back(TEMPLE_BACK)

    def new_part(self) -> PantheonState:
        return PantheonState()

    def deal(self, state: DuelState) -> None:
        pantheon_of(state).decks = bytes(sorted(shuffled(state, "divinities", list(range(GATE))), key=mythology_of))

    def deal_left_out(self, state: DuelState) -> None:
        deal_rest_of_pantheon(state)

    def resample(self, sample: DuelState, real: DuelState, viewer: int) -> None:
        resample_pantheon(sample, viewer)

    def write_known(self, out: BytesWriter, state: DuelState, seat: int) -> None:
        write_known_of_pantheon(out, state, seat)

    def check(self, state: DuelState) -> None:
        check_pantheon(state)

    def on_layout(self, state: DuelState, age: int) -> None:
        stock = shuffled(state, "tokens", AGE_TOKENS[age - 1])
        pantheon_of(state).tokens = bytes(stock[: len(token_slots(state, age))])
        if age == OPENING_AGE:
            tokens.open_pantheon(state)

    def delays_reveal(self, state: DuelState, slots: int) -> bool:
        return tokens.take_token(state, slots, causes.RULES)

    def add_turn_moves(self, state: DuelState, turn: Frame, found: list[int]) -> None:
        if state.age < OPENING_AGE:
            return
        pantheon = pantheon_of(state)
        held = pantheon.offerings[turn.seat]
        funds = state.cities[turn.seat].funds()
        for space in range(SPACES):
            divinity = pantheon.spaces[space]
            if divinity != NONE:
                for spent in range(held + 1):
                    if not spent & ~held and activation_price(state, turn.seat, space, spent) <= funds:
                        found.append(moves.ACTIVATE.move(divinity, spent))

    def turn_move_price(self, state: DuelState, seat: int, move: int) -> int:
        if moves.verb_of(move) is not moves.ACTIVATE:
            return 0
        space = pantheon_of(state).spaces.index(moves.first_of(move))
        return activation_price(state, seat, space, moves.second_of(move))

    def play_turn_move(self, state: DuelState, seat: int, move: int) -> None:
        if moves.verb_of(move) is moves.ACTIVATE:
            activate_from_space(state, seat, moves.first_of(move), moves.second_of(move))

    def explain_turn_move(self, state: DuelState, turn: Frame, words: list[str]) -> str:
        if words[0] != moves.ACTIVATE.word or len(words) < 2 or words[1] not in DIVINITY_IDS:
            return ""
        if state.age < OPENING_AGE:
            return "the Pantheon opens in age II"
        pantheon = pantheon_of(state)
        divinity = DIVINITY_IDS.index(words[1])
        if divinity not in pantheon.spaces:
            return f"{words[1]} is not in the Pantheon"
        named = ":".join(words[2:])
        if named not in moves.ACTIVATE.seconds:
            return f"offerings are written in rising order, as in {'+'.join(OFFERING_IDS)}"
        spent = moves.ACTIVATE.seconds.index(named)
        lacking = spent & ~pantheon.offerings[turn.seat]
        if lacking:
            return f"you do not have {OFFERING_IDS[lowest(lacking)]}"
        price = activation_price(state, turn.seat, pantheon.spaces.index(divinity), spent)
        return too_dear(words[1], price, state.cities[turn.seat])

    def card_price(self, state: DuelState, seat: int, card: Card, price: i64) -> i64:
        if card.free_with and total(price) > 1 and state.cities[seat].has(ENGINEERING):  # P8.3
            return make_price(1, 0)
        return price

    def blocks_pawn(self, state: DuelState, seat: int, position: int) -> bool:
        pantheon = pantheon_of(state)
        if position != pantheon.minerva:
            return False
        pantheon.minerva = NONE  # P6.14
        state.emit(events.PAWN_BLOCKED, seat, causes.DIVINITY + MINERVA, position)
        return True

    def on_pawn_moved(self, state: DuelState, seat: int) -> None:
        if state.cities[seat].has(POLIORCETICS):  # P8.2
            lose(state, 1 - seat, 1, causes.PROGRESS + POLIORCETICS)

    def on_card_lost(self, state: DuelState, card: int) -> None:
        pantheon = pantheon_of(state)
        if card == pantheon.snake:  # P9.7
            pantheon.snake = NONE
            state.emit(events.SNAKE_LOST, pantheon.owner(NISABA), causes.DIVINITY + NISABA, card)

    def add_points(self, state: DuelState, seat: int, points: list[int]) -> None:
        pantheon = pantheon_of(state)
        city = state.cities[seat]
        points[_PURPLE] += TEMPLE_POINTS[city.count(1 << PURPLE)]
        if city.has(MYSTICISM):
            held = len(pantheon.mythology_tokens[seat]) + count(pantheon.offerings[seat])
            points[_PROGRESS] += _MYSTICISM_POINTS * held
        points[_DIVINITIES] += city.reserve
        divinities = pantheon.activated[seat]
        while divinities:
            points[_DIVINITIES] += DIVINITIES[lowest(divinities)].points
            divinities &= divinities - 1
