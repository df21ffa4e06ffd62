"""The files in deploy/host, and the manual's lists of the host's names."""

import dataclasses
import os
import re
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import kubernetes_validate
import pytest
import yaml
from prometheus_client import generate_latest

from tests.deploy.programs import DEPLOY, needs
from tests.deploy.test_files import KUBERNETES_VERSION, run
from tests.docs.test_tables import first_column, rows
from tests.host.simulation import DUEL
from tests.support.host import Browser, CallRefused, HostProcess
from tests.support.server import wait_until
from turnkeeper.cli.connection import ServerChoice
from turnkeeper.cli.host import host
from turnkeeper.cli.hosting import HostOptions
from turnkeeper_client.host.limits import Limits
from turnkeeper_client.host.metrics import Metrics

FILES = DEPLOY / "host"
METRICS = set(re.findall(r"# TYPE (turnkeeper_\w+)(?<!_created) ", generate_latest(Metrics().registry).decode()))


def check_command(arguments):
    """Reads the options as the command does, without listening."""
    assert arguments[0] == "host"
    options = host.make_context("host", arguments[1:]).params
    for name in ("bot_processes", *(field.name for field in dataclasses.fields(ServerChoice))):
        del options[name]
    HostOptions(**options)


def test_the_compose_file_fits_its_schema_and_the_command():
    run(sys.executable, "-m", "check_jsonschema", "--builtin-schema", "vendor.compose-spec", FILES / "compose.yaml")
    compose = yaml.safe_load((FILES / "compose.yaml").read_text())
    command = compose["services"]["host-1"]["command"]
    check_command(command)
    assert f"--trusted-proxy={compose['networks']['default']['ipam']['config'][0]['subnet']}" in command
    assert [name for name, service in compose["services"].items() if "ports" in service] == ["proxy"]


def test_the_manifests_fit_their_schemas_and_the_command():
    deployment, service = yaml.safe_load_all((FILES / "kubernetes.yaml").read_text())
    for manifest in (deployment, service):
        kubernetes_validate.validate(manifest, KUBERNETES_VERSION, strict=True)
    check_command(deployment["spec"]["template"]["spec"]["containers"][0]["args"])
    assert service["spec"]["selector"] == deployment["spec"]["template"]["metadata"]["labels"]


@needs("promtool")
def test_each_alert_fires_when_it_should():
    run("promtool", "test", "rules", Path(__file__).with_name("rules_test.yml"))
    used = re.findall(r"turnkeeper_host_\w+", (FILES / "rules.yml").read_text())
    assert {name.removesuffix("_bucket") for name in used} <= METRICS


@needs("caddy")
def test_the_proxy_carries_feeds_outlives_a_host_and_lets_nobody_choose_their_address(tmp_path):
    options = ["--tls-in-front", "--limit", "tables_per_hour=1"]
    with ExitStack() as stack:
        hosts = [stack.enter_context(HostProcess(tmp_path, *options)) for _ in range(2)]
        config = (FILES / "Caddyfile").read_text().replace("admin off", "admin off\n\tdefault_bind 127.0.0.1")
        for number, each in enumerate(hosts, 1):
            config = config.replace(f"host-{number}:8080", each.url.removeprefix("http://"))
        (tmp_path / "Caddyfile").write_text(config)
        with socket.create_server(("127.0.0.1", 0)) as free:
            url = f"http://127.0.0.1:{free.getsockname()[1]}"
        env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "SITE": url}
        log = stack.enter_context((tmp_path / "caddy.log").open("w"))
        proxy = stack.enter_context(subprocess.Popen(["caddy", "run"], cwd=tmp_path, env=env, stderr=log))
        stack.callback(proxy.kill)

        def is_healthy():
            with suppress(httpx.HTTPError):
                return httpx.get(f"{url}/healthz", trust_env=False).is_success

        wait_until(is_healthy)
        hosts[0].kill()
        wait_until(lambda: re.search("health_checker.active.*failed", (tmp_path / "caddy.log").read_text()))
        created = Browser(url).call("CreateTable", setup=DUEL)
        with Browser(url).watch(table_id=created.table_id) as feed:
            next(feed)
            Browser(url).join(created.invite, name="Ada")
            assert next(message for message in feed if message.HasField("table")).table.seats[0].name == "Ada"
        with pytest.raises(CallRefused, match="resource_exhausted"):
            Browser(url, headers={"x-forwarded-for": "192.0.2.1"}).call("CreateTable", setup=DUEL)


def test_the_manual_lists_every_option_limit_and_metric():
    assert first_column("host.md", "Options") == {option.opts[0] for option in host.params}
    assert first_column("host.md", "Metrics") == METRICS
    listed = {name: int(default) for (name,), (default,), _ in rows("host.md", "Limits")}
    assert listed == dataclasses.asdict(Limits())
