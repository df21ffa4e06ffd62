"""Tallies: up to twelve small counts in one integer, such as the units of each resource in a cost.

Adding two tallies adds each pair of counts, so `2 * CLAY + STONE` is a cost. A count is 0 to 31. Tallies let a price be
worked out without making a list, which every view does some forty times.
"""

from typing import Final, TypeAlias

from mypy_extensions import i64

Tally: TypeAlias = i64

_BITS: Final = 5
_FULL: Final = 0b11111
_TOP_BITS: Final = 0b10000_10000_10000_10000_10000_10000_10000_10000_10000_10000_10000_10000


def one(index: i64) -> Tally:
    """A single unit of one resource, colour or symbol."""
    return 1 << _BITS * index


def count_in(tally: Tally, index: i64) -> i64:
    return tally >> _BITS * index & _FULL


def counts_among(tally: Tally, among: Tally) -> Tally:
    """The counts at the places where `among` has a 1. The others become 0."""
    return tally & _FULL * among


def shortfall(wanted: Tally, held: Tally) -> Tally:
    """Each wanted count less the held one, or 0 where that is enough. All the counts must be under 16."""
    # One subtraction does all the places. Each borrows from its own top bit, which survives if the result is positive.
    difference = (wanted | _TOP_BITS) - held
    survivors = difference & _TOP_BITS
    return difference & (survivors - (survivors >> _BITS - 1))


def worth(units: Tally, prices: Tally) -> i64:
    """The sum of each count times its price."""
    total: i64 = 0
    while units:
        total += (units & _FULL) * (prices & _FULL)
        units >>= _BITS
        prices >>= _BITS
    return total


def without_dearest(units: Tally, prices: Tally, how_many: i64) -> Tally:
    """What is left once so many of the dearest units are taken away. Units whose price is 0 are never taken."""
    while how_many and units:
        dearest: Tally = 0
        highest: i64 = 0
        index: i64 = 0
        while units >> _BITS * index:
            if count_in(units, index) and count_in(prices, index) > highest:
                highest = count_in(prices, index)
                dearest = one(index)
            index += 1
        units -= dearest
        how_many -= 1
    return units
