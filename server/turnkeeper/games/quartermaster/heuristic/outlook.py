"""The map as the heuristic reads it, worked out once for a position. It rests on public facts alone."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from turnkeeper.engine.bits import count, lowest
from turnkeeper.games.quartermaster.components.countries import GERMANY, MAJORS, TEAM_OF
from turnkeeper.games.quartermaster.components.spaces import SPACE_COUNT, STARS
from turnkeeper.games.quartermaster.heuristic.uses import Deed
from turnkeeper.games.quartermaster.model.frames import PlayStep
from turnkeeper.games.quartermaster.model.moments import OPENING, START_OF_PLAY, START_OF_TURN
from turnkeeper.games.quartermaster.model.moves import BATTLE, BUILD, RECRUIT
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.rules.supply import Survey, neighbours_given

_NO_LOSSES: Final = vec[i64]([0] * SPACE_COUNT)
_NOTHING_BY_TEAM: Final = vec[i64]([0, 0])


@final
@mypyc_attr(acyclic=True)
class Outlook:
    def __init__(self, state: QuartermasterState) -> None:
        board = state.board
        self.state: Final = state
        self.board: Final = board
        self.surveys: Final = vec[Survey](
            [Survey(board, country, board.pieces[country]) for country in range(state.variant.country_count)]
        )
        self.next_to_play: Final[i64] = state.active if _has_yet_to_play(state) else (state.active + 1) % MAJORS
        # Sets of spaces by team: where its major countries can battle, their Homes, and where it has two pieces.
        self.reach: Final = _NOTHING_BY_TEAM[:]
        self.homes: Final = _NOTHING_BY_TEAM[:]
        self.shared: Final = _NOTHING_BY_TEAM[:]
        self.air: Final = _NOTHING_BY_TEAM[:]
        seen: i64 = 0
        for country in range(i64(len(self.surveys))):
            team: i64 = TEAM_OF[country]
            self.shared[team] |= seen & board.pieces[country]
            seen |= board.pieces[country]
            self.air[team] |= board.air[country]
            if country < MAJORS:
                self.reach[team] |= self.surveys[country].reach
                self.homes[team] |= board.home(country)
        self._losses: Final = _NO_LOSSES[:]

    def beside(self, team: i64, spaces: i64) -> i64:
        return neighbours_given(self.board, team, self.surveys[GERMANY].friends, spaces)

    def openings(self, country: i64) -> i64:
        """Where the country could build a piece that it has not got there."""
        survey = self.surveys[country]
        return (survey.reach | self.board.standing.home[country]) & self._sites(country)

    def _sites(self, country: i64) -> i64:
        survey = self.surveys[country]
        return survey.suppliable & ~survey.enemies & ~self.board.pieces[country]

    def targets(self, deed: Deed) -> i64:
        """Where the deed would remove an enemy piece, or place a new one in supply."""
        if deed.verb == BUILD:
            return deed.spaces & self.openings(deed.actor)
        if deed.verb == RECRUIT:
            return deed.spaces & self._sites(deed.actor)
        if deed.verb == BATTLE:
            survey = self.surveys[deed.actor]
            return deed.spaces & survey.reach & survey.enemies
        return deed.spaces & self.pieces_of(deed.victims)

    def pieces_of(self, countries: bytes) -> i64:
        spaces: i64 = 0
        for place in range(len(countries)):
            spaces |= self.board.pieces[countries[place]]
        return spaces

    def stake_in_homes(self, team: i64, spaces: i64) -> i64:
        """Grows with the income of the team's major country whose Home is among the spaces; 0 if there is none."""
        stake: i64 = 0
        if spaces & self.homes[team]:
            for country in range(team, MAJORS, 2):  # The teams take turns.
                if spaces & self.board.standing.home[country]:
                    stake = max(stake, i64(2 + count(self.board.pieces[country] & STARS)))
        return stake

    def worst_loss(self, team: i64, spaces: i64) -> i64:
        """The supplied pieces that the team would lose by the most harmful removal in one of the spaces."""
        worst: i64 = 0
        most: i64 = 0
        while spaces:
            loss = self._loss(team, lowest(spaces))
            harm = self.harm(team, loss)
            if harm > most:
                worst, most = loss, harm
            spaces &= spaces - 1
        return worst

    def worst_harm(self, team: i64, spaces: i64) -> i64:
        return self.harm(team, self.worst_loss(team, spaces)) if spaces else 0

    def harm(self, team: i64, loss: i64) -> i64:
        return count(loss) + 2 * self.stars_in(team, loss)

    def stars_in(self, team: i64, loss: i64) -> i64:
        """A star that a teammate shares scores as before."""
        return count(loss & STARS & ~self.shared[team])

    def _loss(self, team: i64, space: i64) -> i64:
        """The piece in the space, and those whose supply hangs on it."""
        if not self._losses[space]:
            piece = i64(1) << space
            for country in range(i64(len(self.surveys))):
                supplied = self.surveys[country].supplied
                if supplied & piece:
                    rest = supplied & ~piece
                    loss = supplied & ~Survey(self.board, country, rest).supplied if rest else piece
                    if self.harm(team, loss) > self.harm(team, self._losses[space]):
                        self._losses[space] = loss
        return self._losses[space]


def _has_yet_to_play(state: QuartermasterState) -> bool:
    if state.step != START_OF_PLAY:
        return state.step in (OPENING, START_OF_TURN)
    return isinstance(state.stack[0], PlayStep)
