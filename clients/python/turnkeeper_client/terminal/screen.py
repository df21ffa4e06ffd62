"""The terminal itself: what is printed on it and typed at it."""

from collections.abc import Iterable
from typing import TextIO

from rich.console import Console, RenderableType
from rich.status import Status
from rich.text import Text

from turnkeeper_client.terminal.words import Words

_LONGEST_LINE = 1000
_ERASE_SCROLLBACK = "\x1b[3J"


class Screen:
    """`say`, `complain` and `read` take the key of one of the terminal's words, and the values for its blanks."""

    def __init__(self, words: Words, keyboard: TextIO) -> None:
        self.words = words
        self.console = Console(markup=False, highlight=False, emoji=False)
        self._keyboard = keyboard

    def show(self, parts: Iterable[RenderableType]) -> None:
        for part in parts:
            self.console.print(part)

    def say(self, key: str, /, **blanks: object) -> None:
        self.console.print(self.words(key, **blanks), soft_wrap=True)

    def complain(self, key: str, /, **blanks: object) -> None:
        self.console.print(self.words(key, **blanks), style="red")

    def read(self, key: str, /, **blanks: object) -> str:
        """Asks for one line. Raises EOFError when there are no more."""
        self.console.print(self.words(key, **blanks), end=" ", style="bold")
        line = self._keyboard.readline()
        if not line:
            raise EOFError
        if not self._keyboard.isatty():
            self.console.print()
        return line[:_LONGEST_LINE].strip()

    def thinking(self) -> Status:
        return self.console.status(Text(self.words("thinking")))

    def erase(self) -> None:
        """Leaves nothing to scroll back to."""
        self.console.clear()
        if self.console.is_terminal:
            print(_ERASE_SCROLLBACK, end="", file=self.console.file, flush=True)
