"""How a server is to run, and the combinations that are refused as unsafe."""

import ipaddress
import re
from dataclasses import dataclass
from pathlib import Path

# How long the calls in flight get to finish when the server stops.
GRACE_SECONDS = 15
# How long a caller may take over a request's headers, over its body, or to begin reading its reply.
STALL_SECONDS = 9.0
# Longer than balancers keep an idle connection, so that they never reuse one just as it closes.
IDLE_SECONDS = 75
# How often each port looks at its deadlines and shows that it is alive.
TICK_SECONDS = 0.1
_HOST_NAME = re.compile(r"[\w.-]+")
_ORIGIN = re.compile(r"[\w+.-]+://[^/\s,*]+/?")


class StartError(Exception):
    """The server cannot start as configured. The message says why and what to change."""


@dataclass(frozen=True)
class Settings:
    """The options of `turnkeeper serve`, which documents them."""

    host: str = "127.0.0.1"
    port: int = 50051
    http_port: int = 8080
    metrics_port: int = 9464
    workers: int = 1
    seal_keys: Path | None = None
    api_keys: Path | None = None
    tls_cert: Path | None = None
    tls_key: Path | None = None
    tls_client_ca: Path | None = None
    auth_in_front: bool = False
    tls_in_front: bool = False
    allow_origin: tuple[str, ...] = ()
    allow_host: tuple[str, ...] = ()
    web_root: Path | None = None
    max_in_flight: int = 4096
    max_wait: float = 2.0
    max_connections: int = 2048
    max_streams: int = 64
    bot_processes: int = 1
    bot_queue: int = 16
    max_connection_age: float = 300.0
    drain_seconds: float = 0.0
    log_calls: bool = False
    host_name: str = ""  # `host` as it was given, once that has been resolved.

    def address(self, port: int) -> str:
        return f"[{self.host}]:{port}" if ":" in self.host else f"{self.host}:{port}"

    def http_names(self) -> tuple[str, ...]:
        return (self.host_name, *self.allow_host)

    def is_loopback(self) -> bool:
        return ipaddress.ip_address(self.host).is_loopback

    def check(self) -> None:
        if (self.tls_cert is None) != (self.tls_key is None) or (self.tls_client_ca and not self.tls_cert):
            raise StartError("TLS needs both --tls-cert and --tls-key")
        for origin in self.allow_origin:
            self._check_origin(origin.strip())
        for name in self.allow_host:
            if not _HOST_NAME.fullmatch(name.strip()):
                raise StartError(f"--allow-host {name!r} is not one name without a port, such as play.example.org")
        if self.is_loopback():
            return
        needs = {
            "a key ring that all replicas share (--seal-keys)": self.seal_keys,
            "API keys (--api-keys), or --auth-in-front if a proxy checks callers": self.api_keys or self.auth_in_front,
            "TLS (--tls-cert, --tls-key), or --tls-in-front if a proxy ends it": self.tls_cert or self.tls_in_front,
        }
        missing = [need for need, met in needs.items() if not met]
        if missing:
            raise StartError(f"{self.host} is not a loopback address, so the server needs " + "; and ".join(missing))

    def check_web_root(self) -> None:
        """Call this once the key ring is known. Files are served to anyone, with no API key."""
        if self.web_root is None:
            return
        for file in (self.seal_keys, self.api_keys, self.tls_key):
            if file is not None and file.resolve().is_relative_to(self.web_root.resolve()):
                raise StartError(f"--web-root {self.web_root} would publish {file}; serve a folder that has no keys")

    def _check_origin(self, origin: str) -> None:
        if origin == "*":
            if not self.api_keys:
                raise StartError(
                    "--allow-origin '*' would let any web page call this server; name origins or set --api-keys"
                )
        elif not _ORIGIN.fullmatch(origin):
            raise StartError(f"--allow-origin {origin!r} is not one origin, such as https://play.example.org:8443")
