"""Ports that our own workers share, and nobody else.

With SO_REUSEPORT alone, a second server would silently take half the connections of the first.
"""

import socket

from turnkeeper.service.settings import StartError


def resolve(host: str) -> str:
    """The one address to listen on: the first that the name has, IPv4 before IPv6."""
    try:
        found = socket.getaddrinfo(host.strip().strip("[]"), 0, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise StartError(f"--host {host!r} is neither an IP address nor a known name") from None
    return str(min(found, key=lambda entry: entry[0])[4][0])


def reserve(host: str, port: int, option: str) -> socket.socket:
    """Binds a port that must be free, or any free one for 0. While the socket is open, `reserve` fails on that port."""
    holder = _socket(host)
    try:
        holder.bind((host, port))
    except OSError as error:
        raise StartError(f"cannot listen on {host}, port {port}: {error.strerror}; choose another {option}") from None
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 0)
    return holder


def shared_socket(host: str, port: int) -> socket.socket:
    """A worker's socket on a reserved port."""
    listener = _socket(host)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    listener.bind((host, port))
    return listener


def _socket(host: str) -> socket.socket:
    made = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    made.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)  # The last run's connections may linger.
    return made
