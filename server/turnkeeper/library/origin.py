"""Where a library match began."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from turnkeeper.engine.events import Event
    from turnkeeper.v1.referee_pb2 import MatchRecord


class Origin(NamedTuple):
    """A deal from a seed and salts; or the end of a record; or a packed match, with the events of its import."""

    seed: str = ""
    salts: tuple[str, ...] = ()
    record: MatchRecord | None = None
    packed: bytes = b""
    events: tuple[Event, ...] = ()
