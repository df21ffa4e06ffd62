"""A decision's moves, numbered and grouped by what they are about."""

from collections.abc import Iterable, Iterator

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.terminal.board import Board, Entry
from turnkeeper_client.terminal.typed import squashed

_INDENT = 4


class Menu:
    def __init__(self, board: Board, decision: pb.Decision) -> None:
        self._board = board
        groups: dict[str, tuple[Entry | None, list[pb.Move]]] = {}
        for move in decision.moves:
            subject = board.subject(move)
            groups.setdefault(subject.id if subject else "", (subject, []))[1].append(move)
        self._groups = sorted(groups.values(), key=lambda group: group[0] is None)
        self.moves = {move.id: move for _, moves in self._groups for move in moves}
        self.ids = list(self.moves)  # Move 1 is the first.

    def draw(self, width: int) -> Iterator[RenderableType]:
        for subject, moves in self._groups:
            if subject is None:
                yield from _flowed([self.line(move.id) for move in moves], width, 0)
            elif self._board.option(moves[0]) == moves[0].label:  # Which names the subject.
                yield self._described(moves[0], subject)
                yield from _flowed([self.line(move.id) for move in moves[1:]], width, 0)
            else:
                yield described(subject)
                options = [self._numbered(move.id, self._board.option(move)) for move in moves]
                yield from _flowed(options, width, _INDENT)

    def line(self, move_id: str) -> Text:
        return self._numbered(move_id, self.moves[move_id].label)

    def labelled(self, text: str) -> list[str]:
        """The ids of the moves whose label is this text, give or take case and punctuation."""
        return [move.id for move in self.moves.values() if squashed(move.label) == squashed(text)]

    def with_ids(self, move_ids: Iterable[str]) -> Table:
        table = Table.grid(padding=(0, 2))
        table.add_column(overflow="fold")
        table.add_column(style="dim", no_wrap=True)
        for move_id in move_ids:
            table.add_row(self.line(move_id), move_id)
        return table

    def _described(self, move: pb.Move, subject: Entry) -> Table:
        table = Table.grid(padding=(0, 1))
        table.add_column(no_wrap=True)
        table.add_column(overflow="fold")
        table.add_row(self._number(move.id), described(subject._replace(name=Text(move.label, "bold"))))
        return table

    def _numbered(self, move_id: str, text: str) -> Text:
        return Text.assemble(self._number(move_id), " ", text)

    def _number(self, move_id: str) -> Text:
        return Text(f"{self.ids.index(move_id) + 1:2})", "bold cyan")


def described(entry: Entry) -> Text:
    return Text.assemble(entry.name, (f" – {entry.description}", "dim"))


def _flowed(options: list[Text], width: int, indent: int) -> Iterator[RenderableType]:
    """As many to a line as fit, so that none is parted from its number."""
    lines = options[:1]
    for option in options[1:]:
        if indent + lines[-1].cell_len + 2 + option.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], "  ", option)
        else:
            lines.append(option)
    for line in lines:
        yield Padding(line, (0, 0, 0, indent), expand=False)
