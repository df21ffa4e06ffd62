"""A real `turnkeeper host` process on free loopback ports, and a player's way to call it."""

import base64
import json
import os
import re
import struct
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
from google.rpc.error_details_pb2 import ErrorInfo
from prometheus_client.parser import text_string_to_metric_families

from tests.support.server import COMMAND, wait_until
from turnkeeper.v1 import table_pb2 as api

SERVICE = "turnkeeper.v1.TableService"


class HostProcess:
    """Serves once it is made. Its log, key ring and default database are in `folder`."""

    def __init__(self, folder, *arguments, launcher=()):
        folder = Path(folder)
        folder.mkdir(parents=True, exist_ok=True)
        self.log_file = folder / f"host-{time.monotonic_ns()}.log"
        with self.log_file.open("w") as log:
            self.process = subprocess.Popen(
                [*launcher, *COMMAND, "host", "--port", "0", "--metrics-port", "0", *map(str, arguments)],
                stdout=log,
                stderr=log,
                env={**os.environ, "XDG_STATE_HOME": str(folder)},
            )
        try:
            self.metrics_url, self.url = wait_until(self._urls)
        except BaseException:
            self.process.kill()
            raise

    def _urls(self):
        log = self.log_file.read_text()
        assert self.process.poll() is None, log
        urls = re.findall(r"https?://[\w.]+:\d+", log)
        return urls[:2] if len(urls) > 1 else None

    def metric(self, name, **labels):
        """The sum of the samples that have this name and these labels."""
        families = text_string_to_metric_families(httpx.get(f"{self.metrics_url}/metrics", trust_env=False).text)
        samples = [sample for family in families for sample in family.samples if sample.name == name]
        return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            return self.process.wait(60)
        finally:
            self.kill()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.stop()


class CallRefused(Exception):
    def __init__(self, error):
        super().__init__(error)
        self.code, self.message = error["code"], error.get("message", "")
        details = [base64.b64decode(detail["value"] + "==") for detail in error.get("details", ())]
        self.reason = ErrorInfo.FromString(details[0]).reason if details else ""


class Browser:
    """Calls by the Connect protocol, and keeps every byte that it is sent."""

    def __init__(self, url, token="", **options):
        self.url, self.token = url, token
        self.received = bytearray()
        self.http = httpx.Client(timeout=60, trust_env=False, **options)

    def call(self, method, **fields):
        request = getattr(api, f"{method}Request")(**fields).SerializeToString()
        reply = self.http.post(f"{self.url}/{SERVICE}/{method}", content=request, headers=self._headers("proto"))
        self.received += reply.content
        if reply.is_error:
            raise CallRefused(reply.json())
        return getattr(api, f"{method}Response").FromString(reply.content)

    def join(self, invite, seat="", name="", **fields):
        self.token = self.call("JoinTable", invite=invite, seat=seat, name=name, **fields).token
        return self

    def watch(self, **fields):
        """Gives the feed's messages, heartbeats included."""
        return self.stream("WatchTable", **fields)

    @contextmanager
    def stream(self, method, **fields):
        request = getattr(api, f"{method}Request")(**fields).SerializeToString()
        content, headers = struct.pack(">BI", 0, len(request)) + request, self._headers("connect+proto")
        with self.http.stream("POST", f"{self.url}/{SERVICE}/{method}", content=content, headers=headers) as reply:
            yield self._messages(reply.raise_for_status(), getattr(api, f"{method}Response"))

    def _messages(self, reply, message_type):
        pending = b""
        for chunk in reply.iter_bytes():
            self.received += chunk
            pending += chunk
            while len(pending) >= 5 and len(pending) >= (end := 5 + int.from_bytes(pending[1:5])):
                is_last, body, pending = pending[0] & 2, pending[5:end], pending[end:]
                if is_last and (error := json.loads(body).get("error")):
                    raise CallRefused(error)
                if is_last:
                    return
                yield message_type.FromString(body)

    def _headers(self, kind):
        return {"content-type": f"application/{kind}"} | (
            {"authorization": f"Bearer {self.token}"} if self.token else {}
        )
