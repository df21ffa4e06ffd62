"""How good a position is for each seat: the weighted sum of its features."""

from functools import cache
from typing import Final, final

from turnkeeper.engine.bits import count
from turnkeeper.engine.game import Setup, State
from turnkeeper.engine.weights import STAGE, Sheet, WeightedHeuristic, Weights
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.board import LAST_AGE
from turnkeeper.games.duel.components.numbers import AGORA, BASE, PANTHEON
from turnkeeper.games.duel.expansions.agora.state import AgoraState
from turnkeeper.games.duel.expansions.pantheon.state import PantheonState
from turnkeeper.games.duel.heuristic.city import add_city
from turnkeeper.games.duel.heuristic.expansions import add_agora, add_pantheon
from turnkeeper.games.duel.heuristic.features import AHEAD, FEATURES, POINTS
from turnkeeper.games.duel.heuristic.prospects import Outlook, add_prospects, add_tempo
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.scoring import points

# The starts of the three ages, eight cards from the end, and the end.
_STAGES: Final = 5
_ENDGAME_CARDS: Final = 8
_ITERATIONS: Final = {BASE: 5000, AGORA: 2200, PANTHEON: 1900, AGORA | PANTHEON: 1500}
_MOST_ITERATIONS: Final = {BASE: 100_000, AGORA: 44_000, PANTHEON: 38_000, AGORA | PANTHEON: 30_000}


@final
class DuelHeuristic(WeightedHeuristic):
    def iterations(self, setup: Setup) -> int:
        return _ITERATIONS[setup.expansion_bits & (AGORA | PANTHEON)]

    def most_iterations(self, setup: Setup) -> int:
        return _MOST_ITERATIONS[setup.expansion_bits & (AGORA | PANTHEON)]

    def progress(self, state: State) -> int:
        assert isinstance(state, DuelState)
        if not state.age:
            return 0
        size, left = state.structure.layout.size, count(state.structure.present)
        if state.age < LAST_AGE:
            return state.age * STAGE - STAGE * left // size
        if left > _ENDGAME_CARDS:
            return 3 * STAGE - STAGE * (left - _ENDGAME_CARDS) // (size - _ENDGAME_CARDS)
        return 4 * STAGE - STAGE * left // _ENDGAME_CARDS

    def is_quiet(self, state: State) -> bool:
        assert isinstance(state, DuelState)
        frame = state.stack[-1]
        return frame.kind == kinds.TURN or frame.kind == kinds.DRAFT_WONDER

    def fill(self, state: State, sheet: Sheet) -> None:
        assert isinstance(state, DuelState)
        outlook = Outlook(state)
        margin = sum(points(state, 0)) - sum(points(state, 1))
        sheet.add(POINTS, margin)
        sheet.add(AHEAD, max(-4, min(4, margin)))
        for seat in range(2):
            sheet.turn_to(seat)
            add_city(sheet, outlook, seat)
            add_prospects(sheet, outlook, seat)
            for part in state.parts:
                if isinstance(part, AgoraState):
                    add_agora(sheet, outlook, part, seat)
                elif isinstance(part, PantheonState):
                    add_pantheon(sheet, outlook, part, seat)
        add_tempo(sheet, outlook)


@cache
def duel_heuristic() -> DuelHeuristic:
    return DuelHeuristic(Weights(FEATURES, _STAGES, "turnkeeper.games.duel.heuristic"))
