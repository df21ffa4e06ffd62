"""7 Wonders Duel under the engine's contract."""

from __future__ import annotations

from typing import Final, cast, final

from librt.strings import BytesWriter
from mypy_extensions import mypyc_attr

from turnkeeper.engine.chance import Chance
from turnkeeper.engine.events import Event
from turnkeeper.engine.features import Features
from turnkeeper.engine.game import Game, Heuristic, Seat, Setup, State
from turnkeeper.engine.outcome import NO_TEAM, Outcome, Score
from turnkeeper.engine.packing import Reader
from turnkeeper.games.duel.components.agora import CONSPIRACY_IDS, DECREE_IDS
from turnkeeper.games.duel.components.basics import EXPANSION_IDS, NONE, SEAT_IDS
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.pantheon import DIVINITY_IDS, TOKEN_IDS
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.wonders import WONDER_IDS
from turnkeeper.games.duel.expansions.agora.expansion import Agora
from turnkeeper.games.duel.expansions.pantheon.expansion import Pantheon
from turnkeeper.games.duel.heuristic.evaluation import duel_heuristic
from turnkeeper.games.duel.model.causes import CAUSES
from turnkeeper.games.duel.model.expansion import Expansion
from turnkeeper.games.duel.model.frames import KIND_IDS
from turnkeeper.games.duel.model.moves import MOVE_COUNT, PASS, VERBS, id_of, second_of, verb_of
from turnkeeper.games.duel.model.state import CATEGORY_IDS, UNDECIDED, VICTORY_IDS, DuelState, Variant
from turnkeeper.games.duel.positions.checks import check
from turnkeeper.games.duel.rules import effects, flow, science, turn
from turnkeeper.games.duel.rules.opening import deal
from turnkeeper.games.duel.rules.resolution import legal_moves, play, settle
from turnkeeper.games.duel.rules.scoring import points
from turnkeeper.games.duel.secrets.observation import observe
from turnkeeper.games.duel.secrets.sample import sample
from turnkeeper.games.duel.secrets.view import write_known
from turnkeeper.games.duel.texts.diagram import diagram

_EXPANSIONS: Final[list[Expansion]] = [Agora(), Pantheon()]  # In the order of EXPANSION_IDS.
_BASE_STEPS: Final = flow.STEPS | turn.STEPS | science.STEPS | effects.STEPS
VARIANTS: Final[list[Variant]] = [
    Variant(bits, [expansion for index, expansion in enumerate(_EXPANSIONS) if bits >> index & 1], _BASE_STEPS)
    for bits in range(1 << len(_EXPANSIONS))
]


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Duel(DuelState):
    def deciders(self) -> int:
        return 1 << self.stack[-1].seat if self.stack else 0

    def decision_kind(self, seat: int) -> str:
        return KIND_IDS[self.stack[-1].kind]

    def moves(self, seat: int) -> list[int]:
        return legal_moves(self)

    def default_move(self, seat: int) -> int:
        frame = self.stack[-1]
        step = self.variant.steps[frame.kind]
        return PASS if step.may_pass(frame) else step.default(self, frame)

    def write_known(self, out: BytesWriter, seat: int) -> None:
        write_known(out, self, seat)

    def move_id(self, move: int) -> str:
        return id_of(move, self.structure.shown(second_of(move)) if verb_of(move).on_slot else NONE)

    def explain(self, seat: int, move_id: str) -> str:
        frame = self.stack[-1]
        reason = self.variant.steps[frame.kind].explain(self, frame, move_id)
        if reason:
            return reason
        word = move_id.partition(":")[0]
        if word == "pass" and not self.variant.steps[frame.kind].may_pass(frame):
            return "this decision cannot be declined"
        if any([verb.word == word for verb in VERBS]):
            return f"it is not among the options of this decision, {KIND_IDS[frame.kind]}"
        return ""

    def apply(self, seat: int, move: int) -> None:
        play(self, move)

    def outcome(self) -> Outcome | None:
        if self.victory == UNDECIDED:
            return None
        return Outcome(NO_TEAM if self.winner == NONE else self.winner, VICTORY_IDS[self.victory])

    def scores(self) -> tuple[Score, Score]:
        return self._score(0), self._score(1)

    def _score(self, seat: int) -> Score:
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

    def sample(self, viewer: int, chance: Chance) -> DuelState:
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

    def observe(self, state: State, seat: int, out: Features) -> None:
        observe(cast(DuelState, state), seat, out)

    def diagram(self, state: State, viewer: int) -> list[str]:
        return diagram(cast(DuelState, state), viewer)

    def heuristic(self) -> Heuristic:
        return duel_heuristic()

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
            "verbs": [f"{verb.start} {verb.id}" for verb in VERBS],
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
