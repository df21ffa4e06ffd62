"""Adjacency (Q2), supply (Q6) and where a country can build and battle (Q7). Everything is a set of spaces."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from turnkeeper.engine.bits import lowest
from turnkeeper.games.quartermaster.board import Board
from turnkeeper.games.quartermaster.countries import AXIS, MEMBERS, TEAM_OF
from turnkeeper.games.quartermaster.spaces import BORDERS, LAND, SEA, STRAITS

_BORDERS: Final = vec[i64](BORDERS)
_STRAIT_LANDS: Final[int] = sum([1 << strait.land for strait in STRAITS])


def axis_straits(board: Board) -> int:
    """The land spaces of the straits that are open to the Axis. The others are open to the Allies."""
    return _STRAIT_LANDS & (board.held_by(AXIS) | board.standing.seized_straits)


def neighbours(board: Board, team: int, spaces: int) -> int:
    """The spaces adjacent, for this team, to at least one of these."""
    return _neighbours(board, team, board.held_by(AXIS), spaces)


def _neighbours(board: Board, team: int, axis: int, spaces: int) -> int:
    found = _borders(spaces)
    if spaces & SEA:
        held = axis | board.standing.seized_straits
        for strait in STRAITS:
            if spaces & strait.seas and (held >> strait.land & 1 == 1) == (team == AXIS):
                found |= _across(strait.seas, spaces)
    if team == AXIS:
        for pair in board.standing.axis_links:
            if spaces & pair:
                found |= _across(pair, spaces)
    return found


def _borders(spaces: int) -> int:
    found = 0
    while spaces:
        found |= _BORDERS[lowest(spaces)]
        spaces &= spaces - 1
    return found


def _across(pair: int, spaces: int) -> int:
    return pair & ~spaces or pair


def counts_as_supplied(board: Board, country: int) -> int:
    """Where the country's pieces are supplied whatever their line (Q6.7a)."""
    return board.standing.supplied[country] | board.airlifted[country]


@final
@mypyc_attr(acyclic=True)
class Survey:
    """One country's supply if its pieces stood in `own`, which lets a caller try a lift or a placement."""

    def __init__(self, board: Board, country: int, own: int) -> None:
        team = TEAM_OF[country]
        friends = board.teammates_of(country) | own
        enemies = board.enemies_of(country)
        axis = friends if team == AXIS else enemies
        footing = LAND | _borders(friends & LAND)  # Land, and the seas with a port (Q6.3).
        exempt = counts_as_supplied(board, country)
        able = own & (footing | exempt)
        links = able
        line = own & board.standing.supply_spaces[country]
        if board.standing.partners >> country & 1:
            for partner in MEMBERS[team]:
                if partner != country and board.standing.partners >> partner & 1:
                    links |= board.pieces[partner] & (footing | counts_as_supplied(board, partner))
                    line |= board.pieces[partner] & board.standing.supply_spaces[partner]
        beside_line = 0
        newest = line
        while newest:
            beside_line |= _neighbours(board, team, axis, newest)
            newest = beside_line & links & ~line
            line |= newest
        supplied = able & line | own & exempt

        self.friends: Final = friends
        self.enemies: Final = enemies
        self.supplied: Final = supplied
        # The spaces adjacent to a supplied piece, and those where a new piece would plainly be supplied.
        self.reach: Final = beside_line if supplied == line else _neighbours(board, team, axis, supplied)
        self.fed: Final = beside_line & footing | exempt | board.standing.supply_spaces[country]


def supplied(board: Board, country: int) -> int:
    """The country's supplied pieces (Q6.4)."""
    return Survey(board, country, board.pieces[country]).supplied


def battle_spaces(board: Board, country: int) -> int:
    """Q7.6."""
    survey = Survey(board, country, board.pieces[country])
    return survey.reach & ~survey.friends


def build_spaces(board: Board, country: int, own: int, among: int) -> int:
    """Q7.2, for the country with its pieces in `own`, whatever its reserve."""
    survey = Survey(board, country, own)
    candidates = (survey.reach | board.home(country)) & among & ~survey.enemies
    legal = candidates & survey.fed
    doubtful = candidates & LAND & ~legal
    while doubtful:  # A new Army can mend its own line, as a port or by opening a strait.
        space = doubtful & -doubtful
        legal |= space & Survey(board, country, own | space).supplied
        doubtful ^= space
    return legal
