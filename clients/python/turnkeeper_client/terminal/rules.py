"""The game's guide, as the `rules` command shows it."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from turnkeeper.v1.guide_pb2 import GuideTopic
from turnkeeper_client.terminal.board import labelled
from turnkeeper_client.terminal.typed import squashed


def named(topics: Sequence[GuideTopic], name: str) -> list[GuideTopic]:
    """The topics with that id, or with it in their title."""
    wanted = squashed(name)
    return [topic for topic in topics if wanted and (wanted == squashed(topic.id) or wanted in squashed(topic.title))]


def contents(topics: Sequence[GuideTopic]) -> RenderableType:
    return labelled((topic.id, Text(topic.title)) for topic in topics)


def in_full(topics: Sequence[GuideTopic]) -> Iterator[RenderableType]:
    for topic in topics:
        yield Text(f"\n{topic.title}", "bold")
        yield "\n\n".join(topic.paragraphs)
