"""Duels with a blunder that any bot must find, since the other move wins at once."""

from tests.support.play import play_through
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import action, deciding, setup

WINNING, LOSING = "build:arsenal@0", "discard:arsenal@0"


def last_card():
    """The first seat is far behind on points, and the Arsenal would take the pawn to the capital."""
    cities = [
        {"coins": 30, "wonders": ["pyramids"]},
        {"cards": ["palace", "town_hall", "pantheon", "gardens", "senate", "obelisk"]},
    ]
    table = {"age": 3, "pawn": 7, "cities": cities, "structure": [{"slot": 0, "card": "arsenal"}]}
    return pb.Position(setup=setup("duel"), seed="any", duel=table)


def thrown_away(client):
    """A record whose last move loses, with that move's seat and the moves that would have won."""
    for seed in range(200):
        steps, record = play_through([client], setup("duel"), seed)
        update = deciding(steps[-2])
        ends = {
            move.id: client.apply(steps[-2].state, action(update.viewer, move.id)) for move in update.decision.moves
        }
        winning = [move for move, end in ends.items() if update.viewer in end.outcome.winners]
        if winning and steps[-1].outcome.winners and update.viewer not in steps[-1].outcome.winners:
            return record, update.viewer, winning
    raise AssertionError("no random match was lost by its last move")
