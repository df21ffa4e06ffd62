"""Times `make run` and `make web` until a move is answered, each in a fresh clone with empty caches."""

import argparse
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

ROOT = Path(__file__).parents[2]
LIMIT_SECONDS = 60


def call(address, method, request):
    url = f"http://{address}/turnkeeper.v1.RefereeService/{method}"
    post = urllib.request.Request(url, json.dumps(request).encode(), {"content-type": "application/json"})
    with urllib.request.urlopen(post, timeout=60) as response:
        return json.load(response)


def wait_for_server(make):
    for line in make.stdout:
        if '"serving"' in line:
            return json.loads(line[line.index("{") :])
        print(" ", line, end="")
    sys.exit("the server did not start")


def seconds_to_first_move(target, folder):
    clone = folder / "clone"
    subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
    fresh = {name: str(folder / name) for name in ("XDG_STATE_HOME", "PIP_CACHE_DIR", "npm_config_cache")}
    began = time.monotonic()
    with subprocess.Popen(
        ["make", target, "ARGS=--port=0 --http-port=0 --metrics-port=0"],
        cwd=clone,
        env={**os.environ, **fresh, "PYTHONPATH": "", "MAKEFLAGS": ""},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        process_group=0,
    ) as make:
        try:
            address = wait_for_server(make)["http"]
            if target == "web":
                urllib.request.urlopen(f"http://{address}/", timeout=60).close()
            step = call(address, "CreateMatch", {"setup": {"game": "duel"}})["step"]
            update = next(update for update in step["updates"] if "decision" in update)
            action = {"seat": update["viewer"], "moves": [update["decision"]["defaultMove"]]}
            assert call(address, "Apply", {"state": step["state"], "action": action})["step"]["number"] == 1
            return time.monotonic() - began
        finally:
            os.killpg(make.pid, signal.SIGINT)
            make.communicate()
            subprocess.run(["make", "--silent", "clean"], cwd=clone, check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", default=["run", "web"])
    slow = False
    for target in parser.parse_args().targets:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            seconds = seconds_to_first_move(target, Path(folder))
        print(f"make {target}: the first move was answered after {seconds:.1f} s (the limit is {LIMIT_SECONDS} s)")
        slow |= seconds > LIMIT_SECONDS
    sys.exit(slow)
