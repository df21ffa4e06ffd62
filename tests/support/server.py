"""A real server process on free loopback ports."""

import json
import os
import re
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import grpc
import psutil
from prometheus_client.parser import text_string_to_metric_families

from turnkeeper_client import Client

COMMAND = [sys.executable, "-m", "turnkeeper"]
FREE_PORTS = ["--port", "0", "--http-port", "0", "--metrics-port", "0"]


def turnkeeper(*arguments, env=None, **options):
    """Runs the command to its end, with `env` added to the environment."""
    command, env = [*COMMAND, *map(str, arguments)], {**os.environ, **(env or {})}
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=120, **options)


def wait_until(condition, seconds=60):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.05)
    return value


class Server:
    """Serves once it is made. Later arguments override the defaults: free ports and one worker.

    `folder` takes its log and its state folder, so servers with the same folder share the default key ring.
    `launcher` goes before the command, as `prlimit` does.
    """

    def __init__(self, folder, *arguments, env=None, launcher=(), **popen):
        folder = Path(folder)
        folder.mkdir(parents=True, exist_ok=True)
        self.log_file = folder / f"server-{time.monotonic_ns()}.log"
        with self.log_file.open("w") as log:
            self.process = subprocess.Popen(
                [*launcher, *COMMAND, "serve", *FREE_PORTS, "--workers", "1", *map(str, arguments)],
                stdout=log,
                stderr=log,
                env={**os.environ, "XDG_STATE_HOME": str(folder), **(env or {})},
                **popen,
            )
        try:
            started = wait_until(self._started)
        except BaseException:
            self.process.kill()
            raise
        self.address, self.http, self.metrics_address = started["grpc"], started["http"], started["metrics"]

    def _started(self):
        assert self.process.poll() is None, self.log_file.read_text()
        return next((line for line in self.logs() if line["event"] == "serving"), None)

    def logs(self):
        return [json.loads(line) for line in self.log_file.read_text().split("\n")[:-1] if line.startswith("{")]

    def client(self, **options):
        return Client(self.address, **options)

    def own_channel(self):
        """It shares its connection with no other channel, and does not retry."""
        return grpc.insecure_channel(self.address, [("grpc.use_local_subchannel_pool", 1)])

    def children(self):
        """Its workers and bot processes."""
        found = psutil.Process(self.process.pid).children(recursive=True)
        return [child for child in found if child.is_running() and "--multiprocessing-fork" in child.cmdline()]

    def peak_memory(self, child=None):
        """The most bytes that it, or one of its children, has had resident."""
        status = Path(f"/proc/{(child or self.process).pid}/status").read_text()
        return 1024 * int(re.search(r"VmHWM:\s*(\d+) kB", status)[1])

    def metrics_text(self):
        with urllib.request.urlopen(f"http://{self.metrics_address}/metrics", timeout=30) as response:
            return response.read().decode()

    def metric(self, name, **labels):
        """The sum of the samples that have this name and these labels."""
        families = text_string_to_metric_families(self.metrics_text())
        samples = [sample for family in families for sample in family.samples if sample.name == name]
        return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())

    def stop(self):
        """Asks it to drain, and gives its exit code."""
        self.process.terminate()
        try:
            return self.process.wait(60)
        finally:
            self.process.kill()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.stop()
