"""What a country could do in its next turn with a card and those that it sets off, worked out on sets of spaces.

Every target of a step is followed at once, so this is far quicker than playing the moves, and a little hopeful.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from turnkeeper.games.quartermaster.components.cards import LAND_BATTLE
from turnkeeper.games.quartermaster.components.countries import TEAM_OF
from turnkeeper.games.quartermaster.heuristic.outlook import Outlook
from turnkeeper.games.quartermaster.heuristic.uses import Uses
from turnkeeper.games.quartermaster.model.moves import BATTLE, BUILD

_MOST_FOLLOW_UPS: Final = 3


@final
@mypyc_attr(acyclic=True)
class _Line:
    """A chain of cards so far. All but `steps`, which counts the pieces placed and removed, are sets of spaces."""

    def __init__(self, built: i64, battled: i64, reach: i64, cleared: i64, steps: i64) -> None:
        self.built = built
        self.battled = battled
        self.reach = reach  # What the new pieces add to it.
        self.cleared = cleared
        self.steps = steps


@final
@mypyc_attr(acyclic=True)
class Plans:
    """`guarded` are the pieces that would be saved from a battle."""

    def __init__(self, outlook: Outlook, country: i64, follow_ups: list[Uses], guarded: i64) -> None:
        self._outlook: Final = outlook
        self._country: Final = country
        self._team: Final[i64] = TEAM_OF[country]
        self._follow_ups: Final = follow_ups
        self._firm: Final = guarded | outlook.shared[1 - self._team]
        # The spaces where some chain removes a piece, and those where some chain places one.
        self.strikes: i64 = 0
        self.gains: i64 = 0
        self.most_steps: i64 = 0

    def begin_with(self, uses: Uses) -> None:
        line = _Line(0, 0, 0, 0, 0)
        self._carry_out(uses, self._outlook.surveys[self._country].supplied & uses.heard_in, line)
        self._follow_up(line, 0, _MOST_FOLLOW_UPS)

    def _follow_up(self, line: _Line, used: i64, more: i64) -> None:
        self.most_steps = max(self.most_steps, line.steps)
        for place in range(i64(len(self._follow_ups)) if more else i64(0)):
            uses = self._follow_ups[place]
            here = uses.heard_in & (line.battled if uses.spark >= LAND_BATTLE else line.built)
            if here and not used >> place & 1:
                longer = _Line(line.built, line.battled, line.reach, line.cleared, line.steps)
                self._carry_out(uses, here, longer)
                self._follow_up(longer, used | i64(1) << place, more - 1)

    def _carry_out(self, uses: Uses, here: i64, line: _Line) -> None:
        outlook = self._outlook
        placed: i64 = 0
        struck: i64 = 0
        for deed in uses.sequence:
            survey, spaces, is_own = outlook.surveys[deed.actor], deed.spaces, deed.actor == self._country
            if deed.is_here or deed.is_beside_here:
                spaces &= (here if deed.is_here else 0) | (
                    outlook.beside(self._team, here) if deed.is_beside_here else 0
                )
            if deed.verb == BATTLE:
                spaces &= (survey.reach | line.reach) & ~survey.friends
                line.battled |= spaces if is_own else 0
                struck |= spaces & survey.enemies
            elif deed.is_strike:
                struck |= spaces & outlook.pieces_of(deed.victims)
            else:
                spaces &= survey.suppliable & ~survey.enemies | line.reach & ~survey.enemies | line.cleared
                if deed.verb == BUILD:
                    spaces &= survey.reach | line.reach | outlook.board.standing.home[deed.actor]
                    line.built |= spaces if is_own else 0
                placed |= spaces & ~outlook.board.pieces[deed.actor]
            if deed.ends_step and (placed or struck):
                self.strikes |= struck
                self.gains |= placed
                line.cleared |= struck & ~self._firm
                line.steps += 1
                if placed and (self._follow_ups or len(uses.sequence) > 1):
                    line.reach |= outlook.beside(self._team, placed)
                here = here or placed
                placed = struck = 0
