"""A small neural network on whole numbers, which add up alike on every machine.

Its speed comes from *lanes*: one 64-bit word holds the weights of several neurons side by side, so that a single
multiplication serves them all. Only inputs that are not zero are looked at.
"""

from typing import Final, final

from librt.strings import read_i16_le
from librt.vecs import vec
from mypy_extensions import i64

UNIT: Final = 1024  # What stands for 1 in a weight, and in what a neuron puts out.
WEIGHT_BYTES: Final = 2
ROW_BITS: Final = 16
FIRST_WIDTH_STEP: Final = 32  # The first layer's width is a multiple of this.
SECOND_WIDTH: Final = 16

_ROW_MASK: Final = (1 << ROW_BITS) - 1
_WORDS_AT_ONCE: Final = 8  # So many sums stay in the processor's registers.


def signal(row: i64, amount: i64) -> i64:
    """An input of a layer, as one number."""
    return (amount << ROW_BITS) + row


def weight_in(table: bytes, index: i64) -> i64:
    return i64(read_i16_le(table, WEIGHT_BYTES * index))


@final
class _Layer:
    """Rectified neurons. `table` has a row of weights for each input, and `unit` stands for 1 in an input."""

    def __init__(self, table: bytes, width: i64, lane_bits: i64, unit: i64) -> None:
        self._width: Final = width
        self._lane_bits: Final = lane_bits
        self._lanes: Final[i64] = 64 // lane_bits
        self._unit_bits: Final[i64] = int(unit).bit_length() - 1
        self._row_words: Final[i64] = width // self._lanes
        words = vec[i64]([0] * (len(table) // WEIGHT_BYTES // self._lanes))
        for index in range(len(words) * self._lanes):
            words[index // self._lanes] += weight_in(table, index) << index % self._lanes * lane_bits
        self._words: Final = words

    def forward(self, inputs: vec[i64]) -> vec[i64]:
        """What the neurons put out, and then a constant input for the next layer's biases."""
        words, row_words = self._words, self._row_words
        sums = vec[i64]([0] * row_words)
        for first in range(i64(0), row_words, _WORDS_AT_ONCE):
            a = b = c = d = e = f = g = h = i64(0)
            for each in inputs:
                amount, at = each >> ROW_BITS, (each & _ROW_MASK) * row_words + first
                a += amount * words[at]
                b += amount * words[at + 1]
                c += amount * words[at + 2]
                d += amount * words[at + 3]
                e += amount * words[at + 4]
                f += amount * words[at + 5]
                g += amount * words[at + 6]
                h += amount * words[at + 7]
            sums[first], sums[first + 1], sums[first + 2], sums[first + 3] = a, b, c, d
            sums[first + 4], sums[first + 5], sums[first + 6], sums[first + 7] = e, f, g, h
        return self._rectified(sums)

    def _rectified(self, sums: vec[i64]) -> vec[i64]:
        bits, lanes, unit_bits = self._lane_bits, self._lanes, self._unit_bits
        half: i64 = 1 << bits - 1
        outputs = vec[i64]([0] * (self._width + 1))
        active: i64 = 0
        for index in range(len(sums)):
            word = sums[index]
            for neuron in range(index * lanes, (index + 1) * lanes):
                value: i64 = (word + half & 2 * half - 1) - half
                word = word - value >> bits
                outputs[active] = signal(neuron, value >> unit_bits)
                active += -value >> 63 & 1  # It is kept if it is above 0. A branch would be mispredicted half the time.
        outputs[active] = signal(self._width, UNIT)
        return outputs[: active + 1]


@final
class Network:
    """Two hidden layers and a sum. The last row of `second` and of `last` holds biases."""

    def __init__(self, first: bytes, second: bytes, last: bytes) -> None:
        width = len(second) // WEIGHT_BYTES // SECOND_WIDTH - 1
        self._first: Final = _Layer(first, width, 16, 1)
        self._second: Final = _Layer(second, SECOND_WIDTH, 32, UNIT)
        self._last: Final = vec[i64]([weight_in(last, index) for index in range(SECOND_WIDTH + 1)])

    def output(self, inputs: vec[i64]) -> i64:
        """In parts of UNIT. It is right while each sum of the first layer stays within 32."""
        total: i64 = 0
        for each in self._second.forward(self._first.forward(inputs)):
            total += (each >> ROW_BITS) * self._last[each & _ROW_MASK]
        return total // UNIT
