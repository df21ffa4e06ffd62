"""The way in: the state with its rules, and the game with its options, seatings and permanent numbers."""

from __future__ import annotations

from typing import Final, cast, final

from librt.strings import BytesWriter
from librt.vecs import vec
from mypy_extensions import mypyc_attr

from turnkeeper.engine.chance import Chance
from turnkeeper.engine.events import Event, Viewer
from turnkeeper.engine.features import Features
from turnkeeper.engine.game import Game, Heuristic, Move, Seat, SeatIndex, Seats, Setup, State, Team
from turnkeeper.engine.outcome import Outcome, Score
from turnkeeper.engine.packing import Reader
from turnkeeper.engine.reasons import Explainer
from turnkeeper.games.quartermaster.components.cards import CARD_IDS, KIND_IDS, NO_CARD
from turnkeeper.games.quartermaster.components.countries import (
    ALLIES,
    AXIS,
    COUNTRY_BY_ID,
    COUNTRY_COUNT,
    COUNTRY_IDS,
    MAJORS,
    TEAM_IDS,
    TEAM_OF,
)
from turnkeeper.games.quartermaster.components.spaces import SPACE_IDS
from turnkeeper.games.quartermaster.expansions.variants import CARDS, EXPANSIONS, VARIANTS, variant_of
from turnkeeper.games.quartermaster.heuristic.evaluation import quartermaster_heuristic
from turnkeeper.games.quartermaster.heuristic.reasons import EXPLAINER
from turnkeeper.games.quartermaster.model.board import empty_board
from turnkeeper.games.quartermaster.model.events import CATEGORY_IDS, REMOVAL_IDS
from turnkeeper.games.quartermaster.model.expansion import Variant
from turnkeeper.games.quartermaster.model.frames import FRAME_IDS, Trigger
from turnkeeper.games.quartermaster.model.moments import MOMENT_COUNT, MOMENT_IDS, OVER
from turnkeeper.games.quartermaster.model.moves import GENERATIONS, MOVE_COUNT, MOVE_IDS, VERB_IDS, generation_of
from turnkeeper.games.quartermaster.model.packing import pack_state, unpack_board, unpack_rest, unpack_zones
from turnkeeper.games.quartermaster.model.questions import QUESTION_IDS
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.model.zones import Zones
from turnkeeper.games.quartermaster.positions.checks import check
from turnkeeper.games.quartermaster.rules.explain import explain
from turnkeeper.games.quartermaster.rules.opening import deal
from turnkeeper.games.quartermaster.rules.resolution import deciding_seats, default_move, legal_moves, play
from turnkeeper.games.quartermaster.rules.turn import WINNING_LEAD, outcome
from turnkeeper.games.quartermaster.secrets.observation import observe
from turnkeeper.games.quartermaster.secrets.sample import sample
from turnkeeper.games.quartermaster.secrets.view import write_known
from turnkeeper.games.quartermaster.texts.diagram import diagram


def _seat(*countries: str) -> Seat:
    team = TEAM_OF[COUNTRY_BY_ID[countries[0]]]
    return Seat(TEAM_IDS[team] if len(countries) == 3 else "_".join(countries), team, countries)


_AXIS: Final = _seat("germany", "japan", "italy")
_EUROPEAN_AXIS: Final = _seat("germany", "italy")
_WESTERN_ALLIES: Final = _seat("united_kingdom", "united_states")
# Who plays which countries (Q1.3), with the seats in the order of their first turns.
_SEATINGS: Final[dict[int, tuple[Seat, ...]]] = {
    2: (_AXIS, _seat("united_kingdom", "soviet_union", "united_states")),
    3: (_AXIS, _WESTERN_ALLIES, _seat("soviet_union")),
    4: (_EUROPEAN_AXIS, _WESTERN_ALLIES, _seat("japan"), _seat("soviet_union")),
    5: (_EUROPEAN_AXIS, _seat("united_kingdom"), _seat("japan"), _seat("soviet_union"), _seat("united_states")),
    6: tuple([_seat(country) for country in COUNTRY_IDS[:MAJORS]]),
}


@final
@mypyc_attr(acyclic=True)
class Quartermaster(QuartermasterState):
    def deciders(self) -> Seats:
        return deciding_seats(self)

    def decision_kind(self, seat: SeatIndex) -> str:
        return QUESTION_IDS[self.question]

    def moves(self, seat: SeatIndex) -> list[Move]:
        return legal_moves(self, seat)

    def default_move(self, seat: SeatIndex) -> Move:
        return default_move(self, seat)

    def write_known(self, out: BytesWriter, seat: SeatIndex) -> None:
        write_known(out, self, seat)

    def move_id(self, move: Move) -> str:
        return MOVE_IDS[move]

    def explain(self, seat: SeatIndex, move_id: str) -> str:
        return explain(self, seat, move_id)

    def apply(self, seat: SeatIndex, move: Move) -> None:
        play(self, move)

    def outcome(self) -> Outcome | None:
        return outcome(self) if self.step == OVER else None

    def scores(self) -> tuple[Score, Score]:
        return self._score(AXIS), self._score(ALLIES)

    def _score(self, team: Team) -> Score:
        categories = self.points_by_category(team)
        if self.starting_points(team):
            categories["starting_points"] = self.starting_points(team)
        return Score(categories)

    def twin(self, chance: Chance) -> Quartermaster:
        twin = Quartermaster(
            self.setup, chance, self.variant, self.board.copy(), vec[Zones]([zones.copy() for zones in self.zones])
        )
        twin.copy_from(self)
        return twin

    def copy(self) -> Quartermaster:
        twin = self.twin(self.chance)
        twin.draws = self.draws
        return twin

    def sample(self, viewer: Viewer, chance: Chance) -> QuartermasterState:
        return sample(self, viewer, chance)

    def pack(self, out: BytesWriter) -> None:
        pack_state(out, self)

    def check(self) -> None:
        check(self)


def blank_state(setup: Setup, chance: Chance) -> Quartermaster:
    """A state with nothing dealt."""
    return Quartermaster(
        setup, chance, variant_of(setup), empty_board(), vec[Zones]([Zones(b"") for _ in range(MAJORS)])
    )


@final
class QuartermasterGame(Game):
    def create(self, setup: Setup, chance: Chance, events: list[Event] | None = None) -> Quartermaster:
        state = blank_state(setup, chance)
        state.events = events
        deal(state)
        return state

    def unpack(self, setup: Setup, chance: Chance, reader: Reader) -> Quartermaster:
        board, zones = unpack_board(reader), vec[Zones]([unpack_zones(reader) for _ in range(MAJORS)])
        state = Quartermaster(setup, chance, variant_of(setup), board, zones)
        unpack_rest(reader, state)
        return state

    def observe(self, state: State, seat: SeatIndex, out: Features) -> None:
        observe(cast(QuartermasterState, state), seat, out)

    def diagram(self, state: State, viewer: Viewer) -> list[str]:
        return diagram(cast(QuartermasterState, state), viewer)

    def heuristic(self) -> Heuristic:
        return quartermaster_heuristic()

    def explainer(self) -> Explainer:
        return EXPLAINER

    def numbers(self) -> dict[str, list[str]]:
        return {
            "countries": COUNTRY_IDS,
            "spaces": SPACE_IDS,
            "cards": CARD_IDS,
            "card_kinds": KIND_IDS,
            "verbs": VERB_IDS,
            "generations": [f"{each.cards} cards, {each.verbs} verbs" for each in GENERATIONS],
            "questions": QUESTION_IDS,
            "frames": FRAME_IDS,
            "triggers": MOMENT_IDS,
            "removals": REMOVAL_IDS,
            "score_categories": CATEGORY_IDS,
            "card_steps": [f"{card.id}: {' '.join([type(step).__name__ for step in card.program])}" for card in CARDS],
            **{f"{_name_of(variant)}_listeners": _listeners(variant) for variant in VARIANTS},
        }


def _name_of(variant: Variant) -> str:
    return "_".join([expansion.id for expansion in variant.expansions]) or "base"


def _listeners(variant: Variant) -> list[str]:
    """A line for each generation, moment and country that has any."""
    lines: list[str] = []
    for generation in range(len(GENERATIONS)):
        for moment in range(MOMENT_COUNT):
            for country in range(COUNTRY_COUNT):
                listeners = variant.listeners(Trigger(moment, NO_CARD, country))
                cards = [each.card.id for each in listeners if generation_of(each.card.number) == generation]
                if cards:
                    lines.append(f"{MOMENT_IDS[moment]} {COUNTRY_IDS[country]}: {' '.join(cards)}")
    return lines


GAME: Final = QuartermasterGame(
    "quartermaster",
    name="Quartermaster General WW2",
    rules_revision=1,
    teams=(TEAM_IDS[AXIS], TEAM_IDS[ALLIES]),
    roles={COUNTRY_IDS[country]: TEAM_OF[country] for country in range(MAJORS)},
    role_words=("country", "countries"),
    expansions=tuple([expansion.id for expansion in EXPANSIONS]),
    options={"prompts": ("public", "quick")},
    added_options={f"{team}_points": tuple([str(points) for points in range(WINNING_LEAD)]) for team in TEAM_IDS},
    seatings=_SEATINGS,
    move_count=MOVE_COUNT,
)
