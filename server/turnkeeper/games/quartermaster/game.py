"""Quartermaster General as a `Game`: its options, its seatings and its permanent numbers."""

from typing import Final, cast, final

from turnkeeper.engine import game
from turnkeeper.engine.chance import Chance
from turnkeeper.engine.events import Event
from turnkeeper.engine.features import Features
from turnkeeper.engine.game import Game, Heuristic, Seat, Setup
from turnkeeper.engine.packing import Reader
from turnkeeper.games.quartermaster.board import empty_board
from turnkeeper.games.quartermaster.card_ids import CARD_IDS, KIND_IDS
from turnkeeper.games.quartermaster.countries import (
    ALLIES,
    AXIS,
    COUNTRY_BY_ID,
    COUNTRY_COUNT,
    COUNTRY_IDS,
    MAJORS,
    TEAM_IDS,
    TEAM_OF,
)
from turnkeeper.games.quartermaster.diagram import diagram
from turnkeeper.games.quartermaster.edition import BASE, CARDS, TOTAL_WAR, Edition
from turnkeeper.games.quartermaster.events import CATEGORY_IDS, REMOVAL_IDS
from turnkeeper.games.quartermaster.frame import FRAME_IDS, TRIGGER_IDS
from turnkeeper.games.quartermaster.heuristic.judge import quartermaster_heuristic
from turnkeeper.games.quartermaster.moves import MOVE_COUNT, VERB_IDS
from turnkeeper.games.quartermaster.observation import observe
from turnkeeper.games.quartermaster.questions import QUESTION_IDS
from turnkeeper.games.quartermaster.rules.opening import deal
from turnkeeper.games.quartermaster.spaces import SPACE_IDS
from turnkeeper.games.quartermaster.state import State, unpack_state
from turnkeeper.games.quartermaster.zones import Zones


def _seat(*countries: str) -> Seat:
    team = TEAM_OF[COUNTRY_BY_ID[countries[0]]]
    return Seat(TEAM_IDS[team] if len(countries) == 3 else "_".join(countries), team, countries)


_AXIS: Final = _seat("germany", "japan", "italy")
_EUROPEAN_AXIS: Final = _seat("germany", "italy")
_WESTERN_ALLIES: Final = _seat("united_kingdom", "united_states")
# Q1.3, with the seats in the order of their first turns.
_SEATINGS: Final[dict[int, tuple[Seat, ...]]] = {
    2: (_AXIS, _seat("united_kingdom", "soviet_union", "united_states")),
    3: (_AXIS, _WESTERN_ALLIES, _seat("soviet_union")),
    4: (_EUROPEAN_AXIS, _WESTERN_ALLIES, _seat("japan"), _seat("soviet_union")),
    5: (_EUROPEAN_AXIS, _seat("united_kingdom"), _seat("japan"), _seat("soviet_union"), _seat("united_states")),
    6: tuple([_seat(country) for country in COUNTRY_IDS[:MAJORS]]),
}


def _listeners(edition: Edition) -> list[str]:
    return [
        f"{TRIGGER_IDS[index // COUNTRY_COUNT]} {COUNTRY_IDS[index % COUNTRY_COUNT]}: "
        + " ".join([listener.card.id for listener in listeners])
        for index, listeners in enumerate(edition.all_listeners)
        if listeners
    ]


@final
class Quartermaster(Game):
    def create(self, setup: Setup, chance: Chance, events: list[Event] | None = None) -> State:
        state = State(setup, chance, empty_board(), [Zones(b"") for _ in range(MAJORS)])
        state.events = events
        deal(state)
        return state

    def unpack(self, setup: Setup, chance: Chance, reader: Reader) -> State:
        return unpack_state(setup, chance, reader)

    def observe(self, state: game.State, seat: int, out: Features) -> None:
        observe(cast(State, state), seat, out)

    def diagram(self, state: game.State, viewer: int) -> list[str]:
        return diagram(cast(State, state), viewer)

    def heuristic(self) -> Heuristic:
        return quartermaster_heuristic()

    def numbers(self) -> dict[str, list[str]]:
        return {
            "countries": COUNTRY_IDS,
            "spaces": SPACE_IDS,
            "cards": CARD_IDS,
            "card_kinds": KIND_IDS,
            "verbs": VERB_IDS,
            "questions": QUESTION_IDS,
            "frames": FRAME_IDS,
            "triggers": TRIGGER_IDS,
            "removals": REMOVAL_IDS,
            "score_categories": CATEGORY_IDS,
            "card_steps": [f"{card.id}: {' '.join([type(step).__name__ for step in card.program])}" for card in CARDS],
            "base_listeners": _listeners(BASE),
            "total_war_listeners": _listeners(TOTAL_WAR),
        }


GAME: Final = Quartermaster(
    "quartermaster",
    name="Quartermaster General WW2",
    rules_revision=1,
    teams=(TEAM_IDS[AXIS], TEAM_IDS[ALLIES]),
    roles={COUNTRY_IDS[country]: TEAM_OF[country] for country in range(MAJORS)},
    role_words=("country", "countries"),
    expansions=("total_war",),
    options={"prompts": ("public", "quick")},
    seatings=_SEATINGS,
    move_count=MOVE_COUNT,
)
