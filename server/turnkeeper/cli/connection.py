"""The server that a command plays through: the one at `--server`, or else one in this process."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, fields
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from turnkeeper_client import Client, Refused

_CALL_SECONDS = 120
_OPTIONS = (
    click.option("--server", "address", metavar="HOST:PORT", help="Use this server, rather than one in this process."),
    click.option("--api-key", envvar="TURNKEEPER_API_KEY", show_envvar=True, help="For that server."),
    click.option("--tls", is_flag=True, help="That server has TLS."),
    click.option("--tls-ca", type=click.Path(True, dir_okay=False, path_type=Path), help="TLS with this authority."),
    click.option("--send-key-in-clear", is_flag=True, help="Send the API key to another machine without TLS."),
)


@dataclass(frozen=True)
class ServerChoice:
    """What the options say. With no `address`, the server is in this process."""

    address: str | None
    api_key: str | None = field(repr=False)
    tls: bool
    tls_ca: Path | None
    send_key_in_clear: bool

    @contextmanager
    def connect(self, seal_keys: Path | None = None, bot_processes: int = 1) -> Iterator["Client"]:
        """A client whose refusals end the command with their message. The arguments are for a server in process."""
        from turnkeeper.service.telemetry.logs import configure_logs

        configure_logs(quiet=True)
        from turnkeeper_client import Refused

        try:
            if self.address:
                client = self._remote(self.address.strip())
            else:
                from turnkeeper.cli.in_process import InProcessClient

                client = InProcessClient(seal_keys, bot_processes)
            with client:
                yield client
        except Refused as refusal:
            raise click.ClickException(self._explain(refusal)) from None

    @contextmanager
    def connect_briefly(self) -> Iterator["Client"]:
        """For a command that no sealed state outlives. A server in this process gets a key that is then thrown away."""
        from turnkeeper.service.keys.seal_keys import add_key

        with tempfile.TemporaryDirectory() as folder:
            ring = Path(folder, "seal-keys")
            if not self.address:
                add_key(ring)
            with self.connect(seal_keys=ring) as client:
                yield client

    def _remote(self, address: str) -> "Client":
        import grpc

        from turnkeeper_client import Client

        authority = self.tls_ca.read_bytes() if self.tls_ca else None
        tls = grpc.ssl_channel_credentials(authority) if self.tls or self.tls_ca else None
        return Client(
            address, api_key=self.api_key, tls=tls, timeout=_CALL_SECONDS, send_key_in_clear=self.send_key_in_clear
        )

    def _explain(self, refusal: "Refused") -> str:
        from turnkeeper_client.channels import KEY_IN_CLEAR

        if refusal.reason == KEY_IN_CLEAR:
            advice = "add --tls, or --send-key-in-clear if something else protects the connection"
            return f"{self.address} is not a loopback address, so the API key would travel unencrypted; {advice}"
        if refusal.code.name == "UNAVAILABLE" and not refusal.reason:
            advice = "--server takes the HOST:PORT of the gRPC port, and --tls must match the server"
            return f"no server answers at {self.address}; {advice} ({refusal.message})"
        return str(refusal)


def server_choice(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds `--server` and the options that go with it. The command gets them as one argument, `server`."""

    @wraps(command)
    def with_choice(**arguments: Any) -> Any:
        server = ServerChoice(**{part.name: arguments.pop(part.name) for part in fields(ServerChoice)})
        return command(server=server, **arguments)

    declared: Callable[..., Any] = with_choice
    for option in reversed(_OPTIONS):
        declared = option(declared)
    return declared
