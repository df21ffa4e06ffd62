"""A host's metrics. No label names a table, a seat or a caller."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        own = "turnkeeper_host_"
        self.calls = Histogram(
            own + "call_seconds", "Calls by their result.", ["method", "result"], buckets=_SECONDS, registry=registry
        )
        self.tables = Counter(own + "tables", "Tables that reached a stage.", ["stage"], registry=registry)
        self.actions = Counter(own + "actions", "Stored actions, by what made them.", ["by"], registry=registry)
        self.conflicts = Counter(own + "conflicts", "Changes that another host got ahead of.", registry=registry)
        self.faults = Counter(own + "faults", "Errors of the database, the referee or the host.", registry=registry)
        self.feeds = Gauge(own + "feeds", "Open feeds.", registry=registry)
        self.bots = Gauge(own + "bot_questions", "Decisions that wait for a bot's answer.", registry=registry)
        self.reviews = Gauge(own + "reviews", "Reviews that are under way or wait their turn.", registry=registry)
        self.lateness = Histogram(
            own + "timer_lateness_seconds", "How late clocks and windows ended.", buckets=_SECONDS, registry=registry
        )
