"""The example that goes from training in the library to a tournament and one of its records."""

import shutil
import subprocess
import sys

from tests.support.play import FAIR_SEED
from tests.support.server import turnkeeper
from tests.support.tools import ROOT
from tests.tournament.support import entrants, rows


def test_the_trained_policy_beats_random_and_its_records_open(tmp_path):
    shutil.copy(ROOT / "clients/examples/policy.py", tmp_path)
    subprocess.run([sys.executable, "policy.py"], cwd=tmp_path, check=True, timeout=600)
    options = ["--game", "duel", "--deals", 10, "--seed", FAIR_SEED, "--move-seconds", 60]
    cup = turnkeeper("tournament", "cup", *options, *entrants("policy:choose", "random"), cwd=tmp_path, check=True)
    assert cup.stdout.startswith("policy:choose won")
    best = rows(tmp_path / "cup/standings.csv")[0]
    assert (best["faults"], float(best["win_rate_low"]) > 0.5) == ("0", True)
    shown = turnkeeper("show", "cup/records/r1-d1-e1-e2.json", "--at", 40, cwd=tmp_path, check=True).stdout
    assert "player.first: policy:choose" in shown
    assert "After 40 of" in shown
