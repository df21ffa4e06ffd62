"""A review in the terminal, and as a CSV file."""

import shlex
from collections.abc import Iterator, Mapping
from pathlib import Path
from string import ascii_uppercase

from rich.padding import Padding
from rich.rule import Rule
from rich.text import Text

from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.reports.output import write_csv
from turnkeeper_client.review.plot import plot
from turnkeeper_client.terminal.board import Board, labelled
from turnkeeper_client.terminal.screen import Screen
from turnkeeper_client.text import printable

_COLUMNS = "section step seat player team chance played better better_chance cost grade by why"
_INDENT = 4


class Report:
    """Prints the review of the record in `file`, which has these `tags`."""

    def __init__(self, screen: Screen, board: Board, file: Path, tags: Mapping[str, str]) -> None:
        self._screen = screen
        self._words = screen.words
        self._board = board
        self._file = str(file.absolute() if str(file).startswith("-") else file)  # Or it would be read as an option.
        self._tags = tags

    def print(self, review: api.Review, top: int) -> None:
        """With each seat's `top` costliest moves, of which as many as there are letters are marked in the plot."""
        listed = sorted((each for seat in review.seats for each in seat.mistakes[:top]), key=lambda each: -each.cost)
        marks = dict(zip(dict.fromkeys(each.step for each in listed), ascii_uppercase, strict=False))
        below, above = map(self._board.seat_name, review.teams)
        self._screen.say("review_plot", below=below, above=above)
        self._screen.show(plot(review, marks, self._screen.console.width))
        for seat in review.seats:
            name, player = self._board.seat_name(seat.seat), self._tags.get(f"player.{seat.seat}")
            self._screen.show(["", Rule(Text(printable(f"{name}: {player}" if player else name), "bold"))])
            self._screen.say("review_agreed", agreed=seat.agreed, decisions=seat.decisions)
            if not seat.mistakes:
                self._screen.say("review_no_mistake")
            for mistake in seat.mistakes[:top]:
                self._mistake(seat.seat, mistake, marks.get(mistake.step, "•"))
            if len(seat.mistakes) > top:
                self._screen.console.print()
                self._screen.say("review_more", count=len(seat.mistakes) - top)

    def _mistake(self, seat: str, mistake: api.Mistake, mark: str) -> None:
        words, played, better = self._words, mistake.played, mistake.better
        heading = words("review_mistake", grade=words(mistake.grade), step=mistake.step, cost=f"{mistake.cost:.0%}")
        rows = {
            "review_after": Text(printable(", ".join(mistake.earlier_moves))),
            "review_asked": Text(mistake.prompt),
            "review_played": Text(f"{played.value:4.0%}  {played.move.label}"),
            "review_by": Text(printable(mistake.by)),
            "review_better": Text.assemble(f"{better.value:4.0%}  ", (better.move.label, "bold")),
            "review_why": Text(better.why),
        }
        details = labelled((words(key), text) for key, text in rows.items())
        title = Text.assemble((mark.ljust(_INDENT), "bold red"), (heading, "bold"))
        self._screen.show(["", title, Padding(details, (0, 0, 0, _INDENT), expand=False)])
        place = [self._file, f"--at={mistake.step}"]
        language = [f"--language={words.language}"] * (words.language != "en")
        commands = {
            "review_look": ["turnkeeper", "show", *place, f"--viewer={seat}", *language],
            "review_play_on": ["turnkeeper", "play", "--resume", *place, f"--seat={seat}", *language],
        }
        for key, command in commands.items():
            self._screen.console.print(" " * _INDENT + words(key, command=shlex.join(command)), soft_wrap=True)


def save_csv(review: api.Review, tags: Mapping[str, str], path: Path) -> None:
    write_csv(path, _COLUMNS, ([row.get(name, "") for name in _COLUMNS.split()] for row in _rows(review, tags)))


def _rows(review: api.Review, tags: Mapping[str, str]) -> Iterator[dict[str, object]]:
    for point in review.chances:
        for team, chance in zip(review.teams, point.chances, strict=True):
            yield {
                "section": "chance",
                "step": point.step,
                "seat": point.seat,
                "team": team,
                "chance": round(chance, 4),
            }
    for seat in review.seats:
        for mistake in seat.mistakes:
            yield {
                "section": "mistake",
                "step": mistake.step,
                "seat": seat.seat,
                "player": tags.get(f"player.{seat.seat}", ""),
                "team": seat.team,
                "chance": round(mistake.played.value, 4),
                "played": mistake.played.move.id,
                "better": mistake.better.move.id,
                "better_chance": round(mistake.better.value, 4),
                "cost": round(mistake.cost, 4),
                "grade": mistake.grade,
                "by": mistake.by,
                "why": mistake.better.why,
            }
