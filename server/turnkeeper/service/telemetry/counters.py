"""What one worker has counted. Plain dictionaries, since prometheus-client's locks would cost a tenth of a call."""

from bisect import bisect_left
from collections import defaultdict
from typing import Final, final

from turnkeeper.service.telemetry.snapshot import BUCKETS, Series


@final
class MethodCounters:
    """One method's calls and their durations."""

    def __init__(self) -> None:
        self.successes: Final[defaultdict[str, int]] = defaultdict(int)  # By game.
        self.buckets: Final = [0] * (len(BUCKETS) + 1)
        self.seconds = 0.0

    def time(self, seconds: float) -> None:
        self.buckets[bisect_left(BUCKETS, seconds)] += 1
        self.seconds += seconds


@final
class Counters:
    """Threads share it without a lock: the interpreter does not switch threads inside `counts[key] += n`."""

    def __init__(self) -> None:
        self.methods: Final[defaultdict[str, MethodCounters]] = defaultdict(MethodCounters)
        self._counts: Final[defaultdict[Series, int]] = defaultdict(int)
        self._moves: Final[defaultdict[str, int]] = defaultdict(int)  # By game.

    def count(self, series: Series, more: int = 1) -> None:
        self._counts[series] += more

    def moved(self, game: str, moves: int) -> None:
        self._moves[game] += moves

    def values(self) -> dict[Series, float]:
        counters: dict[Series, float] = dict(self._counts.copy())
        for game, count in self._moves.copy().items():
            counters["moves", game] = count
        for name, method in self.methods.copy().items():
            for game, count in method.successes.copy().items():
                counters["calls", name, game, "OK"] = count
            for index, count in enumerate(method.buckets):
                counters["call_duration_bucket", name, str(index)] = count
            counters["call_duration_sum", name] = method.seconds
        return counters
