"""Runs a server until it is told to stop."""

import math
import os
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import Protocol

import psutil

from turnkeeper import version
from turnkeeper.service.keys.key_set import KeySet
from turnkeeper.service.keys.seal_keys import default_ring_file
from turnkeeper.service.processes.stop_signal import StopSignal
from turnkeeper.service.processes.supervisor import Supervisor
from turnkeeper.service.settings import Settings
from turnkeeper.service.telemetry.logs import configure_logs, log
from turnkeeper.service.telemetry.snapshot import Snapshot
from turnkeeper.service.transport import ports


class Serving(Protocol):
    """One worker, or the supervisor of several."""

    def read(self) -> list[Snapshot]: ...

    def is_serving(self) -> bool: ...

    def drain(self) -> None: ...


def serve(settings: Settings) -> None:
    """Raises StartError or KeyFileError if the server cannot start."""
    from turnkeeper.service.transport.metrics_port import serve_metrics  # Not for those who only count cores.

    stop = StopSignal()
    configure_logs()
    host = ports.resolve(settings.host)
    settings = replace(settings, host=host, host_name=settings.host)
    settings.check()
    with ExitStack() as stack:

        def reserve(port: int, option: str, shared: bool) -> int:
            return stack.enter_context(ports.reserve(host, port, option, shared))

        settings = replace(
            settings,
            port=reserve(settings.port, "--port", settings.workers > 1),
            http_port=reserve(settings.http_port, "--http-port", settings.workers > 1),
            metrics_port=reserve(settings.metrics_port, "--metrics-port", False),
            max_connections=ports.affordable_connections(settings.max_connections),
            seal_keys=(ring_file := settings.seal_keys or default_ring_file()),
        )
        settings.check_web_root()
        running = _start(settings, KeySet(ring_file, settings.api_keys))
        stack.callback(running.drain)
        serve_metrics(settings, running.read, running.is_serving)
        log.info(
            "serving",
            version=version.VERSION,
            build=version.KIND,
            grpc=settings.address(settings.port),
            http=settings.address(settings.http_port),
            metrics=settings.address(settings.metrics_port),
            workers=settings.workers,
            max_connections=settings.max_connections,
            tls=settings.tls_cert is not None,
            api_keys=settings.api_keys is not None,
            seal_keys=str(settings.seal_keys),
        )
        stop.wait()
        log.info("draining")
    log.info("stopped")


def usable_cores() -> int:
    """The cores that this process may run on, or fewer if its container has a CPU limit."""
    process = psutil.Process()
    cores = len(process.cpu_affinity() or ()) if hasattr(process, "cpu_affinity") else os.cpu_count()
    with suppress(OSError, ValueError):
        quota, period = Path("/sys/fs/cgroup/cpu.max").read_text().split()
        return min(cores or 1, math.ceil(int(quota) / int(period)))
    return cores or 1


def _start(settings: Settings, keys: KeySet) -> Serving:
    if settings.workers > 1:
        return Supervisor(settings, keys)
    from turnkeeper.service.processes.worker import Worker  # A supervisor has no need of the rules or gRPC.

    return Worker(settings, keys)
