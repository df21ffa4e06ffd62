"""Keeps room for new connections on the gRPC port.

At its limit gRPC's core turns new connections away, so idle ones from anyone could keep every caller and health check
out. It has no call that closes one connection. So we find its sockets among our own and shut down the quietest, which
it takes for the caller's leaving. Only Linux says how long a socket has been quiet.
"""

import os
import socket
import struct
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress

_FILES = "/proc/self/fd"
_SILENT_MILLISECONDS = struct.Struct("=52xI")  # `tcpi_last_data_recv` in `struct tcp_info`.


def make_room(port: int, limit: int, other_sockets: int, busy_ports: Callable[[], set[int]]) -> int:
    """Once a port has about 7/8 of its limit of connections, cuts them to 3/4. Returns how many it closed.

    `other_sockets` is how many are known to belong elsewhere. Connections from `busy_ports` are the last to go.
    """
    if sys.platform != "linux":
        return 0
    try:
        numbers = [int(name) for name in os.listdir(_FILES)]
    except OSError:
        return 0
    if len(numbers) - other_sockets <= limit * 7 // 8:
        return 0
    found = [(peer, silence, number) for number, _, peer, silence in _connections(numbers, port)]
    excess = len(found) - limit * 3 // 4
    if excess <= 0:
        return 0
    busy = busy_ports()
    found.sort(key=lambda entry: (entry[0][1] in busy, -entry[1]))
    surplus = {number: peer for peer, _, number in found[:excess]}
    for number, connection, peer, _ in _connections(list(surplus), port):
        if peer == surplus[number]:  # The number may have passed to a new connection meanwhile.
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
    return excess


def _connections(numbers: list[int], port: int) -> Iterator[tuple[int, socket.socket, tuple[str, int], int]]:
    """For those of the files that are connections to the port: the number, a copy, the peer and its silence."""
    for number in numbers:
        with suppress(OSError):
            if os.readlink(f"{_FILES}/{number}").startswith("socket:"):
                with socket.fromfd(number, socket.AF_INET6, socket.SOCK_STREAM) as connection:
                    address = connection.getsockname()
                    if isinstance(address, tuple) and address[1] == port:
                        info = connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, _SILENT_MILLISECONDS.size)
                        yield number, connection, connection.getpeername(), _SILENT_MILLISECONDS.unpack(info)[0]
