"""Times `make run` and `make web` until a move is answered, each in a fresh clone with empty caches."""

import argparse
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

ROOT = Path(__file__).parents[2]
LIMIT_SECONDS = 60


def call(url, request, token=None):
    headers = {"content-type": "application/json"} | ({"authorization": f"Bearer {token}"} if token else {})
    with urllib.request.urlopen(
        urllib.request.Request(url, json.dumps(request).encode(), headers), timeout=60
    ) as reply:
        return json.load(reply)


def printed_address(make, pattern):
    for line in make.stdout:
        if found := re.search(pattern, line):
            return f"http://{found[1]}"
        print(" ", line, end="")
    sys.exit("the server did not start")


def move_at_the_referee(make):
    referee = printed_address(make, r'"http": "(.+?)"') + "/turnkeeper.v1.RefereeService"
    step = call(f"{referee}/CreateMatch", {"setup": {"game": "duel"}})["step"]
    update = next(update for update in step["updates"] if "decision" in update)
    action = {"seat": update["viewer"], "moves": [update["decision"]["defaultMove"]]}
    assert call(f"{referee}/Apply", {"state": step["state"], "action": action})["step"]["number"] == 1


def move_at_a_table(make):
    address = printed_address(make, r"http://(127\.0\.0\.1:\d+)")
    urllib.request.urlopen(address, timeout=60).close()
    host = f"{address}/turnkeeper.v1.TableService"
    table = call(f"{host}/CreateTable", {"setup": {"game": "duel"}, "bots": {"second": "random"}})
    token = call(f"{host}/JoinTable", {"invite": table["invite"], "seat": "first", "name": "Newcomer"})["token"]
    while not (decision := call(f"{host}/GetTable", {"tableId": table["tableId"]}, token)["update"].get("decision")):
        time.sleep(0.1)
    move = {"tableId": table["tableId"], "moves": [decision["defaultMove"]], "decisionId": decision["decisionId"]}
    call(f"{host}/PlayMove", move, token)


TARGETS = {
    "run": ("--port=0 --http-port=0 --metrics-port=0", move_at_the_referee),
    "web": ("--port=0", move_at_a_table),
}


def seconds_to_first_move(target, folder):
    options, make_a_move = TARGETS[target]
    clone = folder / "clone"
    subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
    fresh = {name: str(folder / name) for name in ("XDG_STATE_HOME", "PIP_CACHE_DIR", "npm_config_cache")}
    began = time.monotonic()
    with subprocess.Popen(
        ["make", target, f"ARGS={options}"],
        cwd=clone,
        env={**os.environ, **fresh, "PYTHONPATH": "", "MAKEFLAGS": ""},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        process_group=0,
    ) as make:
        try:
            make_a_move(make)
            return time.monotonic() - began
        finally:
            os.killpg(make.pid, signal.SIGINT)
            make.communicate()
            subprocess.run(["make", "--silent", "clean"], cwd=clone, check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", default=list(TARGETS))
    slow = False
    for target in parser.parse_args().targets:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            seconds = seconds_to_first_move(target, Path(folder))
        print(f"make {target}: the first move was answered after {seconds:.1f} s (the limit is {LIMIT_SECONDS} s)")
        slow |= seconds > LIMIT_SECONDS
    sys.exit(slow)
