"""with-keys.sh and the real kubectl, against a stand-in for the part of a cluster's API that keeps one Secret."""

import json
import os
import shlex
import subprocess
import threading
from base64 import b64decode
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.deploy.programs import DEPLOY, needs
from tests.support.server import COMMAND

pytestmark = needs("kubectl")

SECRETS = "/api/v1/namespaces/default/secrets"
RESOURCE = {"name": "secrets", "singularName": "secret", "namespaced": True, "kind": "Secret", "verbs": ["get"]}
DISCOVERY = {
    "/api": {"kind": "APIVersions", "versions": ["v1"]},
    "/apis": {"kind": "APIGroupList", "groups": []},
    "/api/v1": {"kind": "APIResourceList", "groupVersion": "v1", "resources": [RESOURCE]},
}


class Api(BaseHTTPRequestHandler):
    def do_GET(self):
        found = {**DISCOVERY, f"{SECRETS}/turnkeeper-keys": self.server.secret}.get(self.path.partition("?")[0])
        self.answer(200, found) if found else self.refuse(404, "NotFound")

    def do_POST(self):
        if self.server.secret:
            return self.refuse(409, "AlreadyExists")
        return self.store(self.body())

    def do_PATCH(self):
        patch, version = self.body(), self.server.secret["metadata"]["resourceVersion"]
        if patch.get("metadata", {}).get("resourceVersion", version) != version:
            return self.refuse(409, "Conflict")
        return self.store({**self.server.secret, "data": patch["data"]})

    def body(self):
        return json.loads(self.rfile.read(int(self.headers["content-length"])))

    def store(self, secret):
        secret["metadata"]["resourceVersion"] = str(int(secret["metadata"].get("resourceVersion", 0)) + 1)
        self.server.secret = {**secret, "apiVersion": "v1", "kind": "Secret"}
        self.answer(200, self.server.secret)

    def refuse(self, code, reason):
        self.answer(code, {"apiVersion": "v1", "kind": "Status", "status": "Failure", "reason": reason, "code": code})

    def answer(self, code, value):
        self.send_response(code)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(value).encode())


class Cluster(HTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Api)
        self.secret, self._folder = None, folder
        clusters = [{"name": "test", "cluster": {"server": f"http://127.0.0.1:{self.server_port}"}}]
        contexts = [{"name": "test", "context": {"cluster": "test", "namespace": "default"}}]
        config = {"clusters": clusters, "contexts": contexts, "current-context": "test"}
        (folder / "kubeconfig").write_text(json.dumps(config))
        (folder / "turnkeeper").write_text(f'#!/bin/sh\nexec {shlex.join(COMMAND)} "$@"\n')
        (folder / "turnkeeper").chmod(0o700)

    def with_keys(self, script):
        """From a folder that has no key file, as a fresh clone has none."""
        path = f"{self._folder}:{DEPLOY / 'kubernetes'}:{os.environ['PATH']}"
        env = {**os.environ, "PATH": path, "HOME": str(self._folder), "KUBECONFIG": str(self._folder / "kubeconfig")}
        command = "with-keys.sh", "sh", "-c", script
        return subprocess.run(command, cwd=self._folder, env=env, capture_output=True, text=True, timeout=120)

    def entries(self, name):
        lines = b64decode(self.secret["data"][name]).decode().splitlines()
        return [line.split()[:2] for line in lines if not line.startswith("#")]


@pytest.fixture
def cluster(tmp_path):
    with Cluster(tmp_path) as running:
        threading.Thread(target=running.serve_forever, args=[0.02], daemon=True).start()
        first = running.with_keys("turnkeeper keys new seal-keys")
        assert first.returncode == 0, first.stderr
        yield running
        running.shutdown()


def test_the_first_steps_keep_the_ring_when_they_are_run_again(cluster):
    (sealing,) = cluster.entries("seal-keys")
    again = cluster.with_keys("turnkeeper keys new seal-keys && turnkeeper api-keys new api-keys --tenant club")
    assert again.returncode == 0, again.stderr
    kept, (role, _) = cluster.entries("seal-keys")
    assert (kept, role) == (sealing, "read")
    assert [tenant for tenant, _ in cluster.entries("api-keys")] == ["club"]


def test_another_ring_is_not_stored(cluster):
    ring = cluster.entries("seal-keys")
    refusal = cluster.with_keys("rm seal-keys && turnkeeper keys new seal-keys")
    assert refusal.returncode == 1
    assert "the ring has lost" in refusal.stderr
    assert cluster.entries("seal-keys") == ring


def test_a_change_that_another_overtook_is_not_stored(cluster):
    refusal = cluster.with_keys("with-keys.sh turnkeeper keys new seal-keys")
    assert refusal.returncode == 1
    assert "run this again" in refusal.stderr
    assert len(cluster.entries("seal-keys")) == 2
