"""The pieces on the map (Q3)."""

from __future__ import annotations

from typing import Final, final

from librt.strings import BytesWriter, write_i64_le
from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from turnkeeper.engine.bits import count
from turnkeeper.engine.packing import Reader
from turnkeeper.games.quartermaster.countries import AIR_FORCES, ARMIES, COUNTRY_COUNT, NAVIES, TEAM_OF
from turnkeeper.games.quartermaster.spaces import LAND
from turnkeeper.games.quartermaster.standing import GENERAL_RULES, Standing

_NOTHING: Final = vec[i64]([0] * COUNTRY_COUNT)
_TEAMS: Final = vec[i64]([TEAM_OF[country] for country in range(COUNTRY_COUNT)])


@final
@mypyc_attr(acyclic=True)
class Board:
    """Each vector holds a set of spaces for each country. A piece on land is an Army, and one at sea a Navy."""

    def __init__(
        self, pieces: vec[i64], air: vec[i64], protected: vec[i64], airlifted: vec[i64], standing: Standing
    ) -> None:
        self.pieces: Final = pieces
        self.air: Final = air
        # These two last for the turn.
        self.protected: Final = protected  # Where nothing can remove its piece (Q7.9b).
        self.airlifted: Final = airlifted  # Where its pieces count as supplied (Q6.7a).
        self.standing = standing

    def held_by(self, team: int) -> int:
        return int(self._held(team, -1))

    def enemies_of(self, country: int) -> int:
        """The spaces that hold an enemy piece."""
        return self.held_by(1 - TEAM_OF[country])

    def teammates_of(self, country: int) -> int:
        """The spaces that hold a piece of another friendly country."""
        return int(self._held(TEAM_OF[country], country))

    def _held(self, team: i64, left_out: i64) -> i64:
        spaces: i64 = 0
        for country in range(i64(COUNTRY_COUNT)):
            if _TEAMS[country] == team and country != left_out:
                spaces |= self.pieces[country]
        return spaces

    def removable(self, country: int) -> int:
        return self.pieces[country] & ~self.protected[country]

    def home(self, country: int) -> int:
        """The Home space as it now stands (Q2.6), as a set of one."""
        usual, refuge = self.standing.home[country], self.standing.refuge[country]
        return refuge if refuge and usual & self.enemies_of(country) else usual

    def reserve(self, country: int, terrain: int) -> int:
        """How many Armies (LAND) or Navies (SEA) are off the board."""
        return (ARMIES[country] if terrain == LAND else NAVIES[country]) - count(self.pieces[country] & terrain)

    def air_reserve(self, country: int) -> int:
        return AIR_FORCES[country] - count(self.air[country])

    def end_turn(self) -> None:
        for country in range(COUNTRY_COUNT):
            self.protected[country] = 0
            self.airlifted[country] = 0

    def copy(self) -> Board:
        return Board(self.pieces[:], self.air[:], self.protected[:], self.airlifted[:], self.standing)

    def pack(self, out: BytesWriter) -> None:
        _pack(out, self.pieces)
        _pack(out, self.air)
        _pack(out, self.protected)
        _pack(out, self.airlifted)


def empty_board() -> Board:
    return Board(_NOTHING[:], _NOTHING[:], _NOTHING[:], _NOTHING[:], GENERAL_RULES)


def unpack_board(reader: Reader) -> Board:
    """The caller restores `standing`."""
    return Board(_unpack(reader), _unpack(reader), _unpack(reader), _unpack(reader), GENERAL_RULES)


def _pack(out: BytesWriter, by_country: vec[i64]) -> None:
    """Most sets are empty, so a byte says which ones follow."""
    present = 0
    for country in range(COUNTRY_COUNT):
        if by_country[country]:
            present |= 1 << country
    out.append(present)
    for spaces in by_country:
        if spaces:
            write_i64_le(out, spaces)


def _unpack(reader: Reader) -> vec[i64]:
    by_country = _NOTHING[:]
    present = reader.byte()
    for country in range(COUNTRY_COUNT):
        if present >> country & 1:
            by_country[country] = reader.mask()
    return by_country
