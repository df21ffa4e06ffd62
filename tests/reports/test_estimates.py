"""Simulates tournaments between entrants of known strength, to see how often the intervals hold the truth."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from turnkeeper_client.reports.estimates import DealScore, mean, ratings, share

TOURNAMENTS = 200


def wins_in_deals(random, chance, deals, luck):
    """With the chance `luck`, one roll decides both matches of a deal, in favour of whoever has the better seat."""
    there = random.random(deals)
    back = np.where(random.random(deals) < luck, 1 - there, random.random(deals))
    return (there < chance).astype(int) + (back < chance)


@pytest.mark.parametrize(
    ("truth", "deals", "luck"),
    [([1500, 1500], 10, 0), ([1400, 1600], 10, 0), ([1480, 1520], 60, 0.7), ([1350, 1450, 1550, 1650], 10, 0.5)],
)
def test_rating_intervals_hold_the_truth_and_are_no_wider_than_that_needs(truth, deals, luck):
    random, found = np.random.default_rng(1), []
    for _ in range(TOURNAMENTS):
        scores = Counter(
            DealScore(one, other, float(wins))
            for one, other in combinations(range(len(truth)), 2)
            for wins in wins_in_deals(random, 1 / (1 + 10 ** ((truth[other] - truth[one]) / 400)), deals, luck)
        )
        found.append(ratings(len(truth), scores))
    value, low, high = np.moveaxis(found, 2, 0)
    assert 0.92 <= np.mean((low <= truth) & (truth <= high)) <= 0.99
    assert np.median(high - low) < 1.25 * (2 * 1.96 * value.std(axis=0).mean())


@pytest.mark.parametrize(("deals", "luck"), [(5, 0), (10, 0), (10, 0.7), (60, 0.7)])
def test_win_rate_intervals_hold_the_truth(deals, luck):
    """Few deals have few outcomes, so the share that is held jumps about with the true chance."""
    random, held = np.random.default_rng(2), []
    for chance in np.arange(0.5, 1, 0.05):
        runs = [wins_in_deals(random, chance, deals, luck).tolist() for _ in range(1000)]
        _, low, high = np.transpose([share((wins, 2) for wins in run) for run in runs])
        held.append(np.mean((low <= chance) & (chance <= high)))
    assert min(held) >= 0.9
    assert 0.94 <= np.mean(held) <= 0.98


def test_the_interval_of_a_mean_holds_the_truth_and_few_deals_give_none():
    random = np.random.default_rng(3)
    _, low, high = np.transpose([mean((total, 2) for total in random.poisson(100, 30).tolist()) for _ in range(400)])
    assert 0.9 <= np.mean((low <= 50) & (high >= 50)) <= 0.98
    few = mean([(10, 2), (5, 1)])
    assert (few.value, few.has_interval, few.text(".1f")) == (5, False, "5.0")


def test_the_two_matches_of_a_deal_count_as_one_observation():
    always_split, never_split = share([(1, 2)] * 40), share([(0, 2), (2, 2)] * 20)
    assert always_split.value == never_split.value == 0.5
    assert 0 < always_split.high - always_split.low < 0.08
    assert never_split.high - never_split.low == pytest.approx(2 * 1.96 * 0.5 / 40**0.5, abs=0.02)


def test_an_unbeaten_entrant_and_one_who_never_played_get_finite_ratings():
    best, worst, absent = ratings(3, Counter({DealScore(0, 1, 2.0): 500}))
    assert np.isfinite([best, worst, absent]).all()
    assert best.low > worst.high
    assert absent.low < 1500 < absent.high
