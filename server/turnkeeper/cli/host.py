"""`turnkeeper host`"""

from dataclasses import fields
from pathlib import Path
from typing import Any

import click

from turnkeeper.cli.connection import ServerChoice, server_choice

_PORT = click.IntRange(0, 65535)
_COUNT = click.IntRange(1, 10**9)
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def _limits(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> Any:
    from turnkeeper_client.host.limits import Limits

    names, values = [field.name for field in fields(Limits)], {}
    for text in given:
        name, _, number = text.partition("=")
        if (name := name.strip().replace("-", "_")) not in names:
            raise click.BadParameter(f"give NAME=NUMBER, with one of these names: {', '.join(names)}")
        values[name] = _COUNT(number, option, context)
    return Limits(**values)


@click.command(context_settings={"show_default": True})
@click.option("--host", "listen_on", default="127.0.0.1", help="The address to listen on.")
@click.option("--port", default=8080, type=_PORT, help="For the browser table and TableService. 0 takes any free port.")
@click.option("--metrics-port", type=_PORT, help="Serve Prometheus's metrics on this port. Keep it from the players.")
@click.option(
    "--database",
    metavar="URL",
    envvar="TURNKEEPER_DATABASE",
    show_envvar=True,
    help="sqlite:///FILE or postgresql://USER@HOST/NAME; by default a file in your state folder.",
)
@click.option("--web-root", type=_FOLDER, help="Serve this build of the browser table.")
@click.option("--tls-cert", type=_FILE, help="The certificate chain, as PEM.")
@click.option("--tls-key", type=_FILE, help="Its private key, as PEM.")
@click.option("--tls-in-front", is_flag=True, help="A proxy in front of the host ends TLS.")
@click.option("--plain-http", is_flag=True, help="Serve a network that you trust without TLS.")
@click.option("--trusted-proxy", multiple=True, metavar="NETWORK", help="Believe its X-Forwarded-For. May be repeated.")
@click.option("--allow-host", multiple=True, metavar="NAME", help="A name to answer to. May be repeated.")
@click.option("--limit", "limits", multiple=True, metavar="NAME=N", callback=_limits, help="Change a limit.")
@click.option("--bot-processes", default=2, type=_COUNT, help="For bots to think in, without --server.")
@server_choice
def host(server: ServerChoice, bot_processes: int, **options: Any) -> None:
    """Host tables that people join from their browsers."""
    from turnkeeper.cli.hosting import HostOptions, run_host
    from turnkeeper.service.settings import StartError
    from turnkeeper_client.host.storage import BadDatabase

    try:
        checked = HostOptions(**options)
        with server.connect(bot_processes=bot_processes) as referee:
            run_host(checked, referee)
    except (StartError, BadDatabase) as error:
        raise click.ClickException(str(error)) from None
