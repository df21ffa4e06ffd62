"""The server that a command plays through: the one at `--server`, or else one in this process."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from turnkeeper_client import Client


def server_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds `server`, `api_key`, `tls` and `tls_ca`, which are for `connect`."""
    options = [
        click.option("--server", metavar="HOST:PORT", help="Use this server, rather than one in this process."),
        click.option("--api-key", envvar="TURNKEEPER_API_KEY", show_envvar=True, help="For that server."),
        click.option("--tls", is_flag=True, help="That server has TLS."),
        click.option(
            "--tls-ca", type=click.Path(True, dir_okay=False, path_type=Path), help="TLS with this authority."
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


@contextmanager
def connect(
    server: str | None,
    api_key: str | None,
    tls: bool,
    tls_ca: Path | None,
    seal_keys: Path | None = None,
    bot_processes: int = 1,
) -> Iterator["Client"]:
    """A client whose refusals end the command with their message. The last two options apply without a `server`."""
    from turnkeeper.service.telemetry.logs import configure_logs

    configure_logs(quiet=True)
    import grpc

    from turnkeeper_client import Client, Refused

    try:
        if server:
            authority = tls_ca.read_bytes() if tls_ca else None
            credentials = grpc.ssl_channel_credentials(authority) if tls or tls_ca else None
            client = Client(server.strip(), api_key=api_key, tls=credentials, timeout=120)
        else:
            from turnkeeper.cli.in_process import InProcessClient

            client = InProcessClient(seal_keys, bot_processes)
        with client:
            yield client
    except Refused as error:
        if error.code == grpc.StatusCode.UNAVAILABLE and not error.reason:
            advice = "--server takes the HOST:PORT of the gRPC port, and --tls must match the server"
            raise click.ClickException(f"no server answers at {server}; {advice}\n({error.message})") from None
        raise click.ClickException(str(error)) from None
