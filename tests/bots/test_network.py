import numpy as np
import pytest
from librt.vecs import vec
from mypy_extensions import i64

from turnkeeper.engine.network import SECOND_WIDTH, UNIT, Network, signal

ROWS = 50


@pytest.mark.parametrize("width", [32, 96])
def test_lanes_give_what_plain_arithmetic_gives(width):
    rng = np.random.default_rng(width)
    first = rng.integers(-250, 250, (ROWS, width))
    second, last = rng.integers(-2000, 2000, (width + 1, SECOND_WIDTH)), rng.integers(-2000, 2000, SECOND_WIDTH + 1)
    network = Network(*(table.astype("<i2").tobytes() for table in (first, second, last)))
    for _ in range(100):
        rows, amounts = rng.integers(0, ROWS, 20), rng.integers(-6, 7, 20)
        hidden = np.append(np.maximum(amounts @ first[rows], 0), UNIT)
        expected = np.append(np.maximum(hidden @ second, 0) // UNIT, UNIT) @ last // UNIT
        assert network.output(vec[i64](map(signal, rows.tolist(), amounts.tolist()))) == expected
