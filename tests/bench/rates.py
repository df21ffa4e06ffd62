"""What is counted by the second: PettingZoo steps and tournament matches."""

import random
import time

import psutil

from tests.bench.report import show
from tests.support.server import turnkeeper
from turnkeeper.library.environment import Environment

DEALS = 10


def print_rates(rig, workloads):
    headings = "Game", "PettingZoo steps/s", "Random matches/s"
    lines = [[load.name, _steps(load.setup), _matches(rig, load)] for load in workloads]
    show(headings, lines)


def _steps(setup):
    environment = Environment(setup.game, *setup.expansions, **setup.options)
    rng, steps, started = random.Random(), 0, time.thread_time()
    while steps < 5000:
        environment.reset()
        for agent in environment.agent_iter():
            over = environment.last()[2]
            environment.step(None if over else rng.choice(environment.match.legal_numbers(agent)))
            steps += 1
    return f"{steps / (time.thread_time() - started):,.0f}"


def _matches(rig, workload):
    """In a tournament of random bots, by the CPU of the whole command: start-up, server, SQLite and reports."""
    setup, before = workload.setup, sum(psutil.Process().cpu_times()[2:4])
    game = ["--game", setup.game, *(f"--with={name}" for name in setup.expansions)]
    game += [f"--option={name}={value}" for name, value in setup.options.items()]
    entrants = ["--entrant=a=random", "--entrant=b=random", f"--deals={DEALS}"]
    turnkeeper("tournament", rig.folder / workload.name, *game, *entrants, check=True)
    return f"{2 * DEALS / (sum(psutil.Process().cpu_times()[2:4]) - before):.1f}"
