"""The addresses and ports that the server listens on, and the file descriptors that its connections need."""

import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from turnkeeper.service.settings import StartError

_BACKLOG = 2048
# Else the kernel takes megabytes of a reply that nobody reads, and it would count as delivered.
_UNSENT_BYTES = 128 << 10
# A Python that was built against old headers, as conda's is, lacks the name of this Linux option.
_TCP_NOTSENT_LOWAT = getattr(socket, "TCP_NOTSENT_LOWAT", 25)
# For key files, bots' pipes, the metrics port and the libraries' own use.
_OTHER_FILES = 192
_FEWEST_CONNECTIONS = 8


def resolve(host: str) -> str:
    """The one address to listen on: the first that the name has, IPv4 before IPv6."""
    try:
        found = socket.getaddrinfo(host.strip().strip("[]"), 0, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise StartError(f"--host {host!r} is neither an IP address nor a known name") from None
    return str(min(found, key=lambda entry: entry[0])[4][0])


@contextmanager
def reserve(host: str, port: int, option: str, shared: bool) -> Iterator[int]:
    """Holds a port that must be free, or any free one for 0, and gives its number.

    Several workers share a port by SO_REUSEPORT. With that alone, a second Turnkeeper would silently take half the
    connections of the first, so `reserve` fails on a port that is held.
    """
    with ExitStack() as stack:
        holder = stack.enter_context(_socket(host))
        try:
            holder.bind((host, port))
        except OSError as error:
            raise _cannot_listen(host, port, error, f"; choose another {option}") from None
        port = holder.getsockname()[1]
        if shared:
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 0)
        if host == "0.0.0.0":
            # gRPC takes this address to mean IPv6 as well, unless it finds the port taken there.
            with suppress(OSError):
                blocker = stack.enter_context(socket.socket(socket.AF_INET6))
                blocker.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
                blocker.bind(("::", port))
        yield port


def listen(host: str, port: int, shared: bool) -> socket.socket:
    """A listening socket on a reserved port."""
    listener = _socket(host)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, shared)
    listener.setsockopt(socket.IPPROTO_TCP, _TCP_NOTSENT_LOWAT, _UNSENT_BYTES)
    try:
        listener.bind((host, port))
        listener.listen(_BACKLOG)
    except OSError as error:
        raise _cannot_listen(host, port, error, "") from None
    return listener


def affordable_connections(wanted: int) -> int:
    """Raises this process's limit on open files as far as two ports need. Gives the connections that each can have."""
    import resource  # Not on Windows, where commands that open no port import this module too.

    needed = 2 * wanted + _OTHER_FILES
    soft, hard = (
        needed if limit == resource.RLIM_INFINITY else limit for limit in resource.getrlimit(resource.RLIMIT_NOFILE)
    )
    files = min(needed, hard)
    if soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    return max((files - _OTHER_FILES) // 2, _FEWEST_CONNECTIONS)


def _cannot_listen(host: str, port: int, error: OSError, advice: str) -> StartError:
    return StartError(f"cannot listen on {host}, port {port}: {error.strerror}{advice}")


def _socket(host: str) -> socket.socket:
    made = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    made.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)  # The last run's connections may linger.
    return made
