"""Adjacency (Q2), supply (Q6) and where a country can build and battle (Q7). Everything is a set of spaces."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from turnkeeper.engine.bits import has, lowest, mask_of, only, without_lowest
from turnkeeper.engine.game import Team
from turnkeeper.games.quartermaster.components.countries import AXIS, MEMBERS, TEAM_OF
from turnkeeper.games.quartermaster.components.numbers import Country, Spaces
from turnkeeper.games.quartermaster.components.spaces import BORDERS, LAND, SEA, STRAITS
from turnkeeper.games.quartermaster.model.board import Board

_BORDERS: Final = vec[i64](BORDERS)
_STRAIT_LANDS: Final[int] = mask_of([strait.land for strait in STRAITS])


def axis_straits(board: Board) -> Spaces:
    """The land spaces of the straits that are open to the Axis. The others are open to the Allies."""
    return _STRAIT_LANDS & (board.held_by(AXIS) | board.standing.seized_straits)


def neighbours(board: Board, team: Team, spaces: Spaces) -> Spaces:
    """The spaces adjacent, for this team, to at least one of these."""
    return _neighbours(board, team, board.held_by(AXIS), spaces)


def _neighbours(board: Board, team: Team, axis: Spaces, spaces: Spaces) -> Spaces:
    found = _borders(spaces)
    if spaces & SEA:
        held = axis | board.standing.seized_straits
        for strait in STRAITS:
            if spaces & strait.seas and has(held, strait.land) == (team == AXIS):
                found |= _across(strait.seas, spaces)
    if team == AXIS:
        for pair in board.standing.axis_links:
            if spaces & pair:
                found |= _across(pair, spaces)
    return found


def _borders(spaces: Spaces) -> Spaces:
    found = 0
    while spaces:
        found |= _BORDERS[lowest(spaces)]
        spaces = without_lowest(spaces)
    return found


def _across(pair: Spaces, spaces: Spaces) -> Spaces:
    return pair & ~spaces or pair


def counts_as_supplied(board: Board, country: Country) -> Spaces:
    """Where the country's pieces are supplied whatever their line (Q6.7a)."""
    return board.standing.supplied[country] | board.supplied_this_turn[country]


@final
@mypyc_attr(acyclic=True)
class Survey:
    """One country's supply if its pieces stood in `own`, which lets a caller try a lift or a placement."""

    def __init__(self, board: Board, country: Country, own: Spaces) -> None:
        team = TEAM_OF[country]
        friends = board.teammates_of(country) | own
        enemies = board.enemies_of(country)
        axis = friends if team == AXIS else enemies
        usable_ground = LAND | _borders(friends & LAND)  # Land, and the seas with a port (Q6.3).
        exempt = counts_as_supplied(board, country)
        able = own & (usable_ground | exempt)
        links = able
        line = own & board.standing.supply_spaces[country]
        if has(board.standing.partners, country):
            for partner in MEMBERS[team]:
                if partner != country and has(board.standing.partners, partner):
                    links |= board.pieces[partner] & (usable_ground | counts_as_supplied(board, partner))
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
        self.suppliable: Final = beside_line & usable_ground | exempt | board.standing.supply_spaces[country]


def supplied(board: Board, country: Country) -> Spaces:
    """The country's supplied pieces (Q6.4)."""
    return Survey(board, country, board.pieces[country]).supplied


def battle_spaces(board: Board, country: Country) -> Spaces:
    """The spaces next to a supplied piece of the country that hold no piece of its team (Q7.6)."""
    survey = Survey(board, country, board.pieces[country])
    return survey.reach & ~survey.friends


def build_spaces(board: Board, country: Country, own: Spaces, among: Spaces) -> Spaces:
    """Where the country could build if its pieces stood in `own`, whatever its reserve.

    That is at Home or next to a supplied piece, where no enemy stands and the new piece would be supplied (Q7.2).
    """
    survey = Survey(board, country, own)
    candidates = (survey.reach | board.home(country)) & among & ~survey.enemies
    legal = candidates & survey.suppliable
    doubtful = candidates & LAND & ~legal
    while doubtful:  # A new Army can mend its own line, as a port or by opening a strait.
        space = only(lowest(doubtful))
        legal |= space & Survey(board, country, own | space).supplied
        doubtful = without_lowest(doubtful)
    return legal
