"""Matches that a heuristic plays against itself, looking one move ahead."""

import random
from dataclasses import dataclass

from turnkeeper.bots.evaluator import Evaluator
from turnkeeper.engine.bits import lowest
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.game import Setup
from turnkeeper.engine.weights import WeightedHeuristic


@dataclass
class QuietPosition:
    progress: int
    entries: list[int]  # Features and their amounts, in turn.
    explored: bool = False  # A random move was made after it.


@dataclass
class PlayedMatch:
    positions: list[QuietPosition]
    result: float  # For team 0: 1 for a win, 0 for a loss.
    ending: str


def self_play(setup: Setup, heuristic: WeightedHeuristic, rng: random.Random, exploration: float) -> PlayedMatch:
    evaluators = [Evaluator(heuristic, 0), Evaluator(heuristic, 1)]
    state = setup.game.create(setup, chance_from(str(rng.random())))
    positions: list[QuietPosition] = []
    while (outcome := state.outcome()) is None:
        seat = lowest(state.deciders())
        if heuristic.is_quiet(state):
            positions.append(QuietPosition(heuristic.progress(state), heuristic.entries(state)))
        moves = heuristic.shortlist(state, seat)
        if positions and rng.random() < exploration:
            moves, positions[-1].explored = [rng.choice(state.moves(seat))], True
        move = moves[0]
        if len(moves) > 1:
            world = state.sample(seat, chance_from(str(rng.random())))
            move, _, _ = evaluators[setup.seats[seat].team].best_of(world, seat, moves, 1)
        state.apply(seat, move)
    return PlayedMatch(positions, evaluators[0].estimate(state), outcome.reason)
