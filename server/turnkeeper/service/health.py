"""Whether a worker should be sent calls. Every port's health check gives this one answer."""

from time import monotonic

_STUCK_SECONDS = 5


class Health:
    def __init__(self) -> None:
        self.draining = False
        self.other_worker_is_stuck = False  # It shares our ports, so some of the server's connections hang.
        self._last_beats: dict[str, float] = {}

    def beat(self, port: str) -> None:
        """Each port's thread calls this several times a second, for as long as it gets on with its work."""
        self._last_beats[port] = monotonic()

    def is_stuck(self) -> bool:
        return any(monotonic() - last > _STUCK_SECONDS for last in self._last_beats.copy().values())

    def is_serving(self) -> bool:
        return not (self.draining or self.other_worker_is_stuck or self.is_stuck())
