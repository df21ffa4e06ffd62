"""The commands that read records, on one match and on many. `python -m tests.bench.commands` runs these alone."""

import random
import subprocess
import tempfile
from pathlib import Path

import psutil

from tests.bench.report import show
from tests.bench.workload import SETUPS
from tests.support.server import COMMAND
from turnkeeper import Match
from turnkeeper_client import save

MANY = 2000


def print_commands(games, seed, many=MANY):
    """In CPU seconds of the whole command, with its start-up."""
    headings = "Game", "Records", "show s", "verify s", "stats s", "stats / verify"
    show(headings, [line for game in games for line in _lines(game, seed, many)])


def _lines(game, seed, many):
    with tempfile.TemporaryDirectory() as temporary:
        folder, dice, made = Path(temporary), random.Random(seed), 0
        for count in (1, many):
            for index in range(made, count):
                save(folder / f"{index}.json", _played(SETUPS[game], f"{seed} {index}", dice).record())
            made = count
            shown = f"{_seconds('show', folder / '0.json', '--viewer', 'judge'):.2f}" if count == 1 else ""
            verify = _seconds("verify", folder)
            stats = _seconds("stats", folder, "--csv", folder / "stats.csv", "--html", folder / "stats.html")
            yield [game, f"{count:,}", shown, f"{verify:.2f}", f"{stats:.2f}", f"{stats / verify:.2f}"]


def _played(setup, seed, dice):
    match = Match(setup.game.id, *setup.expansions, seed=seed, players=len(setup.seats), **setup.options)
    while numbers := match.legal_numbers():
        match.apply(dice.choice(numbers))
    return match


def _seconds(*arguments):
    before = sum(psutil.Process().cpu_times()[2:4])
    subprocess.run([*COMMAND, *arguments], check=True, capture_output=True)
    return sum(psutil.Process().cpu_times()[2:4]) - before


if __name__ == "__main__":
    print_commands(SETUPS, "commands")
