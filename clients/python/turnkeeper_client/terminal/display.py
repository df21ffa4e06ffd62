"""Draws a match for one viewer at a time: the table, what has happened, the decision and the score sheet."""

from itertools import groupby

from rich import box
from rich.table import Table
from rich.text import Text

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import Client
from turnkeeper_client.terminal.board import Board
from turnkeeper_client.terminal.duel import DuelBoard
from turnkeeper_client.terminal.match import Match
from turnkeeper_client.terminal.menu import Menu
from turnkeeper_client.terminal.quartermaster import QuartermasterBoard
from turnkeeper_client.terminal.screen import Screen
from turnkeeper_client.terminal.words import Words

EARLY_ENDINGS = ("resign", "timeout", "abort")


class Display:
    def __init__(self, match: Match, screen: Screen, viewers: list[str]) -> None:
        self.board = board_of(match.client, match.setup, screen.words)
        self._match = match
        self._screen = screen
        self._console = screen.console
        self._logs: dict[str, list[str]] = {viewer: [] for viewer in viewers}
        self._told = dict.fromkeys(viewers, 0)  # How much of each log has been shown.

    def note_events(self) -> None:
        """Adds the latest step to each viewer's log."""
        for viewer, log in self._logs.items():
            log += [event.text for event in self._match.update(viewer).events if self.board.is_news(event)]

    def log(self, viewer: str) -> None:
        self._screen.show(self._logs[viewer])

    def news(self, viewer: str) -> None:
        """The part of the log that the viewer has not been shown."""
        log = self._logs[viewer]
        for line, repeats in groupby(log[self._told[viewer] :]):
            times = len(list(repeats))
            self._console.print(f"• {line}" + f" ×{times}" * (times > 1))
        self._told[viewer] = len(log)

    def table(self, viewer: str) -> None:
        self._console.print()
        self._screen.show(self.board.draw(self._match.update(viewer), self._console.width))
        if self._logs[viewer][self._told[viewer] :]:
            self._console.print()
        self.news(viewer)

    def map(self, viewer: str) -> None:
        self._screen.show(self.board.map(self._match.update(viewer), self._console.width))

    def decision(self, seat: str, menu: Menu) -> None:
        decision = self._match.update(seat).decision
        self.table(seat)
        self._console.print()
        if decision.causes:
            self._console.print(" > ".join(cause.text for cause in decision.causes), style="dim")
        self._console.print(decision.prompt, style="bold")
        self._screen.show(menu.draw(self._console.width))

    def outcome(self) -> None:
        board, words, outcome = self.board, self._screen.words, self._match.step.outcome
        sheet = Table("", box=box.SIMPLE_HEAD)
        for score in outcome.scores:
            sheet.add_column(board.seat_name(score.team), justify="right")
        for row in zip(*[score.categories for score in outcome.scores], strict=True):
            sheet.add_row(board.category_name(row[0].id), *[str(category.points) for category in row])
        sheet.add_row(words("total"), *[str(score.total) for score in outcome.scores], style="bold")
        reason = words(outcome.reason) if outcome.reason in EARLY_ENDINGS else board.ending_name(outcome.reason)
        winners = board.listed(map(board.seat_name, outcome.winners))
        verdict = words("won" if winners else "no_winner", winners=winners, reason=reason)
        self._screen.show([sheet, Text(verdict, "bold")])
        if self._match.record and not self._match.record.digest:
            self._screen.complain("unconfirmed")


def board_of(client: Client, setup: pb.Setup, words: Words) -> Board:
    catalog = client.get_catalog(setup, words.language)
    if catalog.HasField("duel"):
        return DuelBoard(words, catalog.duel)
    return QuartermasterBoard(words, catalog.quartermaster, setup.seats)
