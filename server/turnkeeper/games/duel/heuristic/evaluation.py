"""How good a position is for each seat, by its features."""

from functools import cache
from typing import Final, final

from mypy_extensions import i64

from turnkeeper.engine.bits import count, only
from turnkeeper.engine.game import SeatIndex, Setup, State, Team
from turnkeeper.engine.weights import STAGE, Sheet, WeightedHeuristic, Weights, clamp
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.agora import CHAMBERS
from turnkeeper.games.duel.components.board import LAST_AGE
from turnkeeper.games.duel.components.numbers import AGORA, BASE, PANTHEON
from turnkeeper.games.duel.components.symbols import GREEN
from turnkeeper.games.duel.expansions.agora.state import AgoraState, agora_of
from turnkeeper.games.duel.expansions.pantheon.state import PantheonState
from turnkeeper.games.duel.heuristic import features as f
from turnkeeper.games.duel.heuristic.city import add_city
from turnkeeper.games.duel.heuristic.expansions import add_agora, add_pantheon, cubes_short
from turnkeeper.games.duel.heuristic.offer import add_offer, add_table, add_tempo
from turnkeeper.games.duel.heuristic.outlook import Outlook, Prospects
from turnkeeper.games.duel.heuristic.supremacies import add_supremacies
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.military import lead
from turnkeeper.games.duel.rules.scoring import total_points

# The starts of the three ages, eight cards from the end, and the end.
_STAGES: Final = 5
_ENDGAME_CARDS: Final = 8
_WIDEST_MARGIN: Final = 60
_ITERATIONS: Final = {BASE: 3300, AGORA: 2200, PANTHEON: 2400, AGORA | PANTHEON: 1700}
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
        sheet.viewpoint = outlook.actor
        acting, waiting = _add_seat(sheet, outlook, outlook.actor), _add_seat(sheet, outlook, 1 - outlook.actor)
        add_supremacies(sheet, outlook, waiting, acting)
        sheet.turn_to(acting.seat)
        add_supremacies(sheet, outlook, acting, waiting)
        add_table(sheet, outlook)
        add_tempo(sheet, outlook, acting.replays - waiting.replays)
        margin: i64 = total_points(state, acting.seat) - total_points(state, waiting.seat)
        sheet.add(f.POINTS, clamp(margin, _WIDEST_MARGIN))
        sheet.add(f.AHEAD, clamp(margin, 4))
        sheet.add(f.FORECAST, clamp(margin + acting.points - waiting.points, 3))
        sheet.add(f.FORECAST + 1, clamp(margin + acting.points - waiting.points, 10))

    def aims(self, setup: Setup) -> list[str]:
        return ["science", "military", "political"] if setup.expansion_bits & AGORA else ["science", "military"]

    def pursuit(self, state: State, team: Team, aim: str) -> float:
        assert isinstance(state, DuelState)
        if aim == "science":
            return 1.0 * (int(state.cities[team].symbols) - 3) + 0.2 * state.cities[team].count(only(GREEN))
        if aim == "military":
            return 0.5 * lead(state, team)
        return 0.5 * (CHAMBERS - int(cubes_short(agora_of(state), team, 0, CHAMBERS)))


def _add_seat(sheet: Sheet, outlook: Outlook, seat: SeatIndex) -> Prospects:
    """Each step reads what the earlier ones have noted in the prospects."""
    own = Prospects(outlook, seat)
    sheet.turn_to(seat)
    add_city(sheet, outlook, own)
    add_offer(sheet, outlook, own)
    for part in outlook.state.parts:
        if isinstance(part, AgoraState):
            add_agora(sheet, outlook, part, own)
        elif isinstance(part, PantheonState):
            add_pantheon(sheet, outlook, part, own)
    sheet.add(f.DISCARDED_POINTS + int(own.digs), outlook.best_discarded_points)
    return own


@cache
def duel_heuristic() -> DuelHeuristic:
    return DuelHeuristic(Weights(f.FEATURES, _STAGES, "turnkeeper.games.duel.heuristic"))
