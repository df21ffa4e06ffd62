"""How much of a host one caller may use. A caller is a network address, and each host counts for itself."""

import threading
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from cachetools import LRUCache

from turnkeeper_client.host.refusals import Reason

_MOST_CALLERS = 100_000


@dataclass(frozen=True)
class Limits:
    calls_at_once: int = 64
    slow_calls_at_once: int = 8
    feeds_at_once: int = 200
    tables_per_hour: int = 300
    feeds_per_minute: int = 600
    replays_per_minute: int = 120
    hints_per_minute: int = 30
    chat_per_minute: int = 60
    searches_at_once: int = 2
    reviews_at_once: int = 3
    reviews_per_hour: int = 60
    review_effort: int = 100  # In percent.
    lobby_seconds: int = 24 * 60 * 60
    finished_seconds: int = 0  # For ever.
    abandoned_seconds: int = 180


class Rate:
    """A token bucket for each caller: `most` at once, and as many again in each `seconds`."""

    def __init__(self, most: int, seconds: int, what: str, clock: Callable[[], float]) -> None:
        self._most, self._per_second, self._what, self._clock = most, most / seconds, what, clock
        self._buckets: LRUCache[str, tuple[float, float]] = LRUCache(_MOST_CALLERS)
        self._lock = threading.Lock()

    def take(self, caller: str) -> None:
        with self._lock:
            now = self._clock()
            left, then = self._buckets.get(caller, (self._most, now))
            left = min(left + max(now - then, 0) * self._per_second, self._most)
            if left < 1:
                raise Reason.OVER_LIMIT.because(f"the limit is {self._most} {self._what}; try again later")
            self._buckets[caller] = left - 1, now


class Places:
    """Counts what each caller has open."""

    def __init__(self, most: int, what: str) -> None:
        self._most, self._what = most, what
        self._taken: Counter[str] = Counter()
        self._lock = threading.Lock()

    def take(self, caller: str) -> None:
        with self._lock:
            if self._taken[caller] >= self._most:
                raise Reason.OVER_LIMIT.because(f"the limit is {self._most} {self._what} at once")
            self._taken[caller] += 1

    def give_back(self, caller: str) -> None:
        with self._lock:
            self._taken[caller] -= 1
            if not self._taken[caller]:
                del self._taken[caller]
