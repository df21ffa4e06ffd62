"""Trains a game's heuristic, and rewrites its weights.zip in the source. Run it compiled, from the project's root:

    python -m turnkeeper.bots.training duel

In each round the weights so far play every mix of expansions, and then learn from the latest rounds' positions.
"""

import gc
import random
import time
from collections import Counter, deque
from collections.abc import Sequence
from itertools import cycle

import click
import numpy as np
from scipy import special

from turnkeeper.bots.training.learner import Learner
from turnkeeper.bots.training.lessons import Lessons
from turnkeeper.bots.training.self_play import Habits, PlayedMatch, self_play
from turnkeeper.bots.training.workbench import Workbench, setups_of
from turnkeeper.engine.game import Setup
from turnkeeper.engine.network import FIRST_WIDTH_STEP
from turnkeeper.engine.weights import WeightedHeuristic
from turnkeeper.games.registry import GAME_IDS, find_game

_BATCH = 1024
_WIDTHS = [str(FIRST_WIDTH_STEP * steps) for steps in range(1, 9)]


@click.command(context_settings={"show_default": True})
@click.argument("game_id", type=click.Choice(GAME_IDS))
@click.option(
    "--setup",
    "wanted",
    multiple=True,
    help='A variant to play, as in "total_war axis_points=9". By default, every mix.',
)
@click.option("--rounds", default=100)
@click.option(
    "--work", default=[200_000], multiple=True, help="Positions that a variant judges in a round; or one each."
)
@click.option("--window", default=12, help="How many of the latest rounds are learned from.")
@click.option("--reuse", default=3.5, help="How often a position is learned from, on average.")
@click.option("--rates", default=(8e-4, 3e-5), type=(float, float), help="Of learning, in the first and last round.")
@click.option("--shrinkage", default=0.02, help="How hard the weights are pulled towards zero.")
@click.option("--evenness", default=0.0, help="How hard a weight is pulled towards those of the stages beside it.")
@click.option("--decay", default=0.8, help="The lambda of TD(lambda).")
@click.option("--temperature", default=0.05, help="How loosely moves are chosen, in log-odds.")
@click.option("--sparring", default=0.4, help="The share of matches in which one team is single-minded.")
@click.option("--new-network", type=click.Choice(_WIDTHS), help="Start the network afresh, at this width.")
@click.option("--seed", default=0)
def train(
    game_id: str,
    *,
    wanted: tuple[str, ...],
    rounds: int,
    work: tuple[int, ...],
    window: int,
    reuse: float,
    rates: tuple[float, float],
    shrinkage: float,
    evenness: float,
    decay: float,
    temperature: float,
    sparring: float,
    new_network: str | None,
    seed: int,
) -> None:
    gc.disable()  # Nothing here makes cycles, and collecting over a round's positions would only slow it.
    game, habits = find_game(game_id), Habits(temperature, sparring, decay)
    rng, shuffler = random.Random(seed), np.random.default_rng(seed)
    bench = Workbench(game)
    heuristic, weights, tables = bench.heuristic, bench.heuristic.weights, bench.read()
    plan = list(zip(setups_of(game, wanted), cycle(work)))
    latest: deque[Lessons] = deque(maxlen=window)
    learner: Learner | None = None
    for rate in np.linspace(*rates, rounds).tolist():
        weights.replace(tables)
        matches = [match for setup, share in plan for match in _play(setup, heuristic, rng, habits, share)]
        latest.append(Lessons.of([lesson for match in matches for lesson in match.lessons], weights))
        if learner is None:
            learner = Learner(tables, latest[-1], weights.network_inputs, shrinkage, evenness)
            if new_network:
                learner.start_network(int(new_network), shuffler)
        click.echo(_report(matches, special.expit(learner.leads(latest[-1])) - latest[-1].targets))
        _study(learner, latest, reuse, rate, shuffler)
        tables = learner.tables()
        bench.write(tables)


def _play(
    setup: Setup, heuristic: WeightedHeuristic, rng: random.Random, habits: Habits, work: int
) -> list[PlayedMatch]:
    matches: list[PlayedMatch] = []
    while work > 0:
        matches.append(self_play(setup, heuristic, rng, habits))
        work -= matches[-1].estimates
    return matches


def _study(learner: Learner, latest: Sequence[Lessons], reuse: float, rate: float, rng: np.random.Generator) -> None:
    share = min(reuse / len(latest), 1.0)
    drawn = Lessons.joined([lessons[np.flatnonzero(rng.random(len(lessons)) < share)] for lessons in latest])
    for rows in np.array_split(rng.permutation(len(drawn)), max(len(drawn) // _BATCH, 1)):
        learner.learn(drawn[rows], rate)


def _report(matches: list[PlayedMatch], errors: np.ndarray) -> str:
    wins, endings = np.mean([match.result for match in matches]), Counter(match.ending for match in matches)
    shares = ", ".join(f"{ending} {number / len(matches):.0%}" for ending, number in sorted(endings.items()))
    error = np.sqrt(np.mean(errors**2))
    return f"{time.process_time():.0f} s: {len(matches)} matches, error {error:.4f}; team 0 won {wins:.0%}; {shares}"


if __name__ == "__main__":
    train()
