"""Measures the bots. Run it compiled: `make strength ARGS="--help"`. docs/performance.md has the method."""

import json
import secrets
from collections import Counter
from dataclasses import asdict
from itertools import pairwise
from math import log10
from pathlib import Path
from statistics import mean

import click

from tests.strength import calibration, costs, duels
from tests.strength.matches import Played, play
from tests.support.play import VARIANTS
from turnkeeper.bots.levels import LEVELS
from turnkeeper.games.registry import GAME_IDS, find_game
from turnkeeper_client.reports.estimates import share

RESULTS = Path("build/strength")
variant = click.argument("variant", type=click.Choice([name for name in VARIANTS if "public" not in name]))
matches = click.option("--matches", default=200)
seconds = click.option("--seconds", default=0.2, help="Of CPU, for each move of either bot.")


@click.group(context_settings={"show_default": True})
def main():
    RESULTS.mkdir(parents=True, exist_ok=True)


@main.command()
@variant
@click.argument("python", type=click.Path(exists=True, dir_okay=False))
@matches
@seconds
def release(variant, python, matches, seconds):
    """Play against the `search` of the release that is installed for another PYTHON."""
    duels.play(RESULTS / f"{variant}-release-{secrets.token_hex(3)}", VARIANTS[variant], matches, seconds, python)


@main.command()
@variant
@click.argument("aim")
@matches
@seconds
def spar(variant, aim, matches, seconds):
    """Play against a search that goes single-mindedly for one AIM."""
    setup = VARIANTS[variant]
    if aim not in (aims := setup.game.heuristic().aims(setup)):
        raise click.BadParameter(f"the aims here are {', '.join(aims) or 'none'}")
    duels.play(RESULTS / f"{variant}-{aim}-{secrets.token_hex(3)}", setup, matches, seconds, aim=aim)


@main.command("self-play")
@variant
@matches
@click.option("--budget", default=1.0, help="As a share of the default iterations.")
def self_play(variant, matches, budget):
    """Play `search` against itself, and add the matches to those that `plot` draws."""
    setup, played = VARIANTS[variant], []
    iterations = round(budget * setup.game.heuristic().iterations(setup))
    with (RESULTS / f"{variant}.jsonl").open("a") as file:
        for _ in range(matches):
            played.append(play(setup, ["search", "search"], secrets.token_hex(), iterations))
            print(json.dumps(asdict(played[-1])), file=file, flush=True)
    costs = sorted(cost for match in played for cost in match.seconds)
    click.echo(f"CPU for a move: mean {mean(costs):.3f} s, p95 {costs[len(costs) * 95 // 100]:.3f} s")


@main.command()
def plot():
    """Sum up the self-play so far, and draw its calibration."""
    curves = {}
    for game in map(find_game, GAME_IDS):
        pooled = []
        for file in sorted(RESULTS.glob(f"{game.id}*.jsonl")):
            played = [Played(**json.loads(line)) for line in file.read_text().splitlines()]
            endings = Counter(match.ending for match in played).most_common()
            wins = share((round(2 * match.result), 2) for match in played).text(".0%")
            click.echo(f"{file.stem}: {len(played)} matches; {game.teams[0]} won {wins}; {dict(endings)}")
            pooled += played
        if pooled:
            curves[f"{game.name}, {len(pooled)} matches"] = rows = calibration.tenths(pooled)
            click.echo("; ".join(f"rated {rating:.0%}, won {won.text('.0%')}" for rating, won in rows))
    calibration.draw(curves, RESULTS / "calibration.png")


@main.command()
@variant
@click.argument("bots", nargs=-1)
@matches
def ladder(variant, bots, matches):
    """Play each of the BOTS against the next; by default, the levels."""
    setup = VARIANTS[variant]
    for lower, higher in pairwise(bots or LEVELS):
        deals = [secrets.token_hex() for _ in range(matches // 2)]
        points = [
            play(setup, [higher, lower], d).result_of(0) + play(setup, [lower, higher], d).result_of(1) for d in deals
        ]
        won = share((round(2 * each), 4) for each in points)
        gaps = ", ".join(f"{400 * log10(rate / (1 - rate)):.0f}" if 0 < rate < 1 else "no end" for rate in won)
        click.echo(f"{higher} against {lower}: {won.text('.0%')}; in rating, with its bounds: {gaps}")


@main.command("costs")
@variant
@click.option("--review/--no-review", default=True)
def print_costs(variant, review):
    """Time a default move and a review, and find the memory of the largest search."""
    costs.measure(VARIANTS[variant], review)


if __name__ == "__main__":
    main()
