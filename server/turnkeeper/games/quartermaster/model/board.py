"""The pieces on the map (Q3)."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from turnkeeper.engine.bits import count
from turnkeeper.engine.game import Team
from turnkeeper.games.quartermaster.components.countries import AIR_FORCES, ARMIES, COUNTRY_COUNT, NAVIES, TEAM_OF
from turnkeeper.games.quartermaster.components.numbers import Country, Spaces
from turnkeeper.games.quartermaster.components.spaces import LAND
from turnkeeper.games.quartermaster.model.standing import GENERAL_RULES, NO_SPACES, Standing

_TEAMS: Final = vec[i64]([TEAM_OF[country] for country in range(COUNTRY_COUNT)])


@final
@mypyc_attr(acyclic=True)
class Board:
    """Each vector holds a set of spaces for each country. A piece on land is an Army, and one at sea a Navy."""

    def __init__(
        self, pieces: vec[i64], air: vec[i64], protected: vec[i64], supplied_this_turn: vec[i64], standing: Standing
    ) -> None:
        self.pieces: Final = pieces
        self.air: Final = air
        # These two last for the turn.
        self.protected: Final = protected  # Where nothing can remove its piece (Q7.9b).
        self.supplied_this_turn: Final = supplied_this_turn  # Where its pieces count as supplied (Q6.7a).
        self.standing = standing

    def held_by(self, team: Team) -> Spaces:
        return int(self._held(team, -1))

    def enemies_of(self, country: Country) -> Spaces:
        """The spaces that hold an enemy piece."""
        return self.held_by(1 - TEAM_OF[country])

    def teammates_of(self, country: Country) -> Spaces:
        """The spaces that hold a piece of another friendly country."""
        return int(self._held(TEAM_OF[country], country))

    def _held(self, team: i64, left_out: i64) -> i64:
        spaces: i64 = 0
        for country in range(i64(COUNTRY_COUNT)):
            if _TEAMS[country] == team and country != left_out:
                spaces |= self.pieces[country]
        return spaces

    def removable(self, country: Country) -> Spaces:
        return self.pieces[country] & ~self.protected[country]

    def stranded(self, country: Country) -> Spaces:
        """The country's Air Forces that stand without a piece."""
        return self.air[country] & ~self.pieces[country]

    def home(self, country: Country) -> Spaces:
        """The Home space as it now stands (Q2.6), as a set of one."""
        usual, refuge = self.standing.home[country], self.standing.refuge[country]
        return refuge if refuge and usual & self.enemies_of(country) else usual

    def reserve(self, country: Country, terrain: Spaces) -> int:
        """How many Armies (LAND) or Navies (SEA) are off the board."""
        return (ARMIES[country] if terrain == LAND else NAVIES[country]) - count(self.pieces[country] & terrain)

    def air_reserve(self, country: Country) -> int:
        return AIR_FORCES[country] - count(self.air[country])

    def end_turn(self) -> None:
        for country in range(COUNTRY_COUNT):
            self.protected[country] = 0
            self.supplied_this_turn[country] = 0

    def copy(self) -> Board:
        return Board(self.pieces[:], self.air[:], self.protected[:], self.supplied_this_turn[:], self.standing)


def empty_board() -> Board:
    return Board(NO_SPACES[:], NO_SPACES[:], NO_SPACES[:], NO_SPACES[:], GENERAL_RULES)
