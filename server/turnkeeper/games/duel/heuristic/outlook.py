"""What both seats see in the structure, and what the heuristic finds out about each of them as it goes.

Cards that the last move turned up count as unseen. So a move is judged by its risk, and not by one world's luck.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from turnkeeper.engine.bits import lowest
from turnkeeper.engine.game import SeatIndex
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.board import LAST_AGE
from turnkeeper.games.duel.components.cards import CARDS, CardSpec
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.components.symbols import AGE_BACK, SENATOR_BACK, SYMBOL_IDS
from turnkeeper.games.duel.components.tallies import Tally, one
from turnkeeper.games.duel.model.state import DuelState

# A card's reach is an index into `features.REACHES`: one of these, plus 1 for the seat that would get it.
OPEN: Final = 0
NEAR: Final = 2  # One card covers it.
FAR: Final = 4
SHIELD: Final[i64] = len(SYMBOL_IDS)  # The place of shields in a tally of signs, after the science symbols.


def _signs_on(card: CardSpec) -> int:
    return int((0 if card.symbol == NONE else one(card.symbol)) + card.shields * one(SHIELD))


_SIGNS: Final = vec[i64]([_signs_on(CARDS[card]) if card < len(CARDS) else 0 for card in range(NONE + 1)])
_AGE_OF: Final = bytes([CARDS[card].age if card < len(CARDS) else 0 for card in range(NONE + 1)])
_SIGNS_OF_AGE: Final = vec[i64]([sum([_signs_on(c) for c in CARDS if c.age == age]) for age in range(LAST_AGE + 1)])
_POINTS: Final = bytes([card.points for card in CARDS])


def is_odd(slots: i64) -> i64:
    """1 if a set has an odd number of slots, and else 0."""
    slots ^= slots >> 16
    slots ^= slots >> 8
    return 0x6996 >> ((slots ^ slots >> 4) & 15) & 1


@final
@mypyc_attr(acyclic=True)
class Outlook:
    def __init__(self, state: DuelState) -> None:
        self.state: Final = state
        top = state.stack[-1]
        goes_on = state.stack[0].kind == kinds.TURN or state.extra_turn
        actor = state.turn if goes_on else 1 - state.turn
        self.actor: Final[i64] = 0 if not state.age else top.seat if top.kind == kinds.START_PLAYER else actor
        structure = state.structure
        self.seen: Final[i64] = structure.present & ~structure.face_down & ~structure.newly_shown
        self._open: Final[i64] = structure.accessible
        self._near: i64 = 0
        self._actors: i64 = 0  # The slots that are open, or fall to the actor.
        # Tallies of signs.
        self.in_sight: Tally = 0
        self.unseen: Tally = 0  # Of this age, and so perhaps face down.
        self.later: Tally = 0
        self.discarded: Tally = 0
        self.best_discarded_points: i64 = 0
        # Tallies by the actor's reach.
        self.unseen_cards: Tally = 0
        self.unseen_senators: Tally = 0
        self.unseen_pool: i64 = 3  # How many cards of this age nobody has seen. Three were removed.
        self._survey_structure()
        self._survey_played_cards()

    def role(self, seat: i64) -> i64:
        return 1 if seat == self.actor else 0

    def reach(self, slot: i64, role: i64) -> i64:
        depth: i64 = OPEN if self._open >> slot & 1 else NEAR if self._near >> slot & 1 else FAR
        return depth + (self._actors >> slot & 1 ^ role ^ 1)

    def _survey_structure(self) -> None:
        structure = self.state.structure
        layout, cards = structure.layout, structure.cards
        present: i64 = structure.present
        self._actors = self._open
        slots = present
        while slots:
            slot: i64 = lowest(slots)
            slots &= slots - 1
            covering = layout.covered_by[slot] & present
            if covering:
                self._actors |= (1 ^ is_odd(present & ~layout.holds_back[slot])) << slot
                if not covering & covering - 1 and covering & self._open:
                    self._near |= 1 << slot
            if self.seen >> slot & 1:
                self.in_sight += _SIGNS[cards[slot]]
            elif CARDS[cards[slot]].back == AGE_BACK:
                self.unseen_cards += one(self.reach(slot, 1))
                self.unseen_pool += 1
            elif CARDS[cards[slot]].back == SENATOR_BACK:
                self.unseen_senators += one(self.reach(slot, 1))

    def _survey_played_cards(self) -> None:
        state = self.state
        age: i64 = state.age
        for later in range(age + 1, LAST_AGE + 1):
            self.later += _SIGNS_OF_AGE[later]
        discard = state.discard
        for index in range(len(discard)):
            self.discarded |= _SIGNS[discard[index]]
            self.best_discarded_points = max(self.best_discarded_points, i64(_POINTS[discard[index]]))
        if age and self.unseen_cards:
            played = _signs_of_age(discard, age) + _signs_of_age(state.tucked, age)
            played += _signs_of_age(state.cities[0].cards, age) + _signs_of_age(state.cities[1].cards, age)
            self.unseen = max(_SIGNS_OF_AGE[age] - played - self.in_sight, i64(0))


def _signs_of_age(cards: bytes, age: i64) -> Tally:
    found: Tally = 0
    for index in range(len(cards)):
        found += _SIGNS[cards[index]] * int(_AGE_OF[cards[index]] == age)
    return found


@final
@mypyc_attr(acyclic=True)
class Prospects:
    """What one seat could do."""

    def __init__(self, outlook: Outlook, seat: SeatIndex) -> None:
        self.seat: Final = seat
        self.city: Final = outlook.state.cities[seat]
        self.role: Final = outlook.role(seat)
        self.funds: Final[i64] = self.city.funds()
        self.replays: i64 = 0  # Its affordable extra turns.
        self.points: i64 = 0  # Roughly what it has yet to gain in this age.
        self.shields_now: i64 = 0  # The most that its next main action gives.
        self.shields_besides: i64 = 0  # What it has in store outside the structure.
        self.library_ready = False
        self.digs = False  # It can build a discarded card.
        self.science_helpers: i64 = 0  # Divinities and conspiracies at hand that can bring a symbol.
        self.politicians: i64 = 0  # The set of the sections of those that it can afford now.
        self.conspirator = False
        # Tallies by its reach, of the cards that it can afford.
        self.shields: Tally = 0
        self.new_symbols: Tally = 0
        self.pairs: Tally = 0
        self.symbols_coming: i64 = 0  # The set of the new symbols that it would get.

    def note_shields(self, shields: i64) -> None:
        """Notes what an affordable wonder or divinity gives."""
        self.shields_now = max(self.shields_now, shields)
        self.shields_besides += shields
