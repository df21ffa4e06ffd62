"""`--entrant module:function`"""

import subprocess

import psutil
import pytest

from tests.support.play import FAIR_SEED
from tests.support.server import COMMAND, turnkeeper, wait_until
from tests.tournament.support import DUEL, entrants, records, rows

BOTS = """
import pathlib, time
import numpy

print("loading")

def by_number(match):
    assert not match.seed
    return numpy.int64(match.legal_numbers()[-1])

def by_id(match):
    move = match.legal_moves()[0]
    match.apply(move)
    return move.upper()

def aborts(match):
    return "abort"

def crashes(match):
    return 1 / 0

def hangs(match):
    pathlib.Path("asked").touch()
    time.sleep(600)
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    return lambda *arguments: turnkeeper("tournament", "cup", *arguments, cwd=tmp_path)


def test_functions_play_from_samples_by_number_or_id_and_meet_no_deal_twice(run, tmp_path):
    game = ["--game", "quartermaster", "--option", "prompts=quick", "--seed", FAIR_SEED, "--move-seconds", 60]
    done = run(*game, *entrants("bots:by_number", "Ada=bots:by_id"), "--deals", 1)
    assert done.stdout.startswith(("Ada ", "bots:by_number ")), done.stderr
    assert rows(tmp_path / "cup/faults.csv") == []
    assert len({record.seed for record in records(tmp_path / "cup").values()}) == 2
    (tmp_path / "bots.py").unlink()
    assert run().returncode == 0  # The reports of a finished tournament load nothing.


def test_a_functions_faults_have_their_kinds(run, tmp_path):
    done = run(*DUEL, *entrants("bots:aborts", "bots:crashes"), "--deals", 1, "--faults", 0, "--move-seconds", 60)
    assert "ZeroDivisionError" in done.stderr
    faults = {(fault["name"], fault["kind"]) for fault in rows(tmp_path / "cup/faults.csv")}
    assert faults == {("bots:aborts", "illegal"), ("bots:crashes", "failed")}


def test_a_function_that_cannot_be_loaded_is_named(run):
    assert "cannot load bots:absent: AttributeError" in run(*DUEL, *entrants("bots:absent", "random")).stderr


def test_a_function_ends_with_a_killed_runner_and_a_folder_alone_runs_no_code(run, tmp_path):
    command = [*COMMAND, "tournament", "cup", *DUEL, *entrants("bots:hangs", "random"), "--move-seconds", "60"]
    with subprocess.Popen(command, cwd=tmp_path) as runner:
        try:
            wait_until((tmp_path / "asked").exists)
            children = psutil.Process(runner.pid).children()
        finally:
            runner.kill()

    def has_ended(child):
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(lambda: all(map(has_ended, children)))
    assert "would run bots:hangs" in run().stderr
