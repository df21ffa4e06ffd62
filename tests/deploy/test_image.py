"""The Dockerfile's own install and start commands, in a folder that holds only what it copies."""

import json
import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import distributions
from pathlib import Path

import pytest
from packaging.utils import canonicalize_name

from tests.deploy.programs import DEPLOY
from tests.support.play import play_through
from tests.support.server import FREE_PORTS
from tests.support.tools import IN_CI, ROOT
from turnkeeper.version import VERSION
from turnkeeper_client import Client, setup

LEFT_OUT = shutil.ignore_patterns("node_modules", "dist", "web", "__pycache__", "*.egg-info")


def copy_into_stage(names, destination):
    for name in names:
        assert f"!{name}\n" in (DEPLOY / "Dockerfile.dockerignore").read_text()
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, destination, ignore=LEFT_OUT, dirs_exist_ok=True)
        else:
            shutil.copy(ROOT / name, destination)


def run_stage(stage):
    # tests/packaging covers the compiler, which would take minutes here.
    environment = {**os.environ, "PYTHONPATH": "", "TURNKEEPER_COMPILE": "0"}
    for verb, _, rest in (line.partition(" ") for line in stage.splitlines()):
        if verb == "WORKDIR":
            folder = Path(rest)
            folder.mkdir(parents=True)
        elif verb == "COPY" and rest.startswith("--from="):
            _, origin, destination = rest.split()
            shutil.copytree(origin, folder / destination)
        elif verb == "COPY":
            copy_into_stage(rest.split()[:-1], folder / rest.split()[-1])
        elif verb == "ENV":
            environment.update(pair.split("=") for pair in rest.split())
        elif verb == "RUN":
            command = re.sub("^python", sys.executable, rest)
            subprocess.run(command, shell=True, cwd=folder, env=environment, check=True)


@pytest.mark.skipif(not IN_CI, reason="installs every dependency afresh; set CI=true")
def test_the_image_installs_and_starts(tmp_path):
    text = (DEPLOY / "Dockerfile").read_text().replace("/opt/turnkeeper", str(tmp_path / "opt"))
    _, *stages, final = re.sub(r"(?<=[ =])/(?=src|table)", f"{tmp_path}/stages/", text).split("\nFROM ")
    for stage in stages:
        run_stage(stage)
    shutil.rmtree(tmp_path / "stages")
    site_packages = [str(path) for path in tmp_path.glob("opt/lib/*/site-packages")]
    installed = {f"{canonicalize_name(found.name)}=={found.version}" for found in distributions(path=site_packages)}
    locked = set((DEPLOY / "constraints.txt").read_text().splitlines())
    assert installed - locked == {f"turnkeeper=={VERSION}"}, "run `make lock`"

    image = dict(line.split(" ", 1) for line in final.splitlines()[1:])
    assert not image["USER"].startswith(("0", "root"))
    entry, command = json.loads(image["ENTRYPOINT"]), json.loads(image["CMD"])
    bare = dict([image["ENV"].split("=")])
    unsafe = subprocess.run(entry + command + FREE_PORTS, env=bare, capture_output=True, text=True, timeout=60)
    assert "is not a loopback address" in unsafe.stderr

    subprocess.run([*entry, "keys", "new", "seal-keys"], cwd=tmp_path, env=bare, check=True)
    key = subprocess.check_output([*entry, "api-keys", "new", "api-keys"], cwd=tmp_path, env=bare, text=True)
    options = ["--host", "127.0.0.1", "--seal-keys", "seal-keys", "--api-keys", "api-keys", *FREE_PORTS]
    with subprocess.Popen(entry + command + options, cwd=tmp_path, env=bare, stderr=subprocess.PIPE) as server:
        try:
            with Client(json.loads(server.stderr.readline())["grpc"], api_key=key) as client:
                _, record = play_through([client], setup("duel"))
                assert client.verify_match(record).valid
        finally:
            server.terminate()
            server.communicate()
    assert server.returncode == 0
