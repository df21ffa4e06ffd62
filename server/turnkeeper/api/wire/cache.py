"""Keeps the parts of replies that recur, such as a card in a slot, a move or an event, so that each is built once."""

from math import prod
from typing import Final, Generic, TypeVar, final

from mypy_extensions import i64

Value = TypeVar("Value")

# The key of facts that are outside their declared ranges. Nothing is ever found or kept under it.
NO_KEY: Final = -1
_MOST_FACTS: Final = 8
_MOST_KEYS: Final = 1 << 62  # Larger integers are objects in compiled code.
_MOST_LISTED: Final = 8192


@final
class Cache(Generic[Value]):
    """Values by the facts that they depend on. It is emptied when full, so that memory stays flat.

    Declare each fact with its range, or with its number of values if they start at 0. Pass them to `key` in that order:

        _NAMES: Final = Cache[bytes](card=len(CARDS), language=len(LANGUAGES))
        key = _NAMES.key(card, language)
        name = _NAMES.get(key) or _NAMES.keep(key, _name(card, language))

    Two lists of facts never share a key, because a key is their mixed-radix number and each digit is checked. Integer
    keys are a trick for speed: where a value is wanted only once in a reply, use `functools.lru_cache`.
    """

    def __init__(self, capacity: int = 8192, **facts: int | range) -> None:
        ranges = [values if isinstance(values, range) else range(values) for values in facts.values()]
        if len(ranges) > _MOST_FACTS or prod([len(values) for values in ranges]) > _MOST_KEYS:
            raise ValueError(f"the facts {', '.join(facts)} do not fit in one key")
        digits = [_Digit(values) for values in ranges + [range(1)] * (_MOST_FACTS - len(ranges))]
        self._a, self._b, self._c, self._d, self._e, self._f, self._g, self._h = digits
        self._capacity = capacity
        self._hashed: Final[dict[int, Value]] = {}
        # Small keys index a list, which costs the processor one cache miss where a dict costs three.
        self._listed: Final[list[Value | None]] = []

    def key(self, a: i64, b: i64 = 0, c: i64 = 0, d: i64 = 0, e: i64 = 0, f: i64 = 0, g: i64 = 0, h: i64 = 0) -> i64:
        key = self._d.append(self._c.append(self._b.append(self._a.append(0, a), b), c), d)
        return self._h.append(self._g.append(self._f.append(self._e.append(key, e), f), g), h)

    def get(self, key: i64) -> Value | None:
        return self._listed[int(key)] if 0 <= key < len(self._listed) else self._hashed.get(_spread(key))

    def keep(self, key: i64, value: Value) -> Value:
        """Returns the value."""
        if key == NO_KEY or self._capacity == 0:
            return value
        if key < _MOST_LISTED:
            while len(self._listed) <= key:
                self._listed.append(None)
            self._listed[key] = value
            return value
        if len(self._hashed) >= self._capacity:
            self._hashed.clear()
        self._hashed[_spread(key)] = value
        return value

    def reset(self, capacity: int) -> int:
        """Empties the cache, and returns the capacity that it had. With 0 it keeps nothing."""
        self._hashed.clear()
        self._listed.clear()
        before, self._capacity = self._capacity, capacity
        return before


@final
class _Digit:
    def __init__(self, values: range) -> None:
        self._lowest: Final[i64] = values.start
        self._radix: Final[i64] = values.stop - values.start

    def append(self, key: i64, value: i64) -> i64:
        digit = value - self._lowest
        if key == NO_KEY or not 0 <= digit < self._radix:  # As one expression, this would box its result.
            return NO_KEY
        return key * self._radix + digit


def _spread(key: i64) -> i64:
    """Mixes high bits into the low ones, which are those that a dict looks at. No two keys get the same result."""
    if key == NO_KEY:
        return NO_KEY
    return key ^ key >> 11 ^ key >> 23 ^ key >> 37
