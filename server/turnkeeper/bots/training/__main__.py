"""Fits a game's heuristic, and rewrites its weights.toml in the source. Run it compiled, from the project's root:

    python -m turnkeeper.bots.training duel --rounds 12 --games 600

In each round the weights so far play every mix of expansions, and are then fitted to the latest rounds' positions.
"""

import random
import time
import tomllib
from collections import Counter, deque
from itertools import combinations
from pathlib import Path

import click
import numpy as np

from turnkeeper.bots.training.regression import Round, refit
from turnkeeper.bots.training.self_play import self_play
from turnkeeper.engine.game import Game, Setup
from turnkeeper.engine.setups import make_setup
from turnkeeper.engine.weights import UNIT, WEIGHTS_FILE, WeightedHeuristic
from turnkeeper.games.registry import GAME_IDS, find_game

_ROUNDS_KEPT = 6
_HEADER = "# Thousandths of log-odds at each stage of the match. Written by turnkeeper.bots.training.\n"


@click.command(context_settings={"show_default": True})
@click.argument("game_id", type=click.Choice(GAME_IDS))
@click.option("--rounds", default=12)
@click.option("--games", default=600, help="In each round.")
@click.option("--decay", default=0.75, help="Lambda.")
@click.option("--ridge", default=4.0, help="How hard the weights are pulled towards zero.")
@click.option("--exploration", default=0.03, help="The share of moves that are made at random.")
@click.option("--seed", default="fit")
def fit(game_id: str, rounds: int, games: int, decay: float, ridge: float, exploration: float, seed: str) -> None:
    game, rng = find_game(game_id), random.Random(seed)
    setups, heuristic = _setups(game), game.heuristic()
    if not isinstance(heuristic, WeightedHeuristic):
        raise click.ClickException(f"{game_id} has no weights to fit")
    weights = heuristic.weights
    file = Path("server", *weights.package.split("."), WEIGHTS_FILE)
    if not file.exists():
        raise click.ClickException(f"there is no {file}; run this from the project's root")
    rows = tomllib.loads(file.read_text())
    table = np.array([rows.get(name, [0] * weights.stages) for name in weights.names]) / UNIT
    latest: deque[Round] = deque(maxlen=_ROUNDS_KEPT)
    for _ in range(rounds):
        weights.replace(rows)
        matches = [self_play(setups[index % len(setups)], heuristic, rng, exploration) for index in range(games)]
        latest.append(Round(matches, weights))
        table = refit(latest, table, decay, ridge)
        rows = dict(zip(weights.names, np.rint(table * UNIT).astype(int).tolist(), strict=True))
        file.write_text(_HEADER + "".join(f'"{name}" = {row}\n' for name, row in rows.items()))
        wins, endings = np.mean([match.result for match in matches]), Counter(match.ending for match in matches)
        click.echo(f"{time.process_time():.0f} s: team 0 won {wins:.0%}; {dict(endings)}")


def _setups(game: Game) -> list[Setup]:
    """Quick prompts, where the game has them, spare the passes that teach nothing."""
    options = {"prompts": "quick"} if "prompts" in game.options else {}
    sizes = range(len(game.expansions) + 1)
    return [make_setup(game, mix, options) for size in sizes for mix in combinations(game.expansions, size)]


if __name__ == "__main__":
    fit()
