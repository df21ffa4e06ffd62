"""Runs a server until it is told to stop."""

import math
import os
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import Protocol

import psutil

from turnkeeper import version
from turnkeeper.service.keys.seal_keys import default_ring_file
from turnkeeper.service.processes.supervisor import Supervisor, stop_signal
from turnkeeper.service.settings import Settings
from turnkeeper.service.telemetry.logs import configure_logs, log
from turnkeeper.service.telemetry.metrics import serve_metrics
from turnkeeper.service.telemetry.snapshot import Snapshot
from turnkeeper.service.transport import ports


class Serving(Protocol):
    """One worker, or the supervisor of several."""

    def read(self) -> list[Snapshot]: ...

    def drain(self) -> None: ...


def serve(settings: Settings) -> None:
    """Raises StartError or KeyFileError if the server cannot start."""
    stop = stop_signal()
    configure_logs()
    settings = replace(settings, host=ports.resolve(settings.host))
    settings.check()
    with ExitStack() as stack:
        grpc_holder = stack.enter_context(ports.reserve(settings.host, settings.port, "--port"))
        http_holder = stack.enter_context(ports.reserve(settings.host, settings.http_port, "--http-port"))
        metrics_holder = stack.enter_context(ports.reserve(settings.host, settings.metrics_port, "--metrics-port"))
        settings = replace(
            settings,
            port=grpc_holder.getsockname()[1],
            http_port=http_holder.getsockname()[1],
            metrics_port=metrics_holder.getsockname()[1],
            seal_keys=settings.seal_keys or default_ring_file(),
        )
        settings.check_web_root()
        running = _start(settings)
        stack.callback(running.drain)
        metrics_holder.close()
        serve_metrics(settings.host, settings.metrics_port, running.read)
        log.info(
            "serving",
            version=version.VERSION,
            build=version.KIND,
            grpc=settings.address(settings.port),
            http=settings.address(settings.http_port),
            metrics=settings.address(settings.metrics_port),
            workers=settings.workers,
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


def _start(settings: Settings) -> Serving:
    if settings.workers > 1:
        return Supervisor(settings)
    from turnkeeper.service.processes.worker import Worker  # A supervisor has no need of the games, gRPC or HTTP.

    return Worker(settings)
