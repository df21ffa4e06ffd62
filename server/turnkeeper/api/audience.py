"""Who gets an update, and in what form."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from turnkeeper.engine.errors import BadRequest, TooLarge
from turnkeeper.engine.events import SPECTATOR, Viewer
from turnkeeper.engine.game import Setup
from turnkeeper.engine.languages import Language, read_language
from turnkeeper.engine.setups import find_viewer
from turnkeeper.v1 import referee_pb2 as pb

MOST_VIEWERS: Final = 16


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Audience:
    def __init__(self, viewers: list[Viewer], language: Language, moves_only: bool, events_only: bool) -> None:
        self.viewers: Final = viewers
        self.language: Final = language
        self.moves_only: Final = moves_only
        self.events_only: Final = events_only


def read_audience(setup: Setup, message: pb.Audience) -> Audience:
    """Raises UnknownSeat, BadRequest or TooLarge."""
    names: list[str] = message.viewers[:]
    if len(names) > MOST_VIEWERS:
        raise TooLarge(f"the audience lists {len(names)} viewers; the limit is {MOST_VIEWERS}")
    viewers: list[Viewer] = []
    for name in names:
        viewer = find_viewer(setup, name)
        if viewer not in viewers:
            viewers.append(viewer)
    moves_only, events_only = message.moves_only, message.events_only
    if moves_only and events_only:
        raise BadRequest("the audience has both moves_only and events_only; choose one")
    return Audience(
        viewers or [*range(len(setup.seats)), SPECTATOR], read_language(message.language), moves_only, events_only
    )
