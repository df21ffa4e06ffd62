"""What a host is made of. A test gives it a clock and executors of its own."""

import time
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, field

from turnkeeper_client.client import Client
from turnkeeper_client.host.limits import Limits
from turnkeeper_client.host.live.agenda import Agenda
from turnkeeper_client.host.live.bots import BotQueue
from turnkeeper_client.host.metrics import Metrics
from turnkeeper_client.host.storage.store import Store


@dataclass
class Parts:
    referee: Client
    store: Store
    workers: Executor  # For short jobs.
    thinkers: Executor  # For bots.
    log_fault: Callable[[Exception], None]  # It must leave out the error's message, which may name a hidden card.
    limits: Limits = field(default_factory=Limits)
    clock: Callable[[], float] = time.time

    def __post_init__(self) -> None:
        self.metrics = Metrics()
        self.agenda = Agenda()
        self.bots = BotQueue(self.thinkers, self.limits.searches_at_once)

    def report(self, error: Exception) -> None:
        self.metrics.faults.inc()
        self.log_fault(error)
