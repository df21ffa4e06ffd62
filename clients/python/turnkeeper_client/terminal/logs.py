"""What each viewer has seen happen since the match was opened, and how much of that they have been shown."""

from collections.abc import Iterable

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.terminal.board import Board


class Logs:
    def __init__(self, board: Board, viewers: Iterable[str]) -> None:
        self._board = board
        self._lines: dict[str, list[tuple[int, str]]] = {viewer: [] for viewer in viewers}  # With each step's number.
        self._shown = dict.fromkeys(self._lines, 0)

    def add(self, step: pb.Step) -> None:
        for update in step.updates:
            if (lines := self._lines.get(update.viewer)) is not None:
                lines += [(step.number, event.text) for event in update.events if self._board.is_news(event)]

    def go_back_to(self, step: pb.Step) -> None:
        for viewer, lines in self._lines.items():
            lines[:] = [line for line in lines if line[0] <= step.number]
            self._shown[viewer] = min(self._shown[viewer], len(lines))

    def whole(self, viewer: str) -> list[str]:
        return [text for _, text in self._lines[viewer]]

    def take_news(self, viewer: str) -> list[str]:
        start, self._shown[viewer] = self._shown[viewer], len(self._lines[viewer])
        return [text for _, text in self._lines[viewer][start:]]
