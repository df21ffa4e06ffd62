"""Matches in the open: export, import and samples. The game's own part is its codec's."""

from typing import Final

from turnkeeper.api.codecs import codec_of
from turnkeeper.api.endings import forfeit_message
from turnkeeper.api.setups import read_setup, setup_message
from turnkeeper.engine.chance import KEY_BYTES, Chance, chance_from, derive
from turnkeeper.engine.errors import BadPosition, IllegalMove, TooLarge, UnknownSeat, quoted
from turnkeeper.engine.names import tidy
from turnkeeper.matches.deal import check_seed
from turnkeeper.matches.forfeits import REASONS, Forfeit, make_forfeit
from turnkeeper.matches.match import Match, practice_match
from turnkeeper.v1 import referee_pb2 as pb

MOST_SAMPLES: Final = 256
_LARGEST_COUNT: Final = 1_000_000


def export_position(match: Match) -> pb.Position:
    state = match.state
    position = pb.Position(
        setup=setup_message(match.setup),
        chance_key=state.chance.key,
        shuffles=state.draws,
        moves_made=match.moves_made,
        ticks=match.ticks,
        forfeit=None if match.forfeit is None else forfeit_message(match.setup, match.forfeit),
    )
    codec_of(match.setup.game).export_position(state, position)
    return position


def import_position(position: pb.Position) -> Match:
    """A practice match. Raises BadSetup, BadPosition or TooLarge."""
    setup = read_setup(position.setup)
    part = position.WhichOneof("game")
    if part is not None and part != setup.game.id:
        raise BadPosition(f"{part}: the setup is of {setup.game.id}")
    moves_made = position.moves_made[:] or [0] * len(setup.seats)
    if len(moves_made) != len(setup.seats):
        raise BadPosition(f"moves_made: has {len(moves_made)} counts for {len(setup.seats)} seats")
    counts = {"moves_made": max(moves_made), "ticks": position.ticks, "shuffles": position.shuffles}
    for field, count in counts.items():
        if count > _LARGEST_COUNT:
            raise BadPosition(f"{field}: {count} is more than any match has")
    state = codec_of(setup.game).import_position(setup, position, _chance(position))
    if position.chance_key:
        state.draws = position.shuffles
    match = practice_match(state, moves_made, position.ticks)
    if position.HasField("forfeit"):
        match.forfeit = _read_forfeit(match, position.forfeit)
    return match


def sample_positions(match: Match, viewer: int, count: int, seed: str) -> list[pb.Position]:
    """Positions that follow from the seed and from what the viewer knows. Raises TooLarge."""
    if count > MOST_SAMPLES:
        raise TooLarge(f"{count} samples were asked for; the limit is {MOST_SAMPLES}")
    check_seed(seed)
    # Other seats' counts would betray passes that the viewer did not see.
    moves_made = [made if seat == viewer else 0 for seat, made in enumerate(match.moves_made)]
    positions: list[pb.Position] = []
    for index in range(count):
        state = match.state.lookalike(viewer, Chance(derive("sample", [seed, str(index)])))
        sample = practice_match(state, moves_made, match.ticks)
        sample.forfeit = match.forfeit
        positions.append(export_position(sample))
    return positions


def _chance(position: pb.Position) -> Chance:
    if not position.chance_key:
        check_seed(position.seed)
        return chance_from(position.seed)
    if position.seed:
        raise BadPosition("seed: give a seed or a chance_key, not both")
    if len(position.chance_key) != KEY_BYTES:
        raise BadPosition(f"chance_key: has {len(position.chance_key)} bytes, not {KEY_BYTES}")
    return Chance(position.chance_key)


def _read_forfeit(match: Match, forfeit: pb.Forfeit) -> Forfeit:
    reason = tidy(forfeit.reason)
    if not reason or reason not in REASONS:
        raise BadPosition(f"forfeit.reason: {quoted(forfeit.reason)} is not one of {', '.join(REASONS[1:])}")
    if match.outcome() is not None:
        raise BadPosition("forfeit: the match is already over")
    try:
        seat = forfeit.seat if Forfeit(reason).is_by_a_seat() else ""
        return make_forfeit(match.setup, reason, seat, forfeit.team)
    except UnknownSeat as error:
        raise BadPosition(f"forfeit.seat: {error}") from None
    except IllegalMove as error:
        raise BadPosition(f"forfeit.team: {error}") from None
