"""The worth of a country's pieces, and of what they can reach."""

from typing import Final, final

from mypy_extensions import i64

from turnkeeper.engine.bits import count
from turnkeeper.engine.game import Team
from turnkeeper.engine.weights import Sheet
from turnkeeper.games.quartermaster.components.cards import BUILD_ARMY, LAND_BATTLE, SEA_BATTLE
from turnkeeper.games.quartermaster.components.countries import ALLIES, AXIS, CONTROLLER_OF, MEMBERS, TEAM_OF, is_major
from turnkeeper.games.quartermaster.components.numbers import Country, Slot, Spaces
from turnkeeper.games.quartermaster.components.spaces import LAND, SEA, SPACE_COUNT, STARS
from turnkeeper.games.quartermaster.heuristic import features as f
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.model.zones import holds
from turnkeeper.games.quartermaster.rules.supply import Survey, neighbours
from turnkeeper.games.quartermaster.rules.turn import is_blocked


@final
class Forces:
    """Every country's supply, surveyed once."""

    def __init__(self, state: QuartermasterState) -> None:
        board = state.board
        self.state: Final = state
        countries = state.variant.country_count
        self.surveys: Final = [Survey(board, country, board.pieces[country]) for country in range(countries)]
        self._reach: Final = [self._reach_of(AXIS), self._reach_of(ALLIES)]

    def _reach_of(self, team: Team) -> Spaces:
        reach = 0
        for country in MEMBERS[team]:
            if is_major(country):
                reach |= self.surveys[country].reach
        return reach

    def add(self, sheet: Sheet, country: Country) -> None:
        board, survey = self.state.board, self.surveys[country]
        supplied = survey.supplied
        sheet.add(f.PIECES, count(supplied))
        sheet.add(f.ARMIES + country, count(supplied & LAND))
        sheet.add(f.NAVIES + country, count(supplied & SEA))
        sheet.add_each(f.PIECE_IN + country * SPACE_COUNT, supplied)
        if CONTROLLER_OF[country] != self.state.active:  # The active country's are as good as gone.
            sheet.add(f.UNSUPPLIED, count(board.pieces[country] & ~supplied))
        if is_blocked(board, country):
            sheet.add(f.BLOCKED + country)
        air = board.air[country] & supplied
        if air:
            covering = air & self._reach[1 - TEAM_OF[country]]
            sheet.add(f.AIR_FORCES, count(air))
            sheet.add(f.AIR_COVER, count(covering))
            sheet.add(f.AIR_COVER_OF_STARS, count(covering & STARS))
        if is_major(country):
            sheet.add(f.SOURCES + min(count(supplied & board.standing.supply_spaces[country]), 2))
            self._add_growth(sheet, country)
            self._add_threats(sheet, country)

    def _add_growth(self, sheet: Sheet, country: Country) -> None:
        board, survey, team = self.state.board, self.surveys[country], TEAM_OF[country]
        can_build = _holds(self.state, country, BUILD_ARMY)
        taken = survey.friends | survey.enemies
        if board.home(country) & ~taken:
            sheet.add(f.EMPTY_OWN_HOME + can_build)
        if not board.reserve(country, LAND):
            sheet.add(f.NO_ARMY_LEFT)
        free = board.standing.supply_spaces[country] & ~taken
        first = survey.reach & ~survey.enemies
        second = neighbours(board, team, first & ~board.pieces[country]) & ~survey.reach
        if first & free:
            sheet.add(f.FREE_STAR + can_build)
            sheet.add(f.MORE_FREE_STARS, count(first & free) - 1)
        if second & free:
            sheet.add(f.FREE_STAR_IN_TWO)
        elif free & ~first and neighbours(board, team, second & ~survey.enemies) & free & ~first:
            sheet.add(f.FREE_STAR_IN_THREE)
        if second & survey.enemies & STARS:
            sheet.add(f.ENEMY_STAR_IN_TWO)

    def _add_threats(self, sheet: Sheet, country: Country) -> None:
        state, survey = self.state, self.surveys[country]
        targets = survey.reach & survey.enemies
        homes = 0
        for enemy in MEMBERS[1 - TEAM_OF[country]]:
            if is_major(enemy):
                homes |= state.board.home(enemy)
        if survey.reach & homes & ~survey.enemies & ~survey.friends:
            sheet.add(f.EMPTY_ENEMY_HOME + _holds(state, country, BUILD_ARMY))
        if targets & SEA:
            sheet.add(f.ENEMY_NAVY + _holds(state, country, SEA_BATTLE))
        if targets & LAND:
            zones, can_battle = state.zones[country], _holds(state, country, LAND_BATTLE)
            sheet.add(f.ENEMY_ARMY + can_battle)
            sheet.add(f.COMBO_AT_THE_FRONT + country, count(zones.statuses) + len(zones.face_down))
            if targets & STARS:
                sheet.add(f.ENEMY_STAR + can_battle)
            if targets & homes:
                sheet.add(f.ENEMY_HOME + can_battle)


def _holds(state: QuartermasterState, country: Country, slot: Slot) -> i64:
    return 1 if holds(state.zones[country].hand, slot) else 0
