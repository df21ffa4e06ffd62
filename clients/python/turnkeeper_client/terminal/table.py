"""The table: shows the match, asks the people and the bots for their moves, and keeps it saved."""

import os
from collections.abc import Callable, Iterable
from itertools import groupby
from pathlib import Path
from typing import TextIO

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table as Grid
from rich.text import Text

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import Client, Refused
from turnkeeper_client.terminal import typed
from turnkeeper_client.terminal.board import Board
from turnkeeper_client.terminal.duel import DuelBoard
from turnkeeper_client.terminal.menu import Menu, described
from turnkeeper_client.terminal.quartermaster import QuartermasterBoard
from turnkeeper_client.terminal.sitting import Sitting
from turnkeeper_client.terminal.words import Words

SPECTATOR = "spectator"
_FORFEITS = ("resign", "timeout", "abort")
_SHORT_COMMANDS = {"?": "help", "h": "help", "q": "quit", "exit": "quit"}
_HINTS = 3
_LONGEST_LINE = 1000


class Table:
    """`people` are the seats played at the keyboard; `bot` plays the rest. The match is kept in `file`."""

    def __init__(
        self, sitting: Sitting, people: list[str], bot: str, file: Path, words: Words, keyboard: TextIO
    ) -> None:
        self.file = file
        self.is_saved = False
        self._sitting = sitting
        self._people = people
        self._bot = bot
        self._words = words
        self._keyboard = keyboard
        self._console = Console(markup=False, highlight=False, emoji=False)
        self._board = board_of(sitting.client, sitting.setup, words)
        self._viewer = people[0] if people else SPECTATOR
        self._logs: dict[str, list[str]] = {viewer: [] for viewer in people or [SPECTATOR]}
        self._told = dict.fromkeys(self._logs, 0)  # How much of each log has been shown.

    def run(self) -> None:
        """Plays until the match ends or the player leaves, and saves it whatever happens."""
        try:
            while self._sitting.step.waiting_for:
                self._next_move()
            self._show_table()
            self._show_outcome(self._sitting.step.outcome)
        except (EOFError, KeyboardInterrupt):
            self._console.print()
        finally:
            self._save(aloud=True)

    def _next_move(self) -> None:
        sitting = self._sitting
        # Whoever has the keyboard goes on for as long as they have decisions.
        seat = min(sitting.step.waiting_for, key=lambda seat: (seat != self._viewer, seat not in self._people))
        move_ids = [move.id for move in sitting.update(seat).decision.moves]
        if seat not in self._people:
            self._play(seat, move_ids if len(move_ids) == 1 else [self._suggest(seat, self._bot).move])
            if not self._people:
                self._show_news()
        elif move_ids == ["pass"] and len(self._people) == 1:  # Among people, a quick pass would give away the hand.
            self._play(seat, move_ids)
        else:
            self._ask(seat)
            self._save()

    def _suggest(self, seat: str, bot: str) -> pb.SuggestMoveResponse:
        sitting = self._sitting
        seed = f"{sitting.record.seed} {sitting.step.number}" if sitting.record else ""
        with self._console.status(Text(self._words("thinking"))):
            return sitting.client.suggest_move(sitting.step.state, seat, bot, seed=seed)

    def _play(self, seat: str, move_ids: list[str]) -> None:
        self._sitting.play(seat, move_ids)
        self.is_saved = False
        for viewer, log in self._logs.items():
            log += [event.text for event in self._sitting.update(viewer).events if self._board.is_news(event)]

    def _ask(self, seat: str) -> None:
        """Shows a person their decision, and takes commands until they have made a move."""
        self._save()
        if seat != self._viewer:
            self._console.clear()
            self._read(self._words("hand_over", seat=self._board.seat_name(seat)) + " ")
            self._viewer = seat
        menu = Menu(self._board, self._sitting.update(seat).decision)
        self._show_decision(menu)
        while True:
            line = self._read(self._words("ask", last=len(menu.ids)))
            if not typed.plain(line) or self._obey(line, menu) or not (move_ids := self._understand(line, menu)):
                continue
            try:
                return self._play(seat, move_ids)
            except Refused as refusal:
                if refusal.reason not in ("ILLEGAL_MOVE", "TOO_LARGE"):
                    raise
                self._complain(self._words("refused", why=refusal.message.partition(" Legal moves:")[0]))

    def _read(self, prompt: str) -> str:
        self._console.print(prompt, end="", style="bold")
        line = self._keyboard.readline()
        if not line:
            raise EOFError
        if not self._keyboard.isatty():
            self._console.print()
        return line[:_LONGEST_LINE].strip()

    def _understand(self, line: str, menu: Menu) -> list[str]:
        """The moves to send; none if the player must try again."""
        if numbers := typed.numbers_in(line):
            if all(1 <= number <= len(menu.ids) for number in numbers):
                return [menu.ids[number - 1] for number in numbers]
            self._complain(self._words("no_such_number", last=len(menu.ids)))
            return []
        if typed.plain(line) in _FORFEITS:
            sure = typed.plain(self._read(self._words("confirm_end") + " ")) in ("y", "yes", "はい")
            return [typed.plain(line)] if sure else []
        fitting = typed.meanings(line, menu.ids) or menu.labelled(line)
        if len(fitting) > 1:
            self._complain(self._words("ambiguous"))
            self._console.print(menu.with_ids(fitting))
            return []
        if not fitting and ":" not in typed.as_id(line):
            self._complain(self._words("not_understood"))
            return []
        return fitting or [typed.as_id(line)]

    def _obey(self, line: str, menu: Menu) -> bool:
        """Carries out the line if it is a command."""
        word, argument = [*line.split(maxsplit=1), ""][:2]
        show, update = self._show, self._sitting.update(self._viewer)
        commands: dict[str, Callable[[], None]] = {
            "help": lambda: show([self._words("help")]),
            "moves": lambda: show([menu.with_ids(menu.ids)]),
            "hint": lambda: self._hint(menu),
            "info": lambda: self._look_up(argument),
            "board": lambda: self._show_decision(menu),
            "map": lambda: show(self._board.map(update, self._console.width)),
            "log": lambda: show(self._logs[self._viewer]),
            "save": lambda: self._save_as(argument),
        }
        name = _SHORT_COMMANDS.get(typed.plain(word), typed.plain(word))
        if name == "quit":
            raise EOFError
        if name in commands:
            commands[name]()
        return name in commands

    def _hint(self, menu: Menu) -> None:
        self._console.print(self._words("hint"))
        for candidate in self._suggest(self._viewer, "search").candidates[:_HINTS]:
            self._console.print(f"{candidate.value:4.0%} ", menu.line(candidate.move))

    def _look_up(self, name: str) -> None:
        wanted = typed.squashed(name)
        entries = self._board.entries(self._sitting.update(self._viewer))
        found = {
            (entry.name.plain, entry.description): entry
            for entry in entries
            if wanted and (wanted in typed.squashed(entry.name.plain) or wanted == typed.squashed(entry.id))
        }
        self._show(map(described, found.values()))
        if not found:
            self._complain(self._words("info_none" if wanted else "info_what"))

    def _save_as(self, name: str) -> None:
        file = Path(os.path.expanduser(name.strip("'\""))) if name else self.file
        if file != self.file and os.path.lexists(file):
            self._complain(self._words("exists", file=file))
        elif self._write(file):
            self._say_saved()

    def _save(self, aloud: bool = False) -> None:
        if (self.is_saved or self._write(self.file)) and aloud:
            self._say_saved()

    def _write(self, file: Path) -> bool:
        try:
            self._sitting.save(file)
        except (OSError, ValueError) as error:
            self._complain(self._words("not_saved", file=file, why=getattr(error, "strerror", error)))
            return False
        self.file, self.is_saved = file, True
        return True

    def _say_saved(self) -> None:
        self._console.print(self._words("saved", file=self.file), soft_wrap=True)

    def _show_decision(self, menu: Menu) -> None:
        decision = self._sitting.update(self._viewer).decision
        self._show_table()
        self._console.print()
        if decision.causes:
            self._console.print(" > ".join(cause.text for cause in decision.causes), style="dim")
        self._console.print(decision.prompt, style="bold")
        self._show(menu.draw(self._console.width))

    def _show_table(self) -> None:
        self._console.print()
        self._show(self._board.draw(self._sitting.update(self._viewer), self._console.width))
        if self._logs[self._viewer][self._told[self._viewer] :]:
            self._console.print()
        self._show_news()

    def _show_news(self) -> None:
        log = self._logs[self._viewer]
        for line, repeats in groupby(log[self._told[self._viewer] :]):
            times = len(list(repeats))
            self._console.print(f"• {line}" + f" ×{times}" * (times > 1))
        self._told[self._viewer] = len(log)

    def _show_outcome(self, outcome: pb.Outcome) -> None:
        board, words = self._board, self._words
        sheet = Grid("", box=box.SIMPLE_HEAD)
        for score in outcome.scores:
            sheet.add_column(board.seat_name(score.team), justify="right")
        for row in zip(*[score.categories for score in outcome.scores], strict=True):
            sheet.add_row(board.category_name(row[0].id), *[str(category.points) for category in row])
        sheet.add_row(words("total"), *[str(score.total) for score in outcome.scores], style="bold")
        reason = words(outcome.reason) if outcome.reason in _FORFEITS else board.ending_name(outcome.reason)
        winners = board.listed(map(board.seat_name, outcome.winners))
        self._show([sheet, Text(words("won" if winners else "no_winner", winners=winners, reason=reason), "bold")])

    def _show(self, parts: Iterable[RenderableType]) -> None:
        for part in parts:
            self._console.print(part)

    def _complain(self, text: str) -> None:
        self._console.print(text, style="red")


def board_of(client: Client, setup: pb.Setup, words: Words) -> Board:
    catalog = client.get_catalog(setup, words.language)
    if catalog.HasField("duel"):
        return DuelBoard(words, catalog.duel)
    return QuartermasterBoard(words, catalog.quartermaster, setup.seats)
