"""`turnkeeper serve`"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from turnkeeper.service.settings import Settings, StartError

_PORT = click.IntRange(0, 65535)
_COUNT = click.IntRange(1)
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _option(flag: str, about: str, **details: Any) -> Callable[[Any], Any]:
    """An option with the default that Settings gives it, and a TURNKEEPER_ variable."""
    name = flag.removeprefix("--").replace("-", "_")
    details.setdefault("default", getattr(Settings, name))
    return click.option(flag, help=about, envvar=f"TURNKEEPER_{name.upper()}", show_envvar=True, **details)


@click.command(context_settings={"show_default": True})
@_option("--host", "The address of all three ports.")
@_option("--port", "For gRPC. 0 takes any free port, which the log names.", type=_PORT)
@_option("--http-port", "For Connect calls and /healthz.", type=_PORT)
@_option("--metrics-port", "For Prometheus and /healthz.", type=_PORT)
@_option("--workers", "Processes; by default one for each usable core.", type=_COUNT, default=None)
@_option("--seal-keys", "The key ring; by default one in your state folder. Read again when it changes.", type=_FILE)
@_option("--api-keys", "Require one of these API keys. Read again when it changes.", type=_FILE)
@_option("--tls-cert", "The certificate chain, as PEM.", type=_FILE)
@_option("--tls-key", "Its private key, as PEM.", type=_FILE)
@_option("--tls-client-ca", "Require client certificates signed by this authority.", type=_FILE)
@_option("--auth-in-front", "Something in front of the server checks callers.", is_flag=True)
@_option("--tls-in-front", "Something in front of the server ends TLS.", is_flag=True)
@_option("--allow-origin", "A web origin that may call the HTTP port. May be repeated.", multiple=True)
@_option("--allow-host", "A name by which a loopback server may be called over HTTP. May be repeated.", multiple=True)
@_option("--web-root", "Serve this folder on the HTTP port.", type=click.Path(True, file_okay=False, path_type=Path))
@_option("--max-in-flight", "Calls that a worker accepts at once.", type=_COUNT)
@_option("--max-wait", "Seconds that a call may wait for its turn.", type=click.FloatRange(0.001, 3600))
@_option("--max-connections", "Connections that a worker keeps open on each port.", type=click.IntRange(8))
@_option("--max-streams", "Streams that a worker keeps open at once.", type=_COUNT)
@_option("--bot-processes", "Processes in which a worker's bots think.", type=_COUNT)
@_option("--bot-queue", "SuggestMove calls that may wait for them.", type=click.IntRange(0))
@_option(
    "--max-connection-age", "Seconds until a gRPC client must reconnect; 0 for never.", type=click.FloatRange(0, 1e6)
)
@_option("--drain-seconds", "How long to serve on, unhealthy, after SIGTERM.", type=click.FloatRange(0, 3600))
@_option("--log-calls", "Log every call, not just refusals and a sample.", is_flag=True)
def serve(workers: int | None, **options: Any) -> None:
    """Run the server."""
    from turnkeeper.service.processes import server

    try:
        server.serve(Settings(workers=workers or server.usable_cores(), **options))
    except StartError as error:
        raise click.ClickException(str(error)) from None
