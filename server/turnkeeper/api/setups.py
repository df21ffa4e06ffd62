"""Setups and the list of games."""

from turnkeeper.bots.advice import BOTS
from turnkeeper.bots.levels import LEVELS
from turnkeeper.engine.game import Game, Seat, Setup
from turnkeeper.engine.setups import make_setup
from turnkeeper.games.registry import GAME_IDS, find_game
from turnkeeper.v1 import referee_pb2 as pb


def read_setup(message: pb.Setup) -> Setup:
    """Raises BadSetup."""
    seats = [(seat.id, list(seat.countries)) for seat in message.seats]
    return make_setup(find_game(message.game), message.expansions, dict(message.options), message.players, seats)


def setup_message(setup: Setup) -> pb.Setup:
    """The setup with its options and seats spelled out, so that it means the same if a default changes."""
    return pb.Setup(
        game=setup.game.id,
        expansions=setup.expansions,
        options=setup.stated_options,
        players=len(setup.seats),
        seats=_seat_messages(setup.game, setup.seats),
    )


def check_setup(request: pb.CheckSetupRequest) -> pb.CheckSetupResponse:
    """Raises BadSetup."""
    setup = read_setup(request.setup)
    iterations = setup.game.heuristic().iterations(setup)
    return pb.CheckSetupResponse(setup=setup_message(setup), default_iterations=iterations)


def list_games() -> pb.ListGamesResponse:
    games = [_game_info(find_game(game_id)) for game_id in GAME_IDS]
    return pb.ListGamesResponse(games=games, bots=BOTS, levels=LEVELS)


def _game_info(game: Game) -> pb.GameInfo:
    return pb.GameInfo(
        id=game.id,
        name=game.name,
        expansions=game.expansions,
        options=[pb.GameOption(id=name, values=values) for name, values in game.options.items()],
        seatings=[
            pb.Seating(players=players, seats=_seat_messages(game, game.seatings[players]))
            for players in sorted(game.seatings)
        ],
        rules_revision=game.rules_revision,
        move_count=game.move_count,
    )


def _seat_messages(game: Game, seats: tuple[Seat, ...]) -> list[pb.Seat]:
    return [pb.Seat(id=seat.id, countries=seat.roles, team=game.teams[seat.team]) for seat in seats]
