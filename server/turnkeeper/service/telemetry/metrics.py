"""One set of Prometheus metrics from the snapshots of all workers."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import accumulate

from prometheus_client import CollectorRegistry, make_asgi_app
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.types import ASGIApp

from turnkeeper.service.telemetry.snapshot import BUCKETS, Series, Snapshot

# Each series' key: the exported name, its labels and its help.
_COUNTERS = {
    "calls": ("turnkeeper_calls", ("method", "game", "code"), "Calls answered; on a stream, messages."),
    "moves": ("turnkeeper_moves", ("game",), "Moves applied."),
    "started": ("turnkeeper_matches_started", ("game", "reason"), "Matches begun, by deal or import."),
    "finished": ("turnkeeper_matches_finished", ("game", "reason"), "Matches ended, by the outcome's reason."),
    "refusals": ("turnkeeper_refusals", ("reason",), "Calls, and items of batches and streams, that were refused."),
    "opened": (
        "turnkeeper_states_opened",
        ("key_id",),
        "States opened, by seal key. A key is unused while this is flat.",
    ),
    "limit_hits": ("turnkeeper_limit_hits", ("limit",), "Calls and connections that were ended by each limit."),
    "dropped_lines": ("turnkeeper_log_lines_dropped", (), "Log lines that standard error did not take."),
    "restarts": ("turnkeeper_worker_restarts", (), "Workers that died and were replaced."),
    "cpu": ("process_cpu_seconds", (), "CPU time of all workers."),
}
_GAUGES = {
    "in_flight": ("turnkeeper_calls_in_flight", (), "Calls accepted whose replies are not yet delivered."),
    "buffered": ("turnkeeper_buffered_bytes", (), "Memory held for their requests and replies."),
    "connections": ("turnkeeper_http_connections", (), "Open connections to the HTTP port."),
    "streams": ("turnkeeper_open_streams", (), "Open StreamApply calls."),
    "workers": ("turnkeeper_workers", (), "Workers that are serving."),
    "stuck": ("turnkeeper_workers_stuck", (), "Workers that have stopped answering on a port."),
    "key_trouble": ("turnkeeper_key_file_trouble", ("file",), "1 while something is wrong with a key file."),
    "saturation": ("turnkeeper_saturation_ratio", (), "Share of capacity in use lately, from 0 to 1. Scale on this."),
    "seal_key": ("turnkeeper_seal_key_ratio", ("key_id", "role"), "Share of workers that have this key in this role."),
    "build": ("turnkeeper_build_info", ("version", "build", "api", "state_format"), "The build and its formats."),
    "rules": ("turnkeeper_rules_revision", ("game",), "The revision of each game's rules."),
    "memory": ("process_resident_memory_bytes", (), "Resident memory of all workers."),
    "bot_memory": ("turnkeeper_bot_resident_memory_bytes", (), "Resident memory of all bot processes."),
    "start_time": ("process_start_time_seconds", (), "When the server started, in Unix time."),
}
_AVERAGED = ("saturation", "seal_key", "build", "rules")


def metrics_app(read: Callable[[], list[Snapshot]]) -> ASGIApp:
    """Answers scrapes."""
    registry = CollectorRegistry()
    registry.register(_Snapshots(read))
    app: ASGIApp = make_asgi_app(registry)
    return app


class _Snapshots(Collector):
    def __init__(self, read: Callable[[], list[Snapshot]]) -> None:
        self._read = read
        self._start_time = time.time()

    def collect(self) -> Iterator[Metric]:
        totals: Counter[Series] = Counter({("restarts",): 0, ("workers",): 0, ("stuck",): 0})
        totals.update({("start_time",): self._start_time})
        for snapshot in self._read():
            totals.update(snapshot.counters)
            totals.update(snapshot.gauges)
        workers = max(totals["workers",], 1)
        for family_type, table in ((CounterMetricFamily, _COUNTERS), (GaugeMetricFamily, _GAUGES)):
            for key, (name, labels, about) in table.items():
                family = family_type(name, about, labels=labels)
                for series in sorted(series for series in totals if series[0] == key):
                    family.add_metric(series[1:], _combined(key, totals[series], workers))
                yield family
        yield _durations(totals)


def _combined(key: str, total: float, workers: int) -> float:
    if key == "key_trouble":
        return min(total, 1)
    return total / workers if key in _AVERAGED else total


def _durations(totals: Counter[Series]) -> Metric:
    family = HistogramMetricFamily("turnkeeper_call_duration_seconds", "Time spent on a call.", labels=["method"])
    bounds = [*map(str, BUCKETS), "+Inf"]
    for method in sorted(series[1] for series in totals if series[0] == "call_duration_sum"):
        counts = accumulate(totals["call_duration_bucket", method, str(index)] for index in range(len(bounds)))
        family.add_metric([method], list(zip(bounds, counts, strict=True)), totals["call_duration_sum", method])
    return family
