"""Shares, means and ratings with 95% intervals, which come from resampling whole deals.

The matches of one deal are not independent, so they are drawn together. Each resample gives every deal a random
weight (the Bayesian bootstrap). Half an imaginary deal won and half of one lost are resampled with the real ones:
without them, a few deals that all ended alike would give an interval of no width.
"""

import math
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
# Each numerator and denominator that a deal can add to a ratio, with the number of such deals.
_Deals: TypeAlias = tuple[tuple[tuple[float, float], float], ...]

AVERAGE_RATING = 1500
_ELO_PER_LOG_ODDS = 400 / math.log(10)
_MATCHES_PER_DEAL = 2
_IMAGINARY_DEALS = 0.5
_RESAMPLES = 2000
_FEWEST_DEALS_FOR_A_MEAN = 30  # With fewer, resampling gives too narrow an interval.
_ENDS = (0.025, 0.975)
_CELLS_AT_ONCE = 1 << 20  # Bounds the memory that a large field needs.
_MOST_STEPS = 40
_SMALLEST_STEP = 1e-3


class Estimate(NamedTuple):
    value: float
    low: float = -math.inf
    high: float = math.inf

    @property
    def has_interval(self) -> bool:
        return math.isfinite(self.low)

    def text(self, style: str) -> str:
        """Such as `62% (50%–73%)`, if the style is `.0%`."""
        if not self.has_interval:
            return f"{self.value:{style}}"
        between = " to " if self.low < 0 else "–"
        return f"{self.value:{style}} ({self.low:{style}}{between}{self.high:{style}})"


class DealScore(NamedTuple):
    """What `one` scored against `other` in the two matches of a deal, from 0 to 2."""

    one: int
    other: int
    points: float


def share(deals: Iterable[tuple[int, int]]) -> Estimate:
    """The share of trials that succeeded, from each deal's number of successes and of trials."""
    kinds = Counter(deals)
    if not kinds:
        return Estimate(0.0, 0.0, 1.0)
    size = sum(trials * count for (_, trials), count in kinds.items()) / kinds.total()
    return _ratio(tuple(sorted(kinds.items())), (((0, size), _IMAGINARY_DEALS), ((size, size), _IMAGINARY_DEALS)))


def mean(deals: Iterable[tuple[int, int]]) -> Estimate:
    """The mean of some values, from each deal's sum and number of them. Few deals give it no interval."""
    kinds = Counter(deals)
    estimate = _ratio(tuple(sorted(kinds.items())), ())
    return estimate if kinds.total() >= _FEWEST_DEALS_FOR_A_MEAN else Estimate(estimate.value)


@cache
def _ratio(real: _Deals, imaginary: _Deals) -> Estimate:
    sums, counts = (np.array(column) for column in zip(*real, *imaginary, strict=True))
    above, below = counts[: len(real)] @ sums[: len(real)]
    # The weight of several deals that ended alike is the sum of their exponential weights, which is a gamma variate.
    resampled = np.random.default_rng(0).gamma(counts, size=(_RESAMPLES, len(counts))) @ sums
    return _estimate(above / below, resampled[:, 0] / resampled[:, 1])


def ratings(entrants: int, scores: Counter[DealScore]) -> list[Estimate]:
    """Each entrant's Bradley-Terry strength on the Elo scale, fitted to all the deals at once."""
    kinds = sorted(scores.items())
    imaginary = (1 - np.eye(entrants)) * _IMAGINARY_DEALS / (entrants - 1)  # Spread over all opponents.
    one, other, points, counts = (np.array(column) for column in zip(*[(*kind, n) for kind, n in kinds], strict=True))

    def fit(weights: Floats, imaginary_weights: Floats, start: Floats) -> Floats:
        won, tables = _MATCHES_PER_DEAL * imaginary_weights, np.arange(len(weights))[:, None]
        np.add.at(won, (tables, one, other), weights * points)
        np.add.at(won, (tables, other, one), weights * (_MATCHES_PER_DEAL - points))
        return _strengths(won, start)

    best = fit(counts[None], imaginary[None], np.zeros((1, entrants)))
    random = np.random.default_rng(0)
    at_once = max(1, min(_RESAMPLES, _CELLS_AT_ONCE // entrants**2))
    resampled = [
        fit(random.gamma(counts, size=(at_once, len(counts))), random.gamma([imaginary] * at_once), best)
        for _ in range(_RESAMPLES // at_once)
    ]
    values, *resamples = AVERAGE_RATING + _ELO_PER_LOG_ODDS * np.concatenate([best, *resampled])
    return [_estimate(value, column) for value, column in zip(values, np.transpose(resamples), strict=True)]


def _strengths(won: Floats, start: Floats) -> Floats:
    """By Newton's method, for many tables at once. `won[table, i, j]` is what i scored against j.

    Strengths are log odds, and those of each table add up to 0.
    """
    played = won + won.transpose(0, 2, 1)
    identity = np.eye(won.shape[1])
    strengths = np.repeat(start, len(won), axis=0)
    for _ in range(_MOST_STEPS):
        expected = 1 / (1 + np.exp(strengths[:, None, :] - strengths[:, :, None]))
        slope = (won - played * expected).sum(axis=2, keepdims=True)
        variance = played * expected * (1 - expected)
        # The ones hold the sum of the strengths still, and the speck keeps an all but unbeaten entrant solvable.
        curvature = identity * (variance.sum(axis=2, keepdims=True) + 1e-9) - variance + 1
        step = np.linalg.solve(curvature, slope)[..., 0]
        longest = np.abs(step).max(axis=1, keepdims=True)
        strengths += step / np.maximum(longest, 1)  # A long step could overshoot.
        if longest.max() < _SMALLEST_STEP:
            break
    return strengths


def _estimate(value: float, resamples: Floats) -> Estimate:
    low, high = np.quantile(resamples, _ENDS)
    return Estimate(float(value), float(min(low, value)), float(max(high, value)))
