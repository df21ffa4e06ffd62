"""Short forms for making and reading the commonest messages."""

from collections.abc import Mapping, Sequence

from turnkeeper.v1 import referee_pb2 as pb


def setup(game: str, *expansions: str, players: int = 0, options: Mapping[str, str] | None = None) -> pb.Setup:
    """For example `setup("quartermaster", "total_war", players=2, options={"prompts": "quick"})`."""
    return pb.Setup(game=game, expansions=expansions, players=players, options=options)


def action(seat: str, moves: str | Sequence[str], decision_id: str = "", *, by: str = "") -> pb.Action:
    """A seat's answer: one move id, or several. `by` tells the record what chose it, if the player did not."""
    return pb.Action(seat=seat, moves=[moves] if isinstance(moves, str) else moves, decision_id=decision_id, by=by)


def deciding(step: pb.Step) -> pb.Update:
    """The first update that has a decision. Raises LookupError if the audience has none."""
    for update in step.updates:
        if update.HasField("decision"):
            return update
    raise LookupError("no viewer in this step has a decision")
