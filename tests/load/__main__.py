"""`make load`. A run fails on what went wrong, never on how long it took."""

import shutil
from pathlib import Path

import click
import grpc
import uvloop

from tests.deploy.programs import find
from tests.load import footprint, matches, report
from tests.load import overload as flooding
from tests.load import slow_callers as stalling
from tests.load.traffic import Target
from turnkeeper_client.channels import is_loopback
from turnkeeper_client.errors import refusal_of

OUT = Path("build/load")
_COUNT = click.IntRange(1)
_MOST_PROBLEMS_SHOWN = 10
_duels = click.option("--duels-to-one", default=39, type=_COUNT, help="Duels for each match of the other game.")
_flood_seconds = click.option("--seconds", default=4, type=click.IntRange(1, 120), help="Of each flood.")


@click.group(invoke_without_command=True, context_settings={"show_default": True})
@click.option("--matches", "live", default=2000, type=_COUNT, help="Matches played at once.")
@click.option("--rate", default=1500, type=_COUNT, help="Calls a second.")
@_duels
@click.option("--target", help="HOST:PORT of your own deployment, which gets the matches and none of the faults.")
@click.option("--api-key", envvar="TURNKEEPER_API_KEY", show_envvar=True, help="For the target.")
@click.option("--tls", is_flag=True, help="The target uses TLS.")
@click.option("--tls-ca", type=click.File("rb"), help="Likewise, with a certificate from this authority.")
@click.option("--send-key-in-clear", is_flag=True, help="Send the API key to another machine without TLS.")
@click.pass_context
def load(context, live, rate, duels_to_one, target, api_key, tls, tls_ca, send_key_in_clear):
    """Play matches through a fleet that is being broken. Then run `flood` and `slow-callers`."""
    if context.invoked_subcommand:
        return
    if target:
        target = Target(target, api_key, tls or bool(tls_ca), tls_ca and tls_ca.read())
        if api_key and not (target.tls or send_key_in_clear or is_loopback(target.address)):
            raise click.UsageError("the API key would travel unencrypted; add --tls, or --send-key-in-clear")
        try:
            _conclude_matches(*uvloop.run(matches.through_target(target, live, rate, duels_to_one)))
        except grpc.RpcError as error:
            raise click.ClickException(f"cannot list the games at {target.address}: {refusal_of(error)}") from None
    else:
        folder = _workspace("matches", "haproxy", "prometheus")
        _conclude_matches(*uvloop.run(matches.through_own_fleet(folder, live, rate, duels_to_one)))
        context.invoke(flood)
        context.invoke(slow_callers)


@load.command()
@_flood_seconds
@click.option("--connections", type=click.IntRange(1, 512), help="That the flood comes on.  [default: 32]")
def flood(seconds, connections):
    """Flood one replica with Apply calls: 6,000 in flight, then twice its capacity."""
    run = flooding.overload(_workspace("flood"), seconds, [flooding.DIRECT], ["Apply"], connections)
    _conclude("flood", *uvloop.run(run))


@load.command()
def slow_callers():
    """Stall calls and connections at one replica, while another tenant calls it."""
    _conclude("slow-callers", *uvloop.run(stalling.slow_callers(_workspace("slow-callers"))))


@load.command()
@click.option("--moves", default=20_000, type=_COUNT, help="For each variant.")
def capacity(moves):
    """Measure moves per second per core."""
    _conclude("capacity", *uvloop.run(footprint.capacity(_workspace("capacity"), moves)))


@load.command()
@click.option("--moves", default=1_000_000, type=click.IntRange(100_000), help="In all.")
@_duels
def memory(moves, duels_to_one):
    """Watch a worker's memory with 100 live matches, then with 10,000."""
    _conclude("memory", *uvloop.run(footprint.memory(_workspace("memory"), moves, duels_to_one)))


@load.command()
@_flood_seconds
def overload(seconds):
    """The same floods of Apply and of BatchApply, both directly and behind HAProxy."""
    routes, methods = [flooding.DIRECT, flooding.BALANCED], ["Apply", "BatchApply"]
    _conclude("overload", *uvloop.run(flooding.overload(_workspace("overload", "haproxy"), seconds, routes, methods)))


def _workspace(name, *programs):
    """An empty folder for a run's keys and logs."""
    if missing := [program for program in programs if not find(program)]:
        raise click.ClickException(f"this run needs {' and '.join(missing)}; see docs/deployment.md")
    folder = (OUT / name).resolve()
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700, parents=True)
    return folder


def _conclude_matches(figures, traffic):
    OUT.mkdir(parents=True, exist_ok=True)
    report.plot(OUT / "latency.png", traffic.phases)
    _conclude("matches", {**figures, "plot": str(OUT / "latency.png")}, traffic.problems)


def _conclude(name, figures, problems):
    report.write(OUT, name, figures)
    if problems:
        raise click.ClickException("\n".join([f"{len(problems)} problems", *problems[:_MOST_PROBLEMS_SHOWN]]))
    print("Passed")


load()
