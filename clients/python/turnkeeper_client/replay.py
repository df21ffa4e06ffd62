"""From a record back to the match that it describes."""

import unicodedata

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.client import Client

NO_VIEWS = pb.Audience(viewers=["spectator"], moves_only=True)


def state_after(client: Client, record: pb.MatchRecord) -> bytes:
    """The sealed state that the actions of a valid record lead to, on any server. Raises Refused."""
    state = client.create_match(record.setup, record.seed, record.salts, NO_VIEWS).step.state
    for played in record.actions:
        state = client.apply(state, _as_new(played), NO_VIEWS).state
    return state


def _as_new(played: pb.Action) -> pb.Action:
    """A stored action can have the decision id of another release, or a seat on its `abort`. A new one cannot."""
    moves = [unicodedata.normalize("NFKC", move).strip().lower() for move in played.moves]
    return pb.Action(seat="" if moves == ["abort"] else played.seat, moves=played.moves)
