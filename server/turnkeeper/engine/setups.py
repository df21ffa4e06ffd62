"""Checks a caller's choice of expansions, options and seats."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from turnkeeper.engine.bits import has
from turnkeeper.engine.errors import BadSetup, UnknownSeat, quoted
from turnkeeper.engine.events import SPECTATOR, Viewer
from turnkeeper.engine.game import Game, Seat, SeatIndex, Seats, Setup
from turnkeeper.engine.names import tidy

SPECTATOR_ID: Final = "spectator"
_SEAT_ID: Final = re.compile(r"[a-z0-9_-]{1,32}")


def make_setup(
    game: Game,
    expansions: Iterable[str] = (),
    options: Mapping[str, str] | None = None,
    players: int = 0,
    seats: Sequence[tuple[str, Sequence[str]]] = (),
) -> Setup:
    """The setup asked for, with defaults filled in. A seat is its id, which may be empty, and its roles.

    Raises BadSetup.
    """
    chosen = {_one_of(name, game.expansions, f"{game.id} has no expansion") for name in expansions}
    values = {name: allowed[0] for name, allowed in game.options.items()}
    for name, value in sorted((options or {}).items()):
        option = _one_of(name, game.options, f"{game.id} has no option")
        values[option] = _one_of(value, game.options[option], f"the option {option} has no value")
    if seats and players not in (0, len(seats)):
        raise BadSetup(f"players is {players}, but {len(seats)} seats are listed")
    seating = _chosen_seating(game, seats) if seats else _default_seating(game, players)
    return Setup(game, tuple([name for name in game.expansions if name in chosen]), values, seating)


def find_seat(setup: Setup, name: str) -> SeatIndex:
    """Raises UnknownSeat."""
    seat = setup.seat_by_id.get(name)
    if seat is None:
        seat = setup.seat_by_id.get(tidy(name))
    if seat is None:
        raise UnknownSeat(f"there is no seat {quoted(name)}; this match has {', '.join(setup.seat_by_id)}")
    return seat


def find_viewer(setup: Setup, name: str) -> Viewer:
    """Raises UnknownSeat."""
    if name not in setup.seat_by_id and tidy(name) == SPECTATOR_ID:
        return SPECTATOR
    return find_seat(setup, name)


def viewer_id(setup: Setup, viewer: Viewer) -> str:
    return SPECTATOR_ID if viewer == SPECTATOR else setup.seats[viewer].id


def seat_ids(setup: Setup, seats: Seats) -> list[str]:
    return [seat.id for index, seat in enumerate(setup.seats) if has(seats, index)]


def _one_of(name: str, allowed: Iterable[str], complaint: str) -> str:
    found = tidy(name).replace("-", "_")
    if found not in allowed:
        raise BadSetup(f"{complaint} {quoted(name)}; it has {', '.join(allowed) or 'none'}")
    return found


def _default_seating(game: Game, players: int) -> tuple[Seat, ...]:
    seating = game.seatings.get(players or max(game.seatings))
    if seating is None:
        counts = ", ".join([str(count) for count in sorted(game.seatings)])
        raise BadSetup(f"{game.id} cannot seat {players} players; it seats {counts}")
    return seating


def _chosen_seating(game: Game, asked: Sequence[tuple[str, Sequence[str]]]) -> tuple[Seat, ...]:
    if not game.roles:
        fixed = _default_seating(game, len(asked))
        if [(tidy(name), len(roles)) for name, roles in asked] != [(seat.id, 0) for seat in fixed]:
            raise BadSetup(f"the seats of {game.id} are always {', '.join([seat.id for seat in fixed])}")
        return fixed
    _default_seating(game, len(asked))
    seats = tuple([_seat(game, tidy(name), roles) for name, roles in asked])
    for role in game.roles:
        holders = sum([seat.roles.count(role) for seat in seats])
        if holders != 1:
            raise BadSetup(f"{role} must be in exactly one seat, and is in {holders}")
    if len({seat.id for seat in seats}) < len(seats):
        raise BadSetup("two seats have the same id")
    return seats


def _seat(game: Game, name: str, asked: Sequence[str]) -> Seat:
    """A seat with its roles in turn order. Either the id or the roles can stand for the other."""
    one, several = game.role_words
    usual = [seat for seating in game.seatings.values() for seat in seating]
    if not asked:
        for seat in usual:
            if seat.id == name:
                return seat
        raise BadSetup(f"the seat {quoted(name)} has no {several}")
    chosen = {_one_of(role, game.roles, f"{game.id} has no playable {one}") for role in asked}
    roles = tuple([role for role in game.roles if role in chosen])
    teams = {game.roles[role] for role in roles}
    if len(teams) > 1:
        raise BadSetup(f"one seat cannot play {several} of both teams: {', '.join(roles)}")
    if not name:
        name = next((seat.id for seat in usual if seat.roles == roles), "_".join(roles))
    if name == SPECTATOR_ID or not _SEAT_ID.fullmatch(name):
        raise BadSetup(f"{quoted(name)} cannot be a seat id; use 1 to 32 of a-z, 0-9, _ and -, and not {SPECTATOR_ID}")
    return Seat(name, teams.pop(), roles)
