"""`make bench`: CPU per operation through every interface, beside references measured in the same run."""

import os
import platform
import secrets
from contextlib import ExitStack
from pathlib import Path

import click

from tests.bench.bots import print_bots
from tests.bench.commands import print_commands
from tests.bench.library import print_library
from tests.bench.others import other_rows, print_footprint
from tests.bench.rates import print_rates
from tests.bench.report import draw_chart, measure, print_table
from tests.bench.rig import Rig
from tests.bench.targets import target_rows
from tests.bench.workload import SETUPS, Workload
from turnkeeper import version


@click.command(context_settings={"show_default": True})
@click.option("--seed", default=lambda: secrets.token_hex(4), help="Of the matches; new in each run unless given.")
@click.option("--rounds", default=5, help="Each figure is the median of so many.")
@click.option("--size", default=3072, type=click.IntRange(1024, 100_000), help="Positions in each measurement.")
@click.option("--game", "games", multiple=True, type=click.Choice(list(SETUPS)), default=list(SETUPS))
@click.option("--targets-only", is_flag=True, help="Leave out the interfaces that have no target.")
@click.option("--chart", default="build/bench.png", type=click.Path(path_type=Path))
def main(seed, rounds, size, games, targets_only, chart):
    with ExitStack() as stack:
        rig = Rig(stack, seed)
        print(f"Python {platform.python_version()}, {version.KIND}, {platform.machine()}; seed {seed}")
        trials = ", ".join(f"{kind}: {cost:.0f}" for kind, cost in (rig.floor.trials | rig.bare.trials).items())
        print(f"An empty call in µs, by threads or kind of server: {trials}")
        print(f"Load average: {os.getloadavg()[0]:.1f}", flush=True)
        workloads = [Workload(rig.ring, name, seed, size) for name in games]
        rows = [row for workload in workloads for row in target_rows(rig, workload, seed)]
        measure(rows, rounds)
        print_table(rows)
        draw_chart(rows, chart)
        print(f"Chart: {chart}", flush=True)
        if not targets_only:
            rows = [row for workload in workloads for row in other_rows(rig, workload)]
            measure(rows, min(rounds, 3))
            print_table(rows)
            print_rates(rig, workloads)
            print_library(rig, workloads)
            print_commands(games, seed)
            print_bots(rig, workloads)
            print_footprint(rig)


main()
