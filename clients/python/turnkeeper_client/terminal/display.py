"""Draws what a viewer has been sent: the table, events, the decision and the score sheet."""

from collections.abc import Iterable
from itertools import groupby

from rich import box
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.host.match import EARLY_ENDINGS
from turnkeeper_client.terminal.board import Board, labelled
from turnkeeper_client.terminal.duel import DuelBoard
from turnkeeper_client.terminal.menu import Menu
from turnkeeper_client.terminal.quartermaster import QuartermasterBoard
from turnkeeper_client.terminal.screen import Screen
from turnkeeper_client.terminal.words import Words


class Display:
    def __init__(self, catalog: pb.GetCatalogResponse, setup: pb.Setup, screen: Screen) -> None:
        self.board = board_of(catalog, setup, screen.words)
        self.topics = catalog.guide.topics
        self.screen = screen
        self._console = screen.console

    def table(self, update: pb.Update, news: list[str]) -> None:
        self._console.print()
        self.screen.show(self.board.draw(update, self._console.width))
        if news:
            self._console.print()
        self.events(news)

    def events(self, texts: Iterable[str]) -> None:
        for text, repeats in groupby(texts):
            times = len(list(repeats))
            self._console.print(f"• {text}" + f" ×{times}" * (times > 1))

    def secrets(self, position: pb.Position) -> None:
        self.screen.show([Rule(Text(self.screen.words("secrets"), "bold")), labelled(self.board.secrets(position))])

    def map(self, update: pb.Update) -> None:
        self.screen.show(self.board.map(update, self._console.width))

    def decision(self, decision: pb.Decision) -> None:
        self._console.print()
        if decision.causes:
            self._console.print(" > ".join(cause.text for cause in decision.causes), style="dim")
        self._console.print(decision.prompt, style="bold")
        self.screen.show(Menu(self.board, decision).draw(self._console.width))

    def outcome(self, outcome: pb.Outcome, is_confirmed: bool) -> None:
        board, words = self.board, self.screen.words
        sheet = Table("", box=box.SIMPLE_HEAD)
        for score in outcome.scores:
            sheet.add_column(board.seat_name(score.team), justify="right")
        for row in zip(*[score.categories for score in outcome.scores], strict=True):
            sheet.add_row(board.category_name(row[0].id), *[str(category.points) for category in row])
        sheet.add_row(words("total"), *[str(score.total) for score in outcome.scores], style="bold")
        self.screen.show([sheet])
        self.verdict(outcome, is_confirmed)

    def verdict(self, outcome: pb.Outcome, is_confirmed: bool) -> None:
        board, words = self.board, self.screen.words
        reason = words(outcome.reason) if outcome.reason in EARLY_ENDINGS else board.ending_name(outcome.reason)
        winners = board.listed(map(board.seat_name, outcome.winners))
        verdict = words("won" if winners else "no_winner", winners=winners, reason=reason)
        self.screen.show([Text(verdict, "bold")])
        if not is_confirmed:
            self.screen.complain("unconfirmed")


def board_of(catalog: pb.GetCatalogResponse, setup: pb.Setup, words: Words) -> Board:
    if catalog.HasField("duel"):
        return DuelBoard(words, catalog.duel)
    return QuartermasterBoard(words, catalog.quartermaster, setup.seats)
