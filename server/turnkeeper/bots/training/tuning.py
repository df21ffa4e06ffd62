"""Tunes a trained heuristic for winning, and rewrites its weights.zip. Run it compiled, from the project's root:

    python -m turnkeeper.bots.training.tuning quartermaster

Learning from the next positions' estimates undervalues what pays off slowly. Here two players, whose levers are pulled
opposite ways at random, play a deal from both sides, and the levers follow the winner (SPSA). At the end the weights
are scaled so that the estimates are honest chances again.
"""

import time
from collections import Counter
from dataclasses import dataclass

import click
import numpy as np
from scipy import optimize, special

from turnkeeper.bots.evaluator import Evaluator
from turnkeeper.bots.training.learner import STORED
from turnkeeper.bots.training.lessons import Array, Lessons
from turnkeeper.bots.training.levers import LEVERS_FILE, Levers
from turnkeeper.bots.training.self_play import Lesson
from turnkeeper.bots.training.workbench import Workbench, setups_of
from turnkeeper.engine.bits import lowest
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.game import Setup
from turnkeeper.engine.network import UNIT
from turnkeeper.engine.weights import STAGED, WeightedHeuristic
from turnkeeper.games.registry import GAME_IDS, find_game

_KEPT_POSITIONS = 0.05  # The share that is kept for the scaling.
_DEALS_BETWEEN_REPORTS = 250


@dataclass
class _Variant:
    setup: Setup
    levers: Levers
    lessons: list[Lesson]  # Each has its match's result as the target.


@click.command(context_settings={"show_default": True})
@click.argument("game_id", type=click.Choice(GAME_IDS))
@click.option("--setup", "wanted", multiple=True, help="A variant to play, as for training.")
@click.option("--deals", default=3000, help="For each variant.")
@click.option("--rates", default=(0.08, 0.015), type=(float, float), help="Of learning, at the first and last deal.")
@click.option("--seed", default=0)
def tune(game_id: str, wanted: tuple[str, ...], deals: int, rates: tuple[float, float], seed: int) -> None:
    game, rng = find_game(game_id), np.random.default_rng(seed)
    bench = Workbench(game)
    weights, tables, file = bench.heuristic.weights, bench.read(), bench.file.with_name(LEVERS_FILE)
    if not file.exists():
        raise click.ClickException(f"{game_id} has no {LEVERS_FILE}")
    staged = np.frombuffer(tables[STAGED], STORED).reshape(-1, weights.stages).astype(float)
    variants = [_Variant(setup, Levers(file, setup, weights.names, staged), []) for setup in setups_of(game, wanted)]
    endings: Counter[str] = Counter()
    for deal, rate in enumerate(np.linspace(*rates, deals).tolist(), 1):
        for variant in variants:
            levers = variant.levers
            pull = rng.choice([-1.0, 1.0], len(levers.settings))
            players = [_with(tables, staged + levers.change(levers.settings + way * pull)) for way in (1, -1)]
            for sign, teams in ((1, players), (-1, players[::-1])):
                result, ending, lessons = _play(variant.setup, bench.heuristic, teams, f"{seed} {deal}", rng)
                levers.settings += rate * sign * (result - 0.5) / 2 * pull
                variant.lessons += lessons if 2 * deal > deals else []
                endings[ending] += 1
        if deal % _DEALS_BETWEEN_REPORTS == 0 or deal == deals:
            settings = "; ".join(" ".join(f"{each:.1f}" for each in variant.levers.settings) for variant in variants)
            click.echo(f"{time.process_time():.0f} s: {deal} deals, {dict(endings)}; levers at {settings}")
    staged += sum(variant.levers.change(variant.levers.settings) for variant in variants)
    bench.write(_with(tables, _calibrated(staged, variants, bench.heuristic)))


def _with(tables: dict[str, bytes], staged: Array) -> dict[str, bytes]:
    return {**tables, STAGED: np.rint(staged).astype(STORED).tobytes()}


def _play(
    setup: Setup, heuristic: WeightedHeuristic, teams: list[dict[str, bytes]], deal: str, rng: np.random.Generator
) -> tuple[float, str, list[Lesson]]:
    """Team 0's result, the ending and a few positions. As in a playout, each seat sees all and looks one move ahead."""
    weights, judge = heuristic.weights, Evaluator(heuristic, 0)
    blends = []
    for tables in teams:
        weights.replace(tables)
        blends.append(weights.by_progress)
    state, sheets = setup.game.create(setup, chance_from(deal)), []
    while (outcome := state.outcome()) is None:
        seat = lowest(state.deciders())
        weights.by_progress = blends[setup.seats[seat].team]
        if heuristic.is_quiet(state) and rng.random() < _KEPT_POSITIONS:
            sheets.append(heuristic.sheet(state, len(weights.names)))
        moves = heuristic.shortlist(state, seat)
        state.apply(seat, judge.best_of(state, seat, moves, 1)[0] if moves[1:] else moves[0])
    result = judge.estimate(state)
    return result, outcome.reason, [Lesson(sheet, result, target=result) for sheet in sheets]


def _calibrated(staged: Array, variants: list[_Variant], heuristic: WeightedHeuristic) -> Array:
    """Fits a factor for each stage, and a constant for each variant and stage, to the results. It ignores a network."""
    stages, blocks, results = staged.shape[1], [], []
    for place, variant in enumerate(variants):
        batch = Lessons.of(variant.lessons, heuristic.weights)
        sums = (batch.inputs[:, 0::2] - batch.inputs[:, 1::2]) @ staged / UNIT
        blocks.append(np.hstack([sums * batch.shares, np.kron(np.eye(len(variants))[place], batch.shares)]))
        results.append(batch.targets)
    terms, targets = np.vstack(blocks), np.concatenate(results)
    as_now = np.concatenate([np.ones(stages), np.zeros(stages * len(variants))])

    def loss(factors: Array) -> tuple[float, Array]:
        leads, change = terms @ factors, factors - as_now
        misfit = (np.logaddexp(0, leads) - targets * leads).sum()
        return misfit + change @ change, terms.T @ (special.expit(leads) - targets) + 2 * change

    factors, *constants = optimize.minimize(loss, as_now, jac=True).x.reshape(-1, stages)
    click.echo(f"The stages were scaled by {factors.round(2)}.")
    shifts = [variant.levers.constant * constant * UNIT for variant, constant in zip(variants, constants, strict=True)]
    return np.asarray(staged * factors + sum(shifts))


if __name__ == "__main__":
    tune()
