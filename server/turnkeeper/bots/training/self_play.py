"""Matches that a heuristic plays against itself, looking one move ahead, and what their positions teach."""

import random
from dataclasses import dataclass
from math import exp, log

from turnkeeper.bots.evaluator import Evaluator, after
from turnkeeper.engine.bits import lowest
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.game import Move, Setup, State
from turnkeeper.engine.weights import Sheet, WeightedHeuristic

_LONGEST_OPENING = 12  # Up to so many of a match's first choices are made loosely, for the sake of variety.
_LOOSENESS = 4.0
_SLIPS = 0.005  # The share of moves that are made at random.
_ZEAL = (0.15, 0.75)
_RUINOUS_REGRET = 0.25  # What follows a move that is so much worse than the best says nothing of the position before.


@dataclass(frozen=True)
class Habits:
    temperature: float  # In log-odds: a move that is so much worse is chosen 1/e times as often.
    sparring: float  # The share of matches in which one team goes single-mindedly for one way to win.
    decay: float  # The lambda of TD(lambda).


@dataclass
class Lesson:
    """A position. Chances are team 0's."""

    sheet: Sheet
    estimate: float
    regret: float = 0.0  # What the best moves would have added to the chance, up to the next lesson.
    target: float = 0.0


@dataclass
class PlayedMatch:
    lessons: list[Lesson]
    result: float  # For team 0: 1 for a win, 0 for a loss.
    ending: str
    estimates: int  # Measures the work that it took.


def self_play(setup: Setup, heuristic: WeightedHeuristic, rng: random.Random, habits: Habits) -> PlayedMatch:
    judge, aims = Evaluator(heuristic, 0), heuristic.aims(setup)
    spars = aims and rng.random() < habits.sparring
    zealot = Evaluator(heuristic, rng.randrange(2), rng.choice(aims), rng.uniform(*_ZEAL)) if spars else None
    care = 1 if heuristic.playout_turns() else 0  # A tree judges half-resolved positions too, and playouts do not.
    loose_choices = rng.randrange(_LONGEST_OPENING)
    state = setup.game.create(setup, chance_from(str(rng.random())))
    lessons: list[Lesson] = []
    while (outcome := state.outcome()) is None:
        seat = lowest(state.deciders())
        if not care or heuristic.is_quiet(state):
            lessons.append(Lesson(heuristic.sheet(state, len(heuristic.weights.names)), judge.estimate(state)))
        slips = rng.random() < _SLIPS
        moves = state.moves(seat) if slips else heuristic.shortlist(state, seat)
        pick = 0
        if len(moves) > 1:
            world = state.sample(seat, chance_from(str(rng.random())))
            values, ours = judge.values(world, seat, moves, care), judge.is_ours(state, seat)
            if slips:
                pick = rng.randrange(len(moves))
            elif zealot and zealot.is_ours(state, seat):
                pick = _best(zealot, world, seat, moves, care)
            else:
                temperature = habits.temperature * (_LOOSENESS if loose_choices > 0 else 1.0)
                pick = _pick(values, temperature if ours else -temperature, rng)
            loose_choices -= 1
            if lessons:
                lessons[-1].regret += (max(values) if ours else min(values)) - values[pick]
        state = after(state, seat, moves[pick])
    result = judge.estimate(state)
    _set_targets(lessons, result, habits.decay)
    return PlayedMatch(lessons, result, outcome.reason, judge.estimates)


def _best(evaluator: Evaluator, world: State, seat: int, moves: list[Move], care: int) -> int:
    return moves.index(evaluator.best_of(world, seat, moves, care)[0])


def _pick(values: list[float], temperature: float, rng: random.Random) -> int:
    """Mostly the highest value; with a temperature below 0, the lowest."""
    scores = [log((value + 1e-9) / (1.0 + 1e-9 - value)) / temperature for value in values]
    best = max(scores)
    return rng.choices(range(len(scores)), [exp(score - best) for score in scores])[0]


def _set_targets(lessons: list[Lesson], result: float, decay: float) -> None:
    """Blends the result with the estimates on the way to it, and gives back what worse moves than the best lost."""
    next_estimate = next_target = result
    for lesson in reversed(lessons):
        trust = decay * max(0.0, 1.0 - abs(lesson.regret) / _RUINOUS_REGRET)
        next_target = lesson.regret + next_estimate + trust * (next_target - next_estimate)
        lesson.target, next_estimate = min(max(next_target, 0.0), 1.0), lesson.estimate
