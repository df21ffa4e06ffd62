"""Puts one decision to a person, and carries out their commands until they name a move."""

from collections.abc import Callable

from rich.padding import Padding

from turnkeeper_client.bots import STRONGEST
from turnkeeper_client.terminal import rules, typed
from turnkeeper_client.terminal.autosave import Autosave
from turnkeeper_client.terminal.display import Display
from turnkeeper_client.terminal.logs import Logs
from turnkeeper_client.terminal.match import HOST_ENDINGS, CurrentMatch
from turnkeeper_client.terminal.menu import Menu, described

_SHORT_COMMANDS = {"?": "help", "h": "help", "q": "quit", "exit": "quit"}
_HINTS = 3
_REASON_INDENT = 10  # Beneath the label of the move.


def command_in(line: str) -> tuple[str, str]:
    """A line's first word as the name of a command, and the rest. Raises EOFError if it says to leave."""
    word, argument = [*line.split(maxsplit=1), "", ""][:2]
    name = _SHORT_COMMANDS.get(typed.plain(word), typed.plain(word))
    if name == "quit":
        raise EOFError
    return name, argument


class Prompt:
    def __init__(self, match: CurrentMatch, seat: str, display: Display, logs: Logs, autosave: Autosave) -> None:
        self._match = match
        self._seat = seat
        self._screen = display.screen
        self._display = display
        self._logs = logs
        self._autosave = autosave
        self._menu = Menu(display.board, match.update(seat).decision)

    def draw(self) -> None:
        update = self._match.update(self._seat)
        self._display.table(update, self._logs.take_news(self._seat))
        self._display.decision(update.decision)

    def read_moves(self) -> list[str]:
        """The ids to send, or none if the person took a move back. Raises EOFError if the person leaves."""
        while True:
            line = self._screen.read("ask", last=len(self._menu.ids))
            if command_in(line)[0] == "undo":
                if self._match.undo():
                    return []
                self._screen.complain("no_undo")
            elif typed.plain(line) and not self._obey(line) and (move_ids := self._understand(line)):
                return move_ids

    def _understand(self, line: str) -> list[str]:
        """The moves that the line names; none if the person must try again."""
        menu, screen = self._menu, self._screen
        if numbers := typed.numbers_in(line):
            if all(1 <= number <= len(menu.ids) for number in numbers):
                return [menu.ids[number - 1] for number in numbers]
            screen.complain("no_such_number", last=len(menu.ids))
            return []
        if typed.plain(line) in ("resign", "timeout", *HOST_ENDINGS):
            sure = typed.plain(screen.read("confirm_end")) in ("y", "yes", "はい")
            return [typed.plain(line)] if sure else []
        fitting = typed.meanings(line, menu.ids) or menu.labelled(line)
        if len(fitting) > 1:
            screen.complain("ambiguous")
            screen.show([menu.with_ids(fitting)])
            return []
        if not fitting and ":" not in typed.as_id(line):
            screen.complain("not_understood")
            return []
        return fitting or [typed.as_id(line)]

    def _obey(self, line: str) -> bool:
        """Carries out the line if it is a command."""
        name, argument = command_in(line)
        commands: dict[str, Callable[[], None]] = {
            "help": lambda: self._screen.say("help"),
            "moves": lambda: self._screen.show([self._menu.with_ids(self._menu.ids)]),
            "hint": self._hint,
            "info": lambda: self._look_up(argument),
            "rules": lambda: self._explain(argument),
            "board": self.draw,
            "map": lambda: self._display.map(self._match.update(self._seat)),
            "log": lambda: self._screen.show(self._logs.whole(self._seat)),
            "save": lambda: self._autosave.save_as(argument),
        }
        if name in commands:
            commands[name]()
        return name in commands

    def _hint(self) -> None:
        self._screen.say("hint")
        with self._screen.thinking():
            candidates = self._match.suggest(self._seat, STRONGEST).candidates
        for candidate in candidates[:_HINTS]:
            self._screen.console.print(f"{candidate.value:4.0%} ", self._menu.line(candidate.move))
            if candidate.why:
                self._screen.show([Padding(candidate.why, (0, 0, 0, _REASON_INDENT), expand=False)])

    def _explain(self, name: str) -> None:
        topics = self._display.topics
        if chosen := topics if typed.plain(name) == "all" else rules.named(topics, name):
            self._screen.show(rules.in_full(chosen))
        else:
            self._screen.show([rules.contents(topics)])
            self._screen.say("rules_how")

    def _look_up(self, name: str) -> None:
        wanted = typed.squashed(name)
        found = {
            (entry.name.plain, entry.description): entry
            for entry in self._display.board.entries(self._match.update(self._seat))
            if wanted and (wanted in typed.squashed(entry.name.plain) or wanted == typed.squashed(entry.id))
        }
        topics = rules.named(self._display.topics, name)
        self._screen.show([*map(described, found.values()), *rules.in_full(topics)])
        if not (found or topics):
            self._screen.complain("info_none" if wanted else "info_what")
