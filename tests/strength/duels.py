"""Tournaments between this release's `search` and one rival, both as outside bots with the same CPU for a move."""

import csv
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

PLAYER = str(Path(__file__).with_name("player.py"))


def _start(python, *arguments):
    """Another release's Python must not find this one's modules."""
    env = {name: value for name, value in os.environ.items() if python == sys.executable or name != "PYTHONPATH"}
    command = [python, PLAYER, *map(str, arguments)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=env)


def _winner(row):
    margin = float(row["first_points"]) - float(row["second_points"])
    return row["first"] if margin > 0 else row["second"] if margin < 0 else "nobody"


def play(folder, setup, matches, seconds, rival_python=sys.executable, aim=""):
    with _start(sys.executable, seconds) as ours, _start(rival_python, seconds, aim) as rival:
        options = [f"--game={setup.game.id}", f"--deals={matches // 2}", "--at-once=1", "--faults=0"]
        options += [f"--with={expansion}" for expansion in setup.expansions]
        options += [f"--option={name}={value}" for name, value in setup.stated_options.items()]
        options += [
            f"--entrant={name}={bot.stdout.readline().strip()}" for name, bot in [("ours", ours), ("rival", rival)]
        ]
        subprocess.run([sys.executable, "-m", "turnkeeper", "tournament", str(folder), *options], check=True)
        print("Mean CPU for a move:", *(bot.communicate()[0].strip() for bot in (ours, rival)))
    with (folder / "matches.csv").open(encoding="utf-8-sig") as file:
        endings = Counter((_winner(row), row["reason"]) for row in csv.DictReader(file))
    print("Wins:", ", ".join(f"{winner} {count} by {reason}" for (winner, reason), count in sorted(endings.items())))
