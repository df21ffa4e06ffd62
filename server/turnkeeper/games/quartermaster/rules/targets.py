"""Hints for a table: a card's targets, and which targets are idle. They rest on public facts, and decide nothing."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from turnkeeper.engine.bits import has
from turnkeeper.engine.game import Move
from turnkeeper.games.quartermaster.components.cards import ANNOUNCED_KINDS
from turnkeeper.games.quartermaster.components.countries import NO_COUNTRY
from turnkeeper.games.quartermaster.components.spaces import NOWHERE
from turnkeeper.games.quartermaster.model.board import Board
from turnkeeper.games.quartermaster.model.frames import Effect, Frame, Trigger
from turnkeeper.games.quartermaster.model.moments import ON_ANNOUNCEMENT, ON_PLAY
from turnkeeper.games.quartermaster.model.moves import (
    BUILD,
    CARD_IN,
    COUNTRY_IN,
    DEPLOY,
    DONE,
    FORM_OF,
    MARSHAL,
    PASS,
    RECRUIT,
    SPACE_AND_VICTIM,
    SPACE_IN,
    USE,
    VERB_OF,
)
from turnkeeper.games.quartermaster.model.specs import CardSpec
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.rules.reactions import listening
from turnkeeper.games.quartermaster.rules.steps.choices import BasicAction, Choice
from turnkeeper.games.quartermaster.rules.steps.costs import DiscardFromDeck, DiscardFromHand, DiscardOne


@final
@mypyc_attr(acyclic=True)
class Targets:
    def __init__(self, moves: list[Move], can_follow: bool) -> None:
        self.moves: Final = moves
        self.can_follow: Final = can_follow  # The choice is sure to be the same seat's next, with nothing learned.


def targets_of(state: QuartermasterState, frame: Frame, move: Move) -> Targets | None:
    """The first choice on the board that a move to play or use a card leads to, if nothing changes the board first."""
    card, is_use = state.variant.cards[CARD_IN[move]], VERB_OF[move] == USE
    if is_use != has(ANNOUNCED_KINDS, card.kind):  # A Status or a Response that is played only goes to the table.
        return None
    for place in range(len(card.program)):
        step = card.program[place]
        if isinstance(step, Choice):
            offered = step.moves(state, Effect(card.number, card.owner, frame.space if is_use else NOWHERE))
            moves = [each for each in offered if each not in (PASS, DONE)]
            if moves:
                is_asked = len(offered) > 1 or isinstance(step, BasicAction)
                return Targets(moves, is_asked and _comes_at_once(state, card, step))
        elif not isinstance(step, (DiscardFromDeck, DiscardFromHand, DiscardOne)):
            return None
    return None


def _comes_at_once(state: QuartermasterState, card: CardSpec, choice: Choice) -> bool:
    if len(card.cost) or state.player_of(choice.chooser_for(card.owner)) != state.player_of(card.owner):
        return False
    moment = ON_ANNOUNCEMENT if has(ANNOUNCED_KINDS, card.kind) else ON_PLAY
    return listening(state, Trigger(moment, card.number, card.owner)) == 0


def changes_nothing(board: Board, move: Move) -> bool:
    """Whether a move on a space leaves the board as it is, and so serves only to set off cards (Q7.4, Q7.6)."""
    verb, space, country = VERB_OF[move], SPACE_IN[move], COUNTRY_IN[move]
    if verb in (BUILD, RECRUIT):
        return has(board.pieces[country], space)
    if verb in (DEPLOY, MARSHAL):
        return has(board.air[country], space)
    return FORM_OF[verb] == SPACE_AND_VICTIM and country == NO_COUNTRY
