"""What the table needs from each game's drawing code."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.terminal.words import Words


class Entry(NamedTuple):
    """Something that a player can look up, or that moves are about."""

    id: str
    name: Text
    description: str


class Board(ABC):
    def __init__(self, words: Words) -> None:
        self.words = words

    @abstractmethod
    def draw(self, update: pb.Update, width: int) -> Iterator[RenderableType]:
        """The table as the update's viewer sees it."""

    @abstractmethod
    def secrets(self, position: pb.Position) -> Iterator[tuple[str, Text]]:
        """All that the spectator's table hides, as labelled rows for a judge."""

    def map(self, update: pb.Update, width: int) -> Iterator[RenderableType]:
        """The whole board, for a game whose table shows only a part."""
        return self.draw(update, width)

    @abstractmethod
    def entries(self, update: pb.Update) -> Iterable[Entry]:
        """Everything that can be looked up."""

    @abstractmethod
    def subject(self, move: pb.Move) -> Entry | None:
        """What a move is about. Moves with the same subject are listed together."""

    def option(self, move: pb.Move) -> str:
        """The move in words, where it stands beneath its subject."""
        return move.label

    def is_news(self, event: pb.Event) -> bool:
        return True

    @abstractmethod
    def seat_name(self, seat: str) -> str:
        """Of a seat or a team."""

    @abstractmethod
    def category_name(self, category: str) -> str:
        """Of a source of points."""

    @abstractmethod
    def ending_name(self, reason: str) -> str:
        """Of one of the game's own endings."""

    def listed(self, items: Iterable[str | Text]) -> Text:
        return Text(self.words("comma")).join(Text(item) if isinstance(item, str) else item for item in items)


def labelled(rows: Iterable[tuple[str, Text]]) -> Table:
    """Each text that is not empty, beside its label."""
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True, min_width=6)
    table.add_column(overflow="fold")
    for label, text in rows:
        if text:
            table.add_row(label, text)
    return table
