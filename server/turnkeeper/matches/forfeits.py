"""The ways to end a match that are not in a game's rules."""

from typing import Final, final

from turnkeeper.engine.errors import IllegalMove, quoted
from turnkeeper.engine.game import Setup, Team
from turnkeeper.engine.names import tidy
from turnkeeper.engine.outcome import NO_TEAM, Outcome
from turnkeeper.engine.setups import find_seat

# A seat resigns or runs out of time. The others are the host's, and name no seat. States store the index.
REASONS: Final = ("", "resign", "timeout", "abort", "draw", "award")
_BY_A_SEAT: Final = ("resign", "timeout")
_LONGEST_ID: Final = 64


@final
class Forfeit:
    """`party` is the seat that gave up, or the team that was awarded the match, or else 0."""

    def __init__(self, reason: str, party: int = 0) -> None:
        self.reason: Final = reason
        self.party: Final = party

    def is_by_a_seat(self) -> bool:
        return self.reason in _BY_A_SEAT

    def outcome(self, setup: Setup) -> Outcome:
        if self.is_by_a_seat():
            return Outcome(1 - setup.seats[self.party].team, self.reason)
        return Outcome(self.party if self.reason == "award" else NO_TEAM, self.reason)


def forfeit_in(setup: Setup, seat_id: str, move_ids: list[str]) -> Forfeit | None:
    """The forfeit that an action stands for, if any. Raises IllegalMove or UnknownSeat."""
    if len(move_ids) != 1:
        return None
    move_id = move_ids[0]
    if len(move_id) > _LONGEST_ID or (seat_id and (":" in move_id or move_id == "pass")):
        return None  # Spares nearly every move the tidying.
    reason, _, team = tidy(move_id).partition(":")
    if not reason or reason not in REASONS or (team and reason != "award"):
        return None
    return make_forfeit(setup, reason, seat_id, team)


def make_forfeit(setup: Setup, reason: str, seat_id: str, team_id: str) -> Forfeit:
    """Raises IllegalMove or UnknownSeat."""
    if reason in _BY_A_SEAT:
        return Forfeit(reason, find_seat(setup, seat_id))
    if seat_id:
        raise IllegalMove(f"a seat cannot send {reason}; only the host can, with an action that names no seat")
    return Forfeit(reason, _find_team(setup, team_id) if reason == "award" else 0)


def _find_team(setup: Setup, name: str) -> Team:
    first, second = setup.game.teams
    if tidy(name) not in (first, second):
        raise IllegalMove(f"there is no team {quoted(name)}; send award:{first} or award:{second}")
    return 0 if tidy(name) == first else 1
