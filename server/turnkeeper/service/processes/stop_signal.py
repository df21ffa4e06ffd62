"""How a process learns that it is to stop."""

import signal
import time

from turnkeeper.service.settings import TICK_SECONDS


class StopSignal:
    """SIGTERM and Ctrl-C set it. Make it, and wait for it, in the main thread.

    It is no `threading.Event`: a wait on a lock misses a signal that comes just before the wait begins.
    """

    def __init__(self) -> None:
        self._is_set = False
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: self.set())

    def set(self) -> None:
        self._is_set = True

    def wait(self) -> None:
        while not self._is_set:
            time.sleep(TICK_SECONDS)
