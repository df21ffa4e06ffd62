"""Each call's request and the part of its response that matters, written once for both clients."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from google.protobuf.message import Message

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.batches import Batch

Result = TypeVar("Result", covariant=True)


@dataclass(frozen=True, slots=True)
class Call(Generic[Result]):
    """`result` turns the response into what the caller gets, or into a further call that must be made first."""

    method: str
    request: Message
    result: Callable[[Any], "Result | Call[Result]"]


def list_games() -> Call[Sequence[pb.GameInfo]]:
    """The games, with their expansions, options and seatings."""
    return Call("ListGames", pb.ListGamesRequest(), lambda response: response.games)


def list_bots() -> Call[Sequence[str]]:
    """The names of the server's bots."""
    return Call("ListGames", pb.ListGamesRequest(), lambda response: response.bots)


def get_catalog(setup: pb.Setup, language: str = "") -> Call[pb.GetCatalogResponse]:
    """The components of a game."""
    return Call("GetCatalog", pb.GetCatalogRequest(setup=setup, language=language), _whole)


def check_setup(setup: pb.Setup) -> Call[pb.Setup]:
    """Checks a setup without dealing, and gives it as a record would have it."""
    return Call("CheckSetup", pb.CheckSetupRequest(setup=setup), lambda response: response.setup)


def default_iterations(setup: pb.Setup) -> Call[int]:
    """How many iterations `search` makes in a variant when it is given no budget."""
    return Call("CheckSetup", pb.CheckSetupRequest(setup=setup), lambda response: response.default_iterations)


def create_match(
    setup: pb.Setup, seed: str = "", salts: Sequence[str] = (), audience: pb.Audience | None = None
) -> Call[pb.CreateMatchResponse]:
    """Deals a match. The response has its first `step` and its `record`."""
    if isinstance(salts, str):
        raise TypeError("salts must be a list of strings; as one string, each letter would be a salt")
    return Call("CreateMatch", pb.CreateMatchRequest(setup=setup, seed=seed, salts=salts, audience=audience), _whole)


def apply(state: bytes, action: pb.Action, audience: pb.Audience | None = None) -> Call[pb.Step]:
    """Plays an action."""
    return Call("Apply", pb.ApplyRequest(state=state, action=action, audience=audience), _step)


def batch_apply(requests: Sequence[pb.ApplyRequest]) -> Call[Sequence[pb.ApplyResult]]:
    """Plays many actions. Each result has a `step` or an `error`. Items that do not fit in a reply are sent again."""
    return _send(Batch(requests))


def observe(state: bytes, audience: pb.Audience | None = None) -> Call[pb.Step]:
    """Shows a match as it stands, sealed with the current key."""
    return Call("Observe", pb.ObserveRequest(state=state, audience=audience), _step)


def export_position(state: bytes) -> Call[pb.Position]:
    """A match with nothing hidden."""
    return Call("ExportPosition", pb.ExportPositionRequest(state=state), lambda response: response.position)


def import_position(position: pb.Position, audience: pb.Audience | None = None) -> Call[pb.Step]:
    """Makes a practice match."""
    return Call("ImportPosition", pb.ImportPositionRequest(position=position, audience=audience), _step)


def sample_positions(state: bytes, seat: str, count: int = 1, seed: str = "") -> Call[Sequence[pb.Position]]:
    """Positions that the seat cannot tell from the real one."""
    request = pb.SamplePositionsRequest(state=state, seat=seat, count=count, seed=seed)
    return Call("SamplePositions", request, lambda response: response.positions)


def suggest_move(
    state: bytes,
    seat: str,
    bot: str = "",
    *,
    seed: str = "",
    iterations: int = 0,
    milliseconds: int = 0,
    among: Sequence[str] = (),
    language: str = "",
) -> Call[pb.SuggestMoveResponse]:
    """Asks a bot for a move, or for the best `among` some. `candidates[0].why` gives its reasons in a sentence."""
    request = pb.SuggestMoveRequest(
        state=state,
        seat=seat,
        bot=bot,
        seed=seed,
        iterations=iterations,
        milliseconds=milliseconds,
        among=[among] if isinstance(among, str) else among,
        language=language,
    )
    return Call("SuggestMove", request, _whole)


def verify_match(
    record: pb.MatchRecord, audience: pb.Audience | None = None, first_step: int = 0, last_step: int | None = None
) -> Call[pb.VerifyMatchResponse]:
    """Replays a record."""
    request = pb.VerifyMatchRequest(record=record, audience=audience, first_step=first_step, last_step=last_step)
    return Call("VerifyMatch", request, _whole)


def _send(batch: Batch) -> Call[Sequence[pb.ApplyResult]]:
    return Call("BatchApply", batch.request, lambda response: _send(batch) if batch.take(response) else batch.results)


def _whole(response: Any) -> Any:
    return response


def _step(response: Any) -> Any:
    return response.step
