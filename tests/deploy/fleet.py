"""Replicas, a balancer and Prometheus on loopback, run from the files in deploy/ with their addresses replaced."""

import random
import shutil
import socket
import ssl
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import grpc
import httpx
import trustme
import yaml

from tests.deploy.programs import DEPLOY, find
from tests.support.server import Server, wait_until
from turnkeeper.service.keys.api_keys import issue_key
from turnkeeper.service.keys.seal_keys import add_key
from turnkeeper_client import Client
from turnkeeper_client.channels import proxy_options

SERVICE = "turnkeeper.v1.RefereeService"
REPLICAS = ("replica-1", "replica-2", "replica-3")
_PORT_OPTIONS = {"--port": 50051, "--http-port": 8080, "--metrics-port": 9464}


def _free_addresses():
    """Below the ports that the kernel hands out, so that nothing takes a replica's port while it restarts."""
    for port in random.SystemRandom().sample(range(10_000, 32_000), 1000):
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        yield f"127.0.0.1:{port}"


def _shipped(name, replacements):
    text = (DEPLOY / name).read_text()
    for old, new in replacements.items():
        assert old in text, f"deploy/{name} no longer has {old}"
        text = text.replace(old, str(new))
    return text


def _compose_environment(service):
    return yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"][service]["environment"]


class Fleet(ExitStack):
    """Starts nothing until asked, and on leaving stops all that it started. Logs are in `folder`."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.seal_keys, self._api_keys = folder / "seal-keys", folder / "api-keys"
        add_key(self.seal_keys)
        self.api_key = self.add_tenant("fleet")
        authority = trustme.CA()
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "tls.pem")
        self.authority = authority.cert_pem.bytes()
        self.trust = ssl.create_default_context(cadata=self.authority.decode())
        free = _free_addresses()
        self.grpc, self.http, self._balancer_metrics, self._prometheus = (next(free) for _ in range(4))
        self.addresses = {f"{name}:{port}": next(free) for name in REPLICAS for port in _PORT_OPTIONS.values()}
        self.replicas = {}
        self.callback(self._kill_replicas)

    def add_tenant(self, tenant):
        """Gives its API key."""
        return issue_key(self._api_keys, tenant)

    def start_replica(self, name, *arguments, **options):
        """With the compose file's settings, and on the same ports each time."""
        arguments = [*arguments, "--seal-keys", self.seal_keys, "--api-keys", self._api_keys]
        for option, port in _PORT_OPTIONS.items():
            arguments += [option, self.addresses[f"{name}:{port}"].partition(":")[2]]
        self.replicas[name] = Server(self.folder / name, *arguments, env=_compose_environment(name), **options)
        return self.replicas[name]

    def start_replicas(self, names=REPLICAS):
        with ThreadPoolExecutor() as threads:
            list(threads.map(self.start_replica, names))

    def start_balancer(self, name):
        {"haproxy": self.start_haproxy, "nginx": self.start_nginx}[name]()

    def start_haproxy(self):
        binds = {"bind :50051": self.grpc, "bind :8443": self.http, "bind :8404": self._balancer_metrics}
        config = self._balancer_config("haproxy.cfg", {old: f"bind {new}" for old, new in binds.items()})
        self._run("haproxy", "-dR", "-dW", "-f", config)  # It may not share a port, or start with a warning.
        wait_until(lambda: self.balanced() == set(self.replicas))

    def start_nginx(self):
        changes = {"listen 50051": f"listen {self.grpc}", "listen 8443": f"listen {self.http}"}
        config = self._balancer_config("nginx.conf", {"/tmp/nginx": "nginx", **changes})
        self._run("nginx", "-p", self.folder, "-c", config, "-g", "daemon off;")
        wait_until((self.folder / "nginx.pid").exists)  # It writes this once it listens.

    def start_prometheus(self):
        """It scrapes every second rather than every fifteen."""
        changes = {"15s": "1s", "balancer:8404": self._balancer_metrics, **self._addresses_of(9464)}
        config = self.folder / "prometheus.yml"
        config.write_text(_shipped("prometheus/prometheus.yml", changes))
        shutil.copy(DEPLOY / "prometheus/rules.yml", self.folder)
        data = f"--storage.tsdb.path={self.folder / 'prometheus'}"
        self._run("prometheus", f"--config.file={config}", data, f"--web.listen-address={self._prometheus}")
        wait_until(lambda: _get(httpx.get, f"http://{self._prometheus}/-/ready"))

    def client(self):
        return Client(self.grpc, api_key=self.api_key, tls=grpc.ssl_channel_credentials(self.authority))

    def channel(self):
        return grpc.secure_channel(self.grpc, grpc.ssl_channel_credentials(self.authority), proxy_options(self.grpc))

    def http_client(self):
        headers = {"authorization": f"Bearer {self.api_key}"}
        return httpx.Client(base_url=f"https://{self.http}", verify=self.trust, headers=headers, timeout=60)

    def balanced(self):
        """The replicas that have passed HAProxy's latest health check."""
        page = _get(httpx.get, f"http://{self._balancer_metrics}/metrics?scope=server")
        passed = 'haproxy_server_check_status{{proxy="http_calls",server="{}",state="L7OK"}} 1'
        failed = 'haproxy_server_status{{proxy="http_calls",server="{}",state="DOWN"}} 1'
        up = {name for name in REPLICAS if passed.format(name) in page}
        down = {name for name in REPLICAS if failed.format(name) in page}
        return up if len(up ^ down) == len(REPLICAS) else None  # None while a replica is neither.

    def query(self, expression):
        """Pairs of labels and a value."""
        reply = httpx.get(f"http://{self._prometheus}/api/v1/query", params={"query": expression}, timeout=60).json()
        assert reply["status"] == "success", (expression, reply)
        return [(series["metric"], float(series["value"][1])) for series in reply["data"]["result"]]

    def await_scrape(self):
        """Returns once Prometheus has read every replica afresh. Gives a time that all those readings are after."""
        since = time.time() + 0.1
        wait_until(lambda: len(self.query(f"timestamp(turnkeeper_workers) > {since}")) == len(REPLICAS))
        return since

    def _addresses_of(self, *ports):
        return {f"{name}:{port}": self.addresses[f"{name}:{port}"] for name in REPLICAS for port in ports}

    def _balancer_config(self, name, changes):
        config = self.folder / name
        certificate = {"/run/secrets/tls.pem": self.folder / "tls.pem"}
        config.write_text(_shipped(name, {**changes, **certificate, **self._addresses_of(50051, 8080)}))
        return config

    def _run(self, program, *arguments):
        with (self.folder / f"{program}.log").open("w") as log:
            process = subprocess.Popen([find(program) or program, *map(str, arguments)], stdout=log, stderr=log)
        self.callback(process.wait)
        self.callback(process.terminate)

    def _kill_replicas(self):
        for replica in self.replicas.values():
            replica.process.kill()
            replica.process.wait()


def _get(get, url):
    """The page, or nothing while its server is starting."""
    with suppress(httpx.HTTPError):
        return get(url).raise_for_status().text
    return ""
