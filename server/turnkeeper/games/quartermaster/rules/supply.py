"""Adjacency (Q2), supply (Q6) and where a country can build and battle (Q7). Everything is a set of spaces."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from turnkeeper.engine.bits import has, lowest, mask_of, members, only, without_lowest
from turnkeeper.engine.game import Team
from turnkeeper.games.quartermaster.components.countries import AXIS, MEMBERS, TEAM_OF
from turnkeeper.games.quartermaster.components.numbers import Country, Spaces
from turnkeeper.games.quartermaster.components.spaces import BORDERS, LAND, SPACE_COUNT, STRAITS
from turnkeeper.games.quartermaster.model.board import Board

_STRAIT_LANDS: Final[int] = mask_of([strait.land for strait in STRAITS])
_STRAIT_SEAS: Final[i64] = mask_of([sea for strait in STRAITS for sea in members(strait.seas)])


def _borders_by_byte() -> vec[i64]:
    """For each byte of a set of spaces and each of its 256 values, the fixed neighbours of those spaces."""
    table: list[Spaces] = []
    for first in range(0, SPACE_COUNT, 8):
        unions = [0]
        for beside in BORDERS[first : first + 8]:
            unions += [union | beside for union in unions]
        table += unions
    return vec[i64](table)


_BORDERS_BY_BYTE: Final = _borders_by_byte()


def axis_straits(board: Board) -> Spaces:
    """The land spaces of the straits that are open to the Axis. The others are open to the Allies."""
    return _STRAIT_LANDS & (board.held_by(AXIS) | board.standing.seized_straits)


def neighbours(board: Board, team: Team, spaces: Spaces) -> Spaces:
    """The spaces adjacent, for this team, to at least one of these."""
    return int(neighbours_given(board, team, board.held_by(AXIS), spaces))


def neighbours_given(board: Board, team: i64, axis: i64, spaces: i64) -> i64:
    """As `neighbours`, if the Axis held these spaces."""
    found = borders(spaces)
    if spaces & _STRAIT_SEAS:
        held = axis | board.standing.seized_straits
        for strait in STRAITS:
            if spaces & strait.seas and (held >> strait.land & 1 == 1) == (team == AXIS):
                found |= _across(strait.seas, spaces)
    if team == AXIS and board.standing.axis_links:
        for pair in board.standing.axis_links:
            if spaces & pair:
                found |= _across(pair, spaces)
    return found


def borders(spaces: i64) -> i64:
    """The spaces that border on at least one of these, whoever holds the straits."""
    found: i64 = 0
    for byte in range(i64((SPACE_COUNT + 7) // 8)):
        found |= _BORDERS_BY_BYTE[256 * byte + (spaces >> 8 * byte & 255)]
    return found


def _across(pair: i64, spaces: i64) -> i64:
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
        friends: i64 = board.teammates_of(country) | own
        enemies: i64 = board.enemies_of(country)
        axis = friends if team == AXIS else enemies
        usable_ground = LAND | borders(friends & LAND)  # Land, and the seas with a port (Q6.3).
        exempt: i64 = counts_as_supplied(board, country)
        able = own & (usable_ground | exempt)
        links = able
        line = own & board.standing.supply_spaces[country]
        if has(board.standing.partners, country):
            for partner in MEMBERS[team]:
                if partner != country and has(board.standing.partners, partner):
                    links |= board.pieces[partner] & (usable_ground | counts_as_supplied(board, partner))
                    line |= board.pieces[partner] & board.standing.supply_spaces[partner]
        beside_line: i64 = 0
        newest = line
        while newest:
            beside_line |= neighbours_given(board, team, axis, newest)
            newest = beside_line & links & ~line
            line |= newest
        supplied = able & line | own & exempt

        self.friends: Final = friends
        self.enemies: Final = enemies
        self.supplied: Final = supplied
        # The spaces adjacent to a supplied piece, and those where a new piece would plainly be supplied.
        self.reach: Final = beside_line if supplied == line else neighbours_given(board, team, axis, supplied)
        self.suppliable: Final = beside_line & usable_ground | exempt | board.standing.supply_spaces[country]


def supplied(board: Board, country: Country) -> Spaces:
    """The country's supplied pieces (Q6.4)."""
    return int(Survey(board, country, board.pieces[country]).supplied)


def battle_spaces(board: Board, country: Country) -> Spaces:
    """The spaces next to a supplied piece of the country that hold no piece of its team (Q7.6)."""
    survey = Survey(board, country, board.pieces[country])
    return int(survey.reach & ~survey.friends)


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
    return int(legal)
