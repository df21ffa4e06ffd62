"""The heuristic's weights as floating-point numbers, and their descent on the cross-entropy by Adam."""

import numpy as np
from scipy import special

from turnkeeper.bots.training.lessons import Array, Lessons
from turnkeeper.engine.network import SECOND_WIDTH, UNIT
from turnkeeper.engine.weights import CONSTANT, FIRST, LAST, SECOND, STAGED

STORED = np.dtype("<i2")
_MOMENTUM = 0.9
_MEMORY = 0.998  # Of the squared slopes.
_SMOOTHING = 0.99  # The weights that are handed out are a running mean of the last steps'.
_FAINT_SLOPE = 2e-5  # Keeps a feature that is seldom seen from taking full steps.
_PACES = {STAGED: 0.3, FIRST: 1.0, SECOND: 1.0, LAST: 1.0}


class Learner:
    """It learns on centred inputs, which is much quicker, and moves the centre into the constant's weights after."""

    def __init__(
        self, tables: dict[str, bytes], sample: Lessons, network_inputs: int, shrinkage: float, evenness: float
    ) -> None:
        inputs = sample.inputs
        width = len(tables[SECOND]) // STORED.itemsize // SECOND_WIDTH - 1
        shapes = {STAGED: (-1, sample.shares.shape[1]), FIRST: (-1, width), SECOND: (-1, SECOND_WIDTH), LAST: (-1, 1)}
        self._centre = np.asarray(inputs.mean(axis=0), np.float32)
        self._centre[2 * CONSTANT] = 0
        stored = {name: np.frombuffer(tables[name], STORED).reshape(shapes[name]) for name in shapes}
        self._weights = self._shifted({name: table / np.float32(UNIT) for name, table in stored.items()}, 1)
        # A feature with large amounts takes small steps.
        scale = np.sqrt((inputs.count_nonzero(axis=0) + 1) / (inputs.power(2).sum(axis=0) + 1)).astype(np.float32)
        self._scales = {STAGED: np.minimum(scale[0::2], scale[1::2])[:, None], FIRST: scale[:, None]}
        self._scales[FIRST][2 * network_inputs :] = 0
        self._shrinkage = shrinkage
        self._evenness = evenness
        self._steps = 0
        self._smoothed = {name: table.copy() for name, table in self._weights.items()}
        self._velocities = {name: np.zeros_like(table) for name, table in self._weights.items()}
        self._squares = {name: np.zeros_like(table) for name, table in self._weights.items()}

    def start_network(self, width: int, rng: np.random.Generator) -> None:
        """Puts a new network, which as yet adds nothing to the weighted sum, in place of the present one."""
        fresh = {
            FIRST: rng.normal(0, 0.04, (len(self._centre), width)) * self._scales[FIRST] * (self._centre != 0)[:, None],
            SECOND: rng.normal(0, width**-0.5, (width + 1, SECOND_WIDTH)),
            LAST: np.zeros((SECOND_WIDTH + 1, 1)),
        }
        for name, table in fresh.items():
            self._weights[name], self._smoothed[name] = table.astype(np.float32), table.astype(np.float32)
            self._velocities[name], self._squares[name] = np.zeros((2, *table.shape), np.float32)

    def tables(self) -> dict[str, bytes]:
        limits = np.iinfo(STORED)
        return {
            name: np.rint(table * UNIT).clip(limits.min, limits.max).astype(STORED).tobytes()
            for name, table in self._shifted(self._smoothed, -1).items()
        }

    def leads(self, lessons: Lessons) -> Array:
        """The log-odds of each position, from its viewpoint."""
        return self._forward(lessons)[0]

    def learn(self, batch: Lessons, rate: float) -> None:
        self._steps += 1
        rate *= (1 - _MEMORY**self._steps) ** 0.5
        for name, slope in self._slopes(batch).items():
            weights, velocity, square = self._weights[name], self._velocities[name], self._squares[name]
            velocity += (1 - _MOMENTUM) * (slope - velocity)
            square += (1 - _MEMORY) * (slope * slope - square)
            pace = rate * _PACES[name]
            weights *= 1 - pace * self._shrinkage
            if name == STAGED:
                weights += pace * self._evenness * np.diff(np.diff(weights), prepend=0, append=0)
            weights -= pace * self._scales.get(name, 1.0) * velocity / (np.sqrt(square) + _FAINT_SLOPE)
            self._smoothed[name] += (1 - _SMOOTHING) * (weights - self._smoothed[name])

    def _shifted(self, weights: dict[str, Array], direction: int) -> dict[str, Array]:
        """The same judgement for centred inputs or, in the direction -1, for plain ones again."""
        shifted = {name: table.copy() for name, table in weights.items()}
        shifted[STAGED][CONSTANT] += direction * (self._centre[0::2] - self._centre[1::2]) @ weights[STAGED]
        shifted[FIRST][2 * CONSTANT] += direction * self._centre @ weights[FIRST]
        return shifted

    def _forward(self, batch: Lessons) -> tuple[Array, Array, Array]:
        weights, stages = self._weights, batch.shares.shape[1]
        signed = np.stack([weights[STAGED], -weights[STAGED]], axis=1).reshape(-1, stages)
        both = np.hstack([signed, weights[FIRST]])
        sums = batch.inputs @ both - self._centre @ both
        first = _rectified(sums[:, stages:])
        second = _rectified(first @ weights[SECOND])
        return (sums[:, :stages] * batch.shares).sum(axis=1) + (second @ weights[LAST])[:, 0], first, second

    def _slopes(self, batch: Lessons) -> dict[str, Array]:
        leads, first, second = self._forward(batch)
        stages = batch.shares.shape[1]
        errors = ((special.expit(leads) - batch.targets) / len(batch))[:, None]
        at_second = errors @ self._weights[LAST][:-1].T * (second[:, :-1] > 0)
        at_first = at_second @ self._weights[SECOND][:-1].T * (first[:, :-1] > 0)
        at_sums = np.hstack([errors * batch.shares, at_first])
        both = batch.inputs.T @ at_sums - np.outer(self._centre, at_sums.sum(axis=0))
        return {
            STAGED: both[0::2, :stages] - both[1::2, :stages],
            FIRST: both[:, stages:],
            SECOND: first.T @ at_second,
            LAST: second.T @ errors,
        }


def _rectified(sums: Array) -> Array:
    """With a column of ones, for the next layer's biases."""
    return np.hstack([np.maximum(sums, 0), np.ones((len(sums), 1), np.float32)])
