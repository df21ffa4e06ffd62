"""Building and recruiting (Q7.1 to Q7.5). `verb` is BUILD or RECRUIT throughout."""

from typing import final

from turnkeeper.engine.bits import has, lowest, only, without_lowest
from turnkeeper.engine.game import Move
from turnkeeper.games.quartermaster.components.numbers import Country, Spaces
from turnkeeper.games.quartermaster.components.spaces import terrain_of
from turnkeeper.games.quartermaster.model.board import Board
from turnkeeper.games.quartermaster.model.events import BUILT, BY_LIFTING, RECRUITED
from turnkeeper.games.quartermaster.model.frames import Placement, Trigger
from turnkeeper.games.quartermaster.model.moments import AFTER_BUILD, AFTER_RECRUIT
from turnkeeper.games.quartermaster.model.moves import BUILD, LIFT, SPACE_IN, Verb, move_of
from turnkeeper.games.quartermaster.model.questions import LIFT_PIECE
from turnkeeper.games.quartermaster.model.state import Handler, QuartermasterState
from turnkeeper.games.quartermaster.rules.reactions import open_window
from turnkeeper.games.quartermaster.rules.removal import reposition_stranded, take_off
from turnkeeper.games.quartermaster.rules.supply import build_spaces


def legal_spaces(board: Board, verb: Verb, country: Country, own: Spaces, among: Spaces) -> Spaces:
    """Where the country could place a piece, whatever its reserve, if its pieces stood in `own`."""
    return build_spaces(board, country, own, among) if verb == BUILD else among & ~board.enemies_of(country)


def placement_spaces(
    board: Board, verb: Verb, country: Country, terrain: Spaces, among: Spaces, may_lift: bool
) -> Spaces:
    """Where the country can place a piece from its reserve, where the piece already is (Q7.4), or by lifting (Q7.5)."""
    own = board.pieces[country]
    among &= terrain
    spaces = legal_spaces(board, verb, country, own, among)
    if board.reserve(country, terrain) > 0:
        return spaces
    spaces &= own
    liftable = board.removable(country) & terrain if may_lift else 0
    while liftable:
        spaces |= legal_spaces(board, verb, country, own & ~only(lowest(liftable)), among & ~own)
        liftable = without_lowest(liftable)
    return spaces


def rebuildable(board: Board, country: Country, pieces: Spaces) -> Spaces:
    """Those of the pieces that can be given up and would then have a legal build (Q7.11)."""
    found = 0
    pieces &= board.removable(country)
    while pieces:
        space = lowest(pieces)
        if build_spaces(board, country, board.pieces[country] & ~only(space), terrain_of(space)):
            found |= only(space)
        pieces = without_lowest(pieces)
    return found


@final
class PlacementHandler(Handler[Placement]):
    def run(self, state: QuartermasterState, frame: Placement) -> None:
        board, country, space = state.board, frame.country, frame.space
        already_there = has(board.pieces[country], space)
        if not already_there and board.reserve(country, terrain_of(space)) == 0:
            self.ask_unless_forced(state, frame, frame.chooser, LIFT_PIECE)
            return
        board.pieces[country] |= only(space)
        built = frame.verb == BUILD
        state.log(BUILT if built else RECRUITED, country, frame.card, space, int(already_there))
        open_window(state, Trigger(AFTER_BUILD if built else AFTER_RECRUIT, frame.card, country, space))

    def moves(self, state: QuartermasterState, frame: Placement) -> list[Move]:
        board, country = state.board, frame.country
        moves: list[Move] = []
        liftable = board.removable(country) & terrain_of(frame.space)
        while liftable:
            space = lowest(liftable)
            if legal_spaces(board, frame.verb, country, board.pieces[country] & ~only(space), only(frame.space)):
                moves.append(move_of(LIFT, space))
            liftable = without_lowest(liftable)
        return moves

    def apply(self, state: QuartermasterState, frame: Placement, move: Move) -> None:
        take_off(state, frame.country, SPACE_IN[move], frame.card, BY_LIFTING)
        state.push(frame)
        reposition_stranded(state, frame.country, frame.card)
