"""7 Wonders Duel under the engine's contract."""

from __future__ import annotations

from typing import Final, cast, final

from librt.strings import BytesWriter
from mypy_extensions import mypyc_attr

from turnkeeper.engine.bits import only
from turnkeeper.engine.chance import Chance
from turnkeeper.engine.events import Event, Viewer
from turnkeeper.engine.features import Features
from turnkeeper.engine.game import Game, Heuristic, Move, Seat, SeatIndex, Seats, Setup, State
from turnkeeper.engine.outcome import NO_TEAM, Outcome, Score
from turnkeeper.engine.packing import Reader
from turnkeeper.engine.reasons import Explainer
from turnkeeper.games.duel.components.agora import CONSPIRACY_IDS, DECREE_IDS
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.kinds import KIND_IDS
from turnkeeper.games.duel.components.numbers import EXPANSION_IDS, NONE, SEAT_IDS
from turnkeeper.games.duel.components.pantheon import DIVINITY_IDS, TOKEN_IDS
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.wonders import WONDER_IDS
from turnkeeper.games.duel.expansions.variants import VARIANTS
from turnkeeper.games.duel.heuristic.evaluation import duel_heuristic
from turnkeeper.games.duel.heuristic.reasons import EXPLAINER
from turnkeeper.games.duel.model.causes import CAUSES
from turnkeeper.games.duel.model.moves import MOVE_COUNT, id_of, second_of, verb_of, verb_starts
from turnkeeper.games.duel.model.results import CATEGORY_IDS, UNDECIDED, VICTORY_IDS
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.positions.checks import check
from turnkeeper.games.duel.rules.explain import explain
from turnkeeper.games.duel.rules.opening import deal
from turnkeeper.games.duel.rules.resolution import default_move, legal_moves, play, settle
from turnkeeper.games.duel.rules.scoring import points
from turnkeeper.games.duel.secrets.observation import observe
from turnkeeper.games.duel.secrets.sample import sample
from turnkeeper.games.duel.secrets.view import write_known
from turnkeeper.games.duel.texts.diagram import diagram


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Duel(DuelState):
    def deciders(self) -> Seats:
        return only(self.stack[-1].seat) if self.stack else 0

    def decision_kind(self, seat: SeatIndex) -> str:
        return KIND_IDS[self.stack[-1].kind]

    def moves(self, seat: SeatIndex) -> list[Move]:
        return legal_moves(self)

    def default_move(self, seat: SeatIndex) -> Move:
        return default_move(self)

    def write_known(self, out: BytesWriter, seat: SeatIndex) -> None:
        write_known(out, self, seat)

    def move_id(self, move: Move) -> str:
        return id_of(move, self.structure.shown(second_of(move)) if verb_of(move).on_slot else NONE)

    def explain(self, seat: SeatIndex, move_id: str) -> str:
        return explain(self, move_id)

    def apply(self, seat: SeatIndex, move: Move) -> None:
        play(self, move)

    def outcome(self) -> Outcome | None:
        if self.victory == UNDECIDED:
            return None
        return Outcome(NO_TEAM if self.winner == NONE else self.winner, VICTORY_IDS[self.victory])

    def scores(self) -> tuple[Score, Score]:
        return self._score(0), self._score(1)

    def _score(self, seat: SeatIndex) -> Score:
        found = points(self, seat)
        return Score({CATEGORY_IDS[category]: found[category] for category in self.variant.categories})

    def twin(self, chance: Chance) -> Duel:
        twin = Duel(self.setup, chance, self.variant, [part.copy() for part in self.parts])
        twin.copy_from(self)
        return twin

    def copy(self) -> Duel:
        twin = self.twin(self.chance)
        twin.draws = self.draws
        return twin

    def sample(self, viewer: Viewer, chance: Chance) -> DuelState:
        return sample(self, viewer, chance)

    def check(self) -> None:
        check(self)


def blank_state(setup: Setup, chance: Chance) -> Duel:
    """A state with nothing dealt."""
    variant = VARIANTS[setup.expansion_bits]
    return Duel(setup, chance, variant, [expansion.new_part() for expansion in variant.expansions])


@final
class DuelGame(Game):
    def create(self, setup: Setup, chance: Chance, events: list[Event] | None = None) -> Duel:
        state = blank_state(setup, chance)
        state.events = events
        deal(state)
        settle(state)
        return state

    def unpack(self, setup: Setup, chance: Chance, reader: Reader) -> Duel:
        state = blank_state(setup, chance)
        state.unpack(reader)
        return state

    def observe(self, state: State, seat: SeatIndex, out: Features) -> None:
        observe(cast(DuelState, state), seat, out)

    def diagram(self, state: State, viewer: Viewer) -> list[str]:
        return diagram(cast(DuelState, state), viewer)

    def heuristic(self) -> Heuristic:
        return duel_heuristic()

    def explainer(self) -> Explainer:
        return EXPLAINER

    def numbers(self) -> dict[str, list[str]]:
        return {
            "cards": CARD_IDS,
            "wonders": WONDER_IDS,
            "progress_tokens": PROGRESS_IDS,
            "conspiracies": CONSPIRACY_IDS,
            "decrees": DECREE_IDS,
            "divinities": DIVINITY_IDS,
            "pantheon_tokens": TOKEN_IDS,
            "frames": KIND_IDS,
            "victories": list(VICTORY_IDS),
            "causes": [f"{cause} {kind} {name}".strip() for cause, (kind, name) in CAUSES.items()],
            "verbs": verb_starts(),
        }


GAME: Final = DuelGame(
    "duel",
    name="7 Wonders Duel",
    rules_revision=1,
    teams=SEAT_IDS,
    expansions=EXPANSION_IDS,
    options={},
    seatings={2: (Seat(SEAT_IDS[0], 0), Seat(SEAT_IDS[1], 1))},
    move_count=MOVE_COUNT,
)
