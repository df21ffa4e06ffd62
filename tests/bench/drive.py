"""Sends calls, 16 at a time, and reads the CPU clock of the process that answers them."""

import io
import queue
import subprocess
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path

import grpc

IN_FLIGHT = 16
SERVICE = "/turnkeeper.v1.RefereeService/"


def cpu_of(pid):
    """Seconds on all threads, to the nanosecond: this is the id that Linux's clock_getcpuclockid gives."""
    return time.clock_gettime(~pid << 3 | 2)


def microseconds(pid, operations, work, *arguments):
    """The CPU that the process spends on each of the operations while the work runs."""
    before = cpu_of(pid)
    work(*arguments)
    return (cpu_of(pid) - before) * 1e6 / operations


def unary(channel, path, payloads, metadata=()):
    method, window = channel.unary_unary(path), deque()
    for payload in payloads:
        window.append(method.future(payload, timeout=120, metadata=metadata))
        if len(window) == IN_FLIGHT:
            window.popleft().result()
    for call in window:
        call.result()


def streams_from_python(address, path, payloads, metadata=(), check=len):
    """Each stream waits for a reply before it sends again, as a match does. This client is slower than the server."""

    def converse(share):
        outbox = queue.SimpleQueue()
        replies = channel.stream_stream(path)(iter(outbox.get, None), timeout=120, metadata=metadata)
        for payload in share:
            outbox.put(payload)
            assert check(next(replies))
        outbox.put(None)
        assert not list(replies)

    with grpc.insecure_channel(address) as channel:
        _in_parallel(converse, payloads)


def streams_from_node(address, path, payloads, metadata=(), check=len):
    """The same from a client that keeps the server busy, as boardgame.io's does."""
    script, key = Path(__file__).with_name("streams.js"), dict(metadata).get("authorization", "")
    frames = b"".join(len(payload).to_bytes(5) + payload for payload in payloads)
    command = "node", script, address, path, str(IN_FLIGHT), key
    replies = io.BytesIO(subprocess.run(command, input=frames, stdout=subprocess.PIPE, check=True, timeout=120).stdout)
    for _ in payloads:
        assert check(replies.read(int.from_bytes(replies.read(5))))


def http(address, method, bodies, headers):
    def post(share):
        connection = HTTPConnection(address, timeout=120)
        for body in share:
            connection.request("POST", SERVICE + method, body, headers)
            response = connection.getresponse()
            reply = response.read()
            assert response.status == 200, reply
        connection.close()

    _in_parallel(post, bodies)


def _in_parallel(work, items):
    with ThreadPoolExecutor(IN_FLIGHT) as pool:
        list(pool.map(work, [items[start::IN_FLIGHT] for start in range(IN_FLIGHT)]))
