"""Logistic regression on TD(lambda) targets, with weights that are kept small and smooth from stage to stage."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse, special

from turnkeeper.bots.training.self_play import PlayedMatch
from turnkeeper.engine.weights import STAGE, Weights

Array: TypeAlias = NDArray[Any]


class Round:
    """Some matches' positions as a matrix. A table of weights has a row for each feature and a column by stage."""

    def __init__(self, matches: list[PlayedMatch], weights: Weights) -> None:
        positions = [position for match in matches for position in match.positions]
        sizes = [len(position.entries) // 2 for position in positions]
        pairs = np.concatenate([np.array(position.entries, np.int32) for position in positions]).reshape(-1, 2)
        shape = (len(positions), len(weights.names))
        amounts = sparse.csr_array((pairs[:, 1].astype(np.float32), pairs[:, 0].copy(), np.cumsum([0, *sizes])), shape)
        amounts.sum_duplicates()
        amounts.eliminate_zeros()
        progress = np.array([position.progress for position in positions]) / STAGE
        self.amounts = amounts
        self.shares = np.maximum(1 - abs(progress[:, None] - np.arange(weights.stages)), 0).astype(np.float32)
        self._explored = [position.explored for position in positions]
        self._results = [(len(match.positions), match.result) for match in matches]

    def leads(self, table: Array) -> Array:
        return np.asarray((self.amounts @ table.astype(np.float32) * self.shares).sum(axis=1))

    def targets(self, table: Array, decay: float) -> Array:
        """What followed each position, blended with the estimates on the way. A random move cuts the trace."""
        estimates = special.expit(self.leads(table)).tolist()
        targets, index = [0.0] * len(estimates), len(estimates)
        for length, later in reversed(self._results):
            for _ in range(length):
                index -= 1
                targets[index] = estimates[index] if self._explored[index] else later
                later = decay * targets[index] + (1 - decay) * estimates[index]
        return np.array(targets, np.float32)


def refit(rounds: Sequence[Round], table: Array, decay: float, ridge: float) -> Array:
    targets = [played.targets(table, decay) for played in rounds]
    # Solving for weights in units of each feature's influence makes the descent converge quickly.
    mass = sum(played.amounts.power(2).T @ played.shares for played in rounds)
    scale = 1 / np.sqrt(0.15 * mass + 20 * ridge)

    def loss(scaled: Array) -> tuple[float, Array]:
        table = scaled.reshape(scale.shape) * scale
        steps = np.diff(table, axis=1)
        total = ridge * ((table**2).sum() + 4 * (steps**2).sum())
        slope = 2 * ridge * (table - 4 * np.diff(steps, axis=1, prepend=0, append=0))
        for played, target in zip(rounds, targets, strict=True):
            leads = played.leads(table)
            total += (np.logaddexp(0, leads) - target * leads).sum(dtype=float)
            slope += played.amounts.T @ ((special.expit(leads) - target)[:, None] * played.shares)
        return total, (slope * scale).ravel()

    found = optimize.minimize(loss, (table / scale).ravel(), jac=True, method="L-BFGS-B", options={"maxiter": 25})
    return np.asarray(found.x.reshape(scale.shape) * scale)
