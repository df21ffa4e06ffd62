import shutil
import subprocess
import sys
from zipfile import ZipFile

import numpy as np
import pytest

from tests.support.play import VARIANTS
from tests.support.tools import ROOT
from turnkeeper.bots.training.levers import LEVERS_FILE, Levers
from turnkeeper.engine.weights import NAMES, STAGED, WEIGHTS_FILE

FOLDER = "server/turnkeeper/games/quartermaster/heuristic"


@pytest.mark.parametrize(
    ("name", "is_total_war"), [("quartermaster-quick-6", False), ("quartermaster-total_war-quick-6", True)]
)
def test_a_variants_levers_move_only_its_own_weights(name, is_total_war):
    weights = VARIANTS[name].game.heuristic().weights
    staged = np.ones((len(weights.names), weights.stages))
    levers = Levers(ROOT / FOLDER / LEVERS_FILE, VARIANTS[name], weights.names, staged)
    moved = np.flatnonzero(levers.change(np.ones(len(levers.settings))).any(axis=1))
    assert {weights.names[row].startswith("total_war.") for row in moved} == {is_total_war}


def test_tuning_rewrites_the_weighted_sum(tmp_path):
    shutil.copytree(ROOT / FOLDER, tmp_path / FOLDER)
    command = [sys.executable, "-m", "turnkeeper.bots.training.tuning", "quartermaster", "--deals", "1", "--setup", ""]
    subprocess.run(command, cwd=tmp_path, check=True)
    before, now = ZipFile(ROOT / FOLDER / WEIGHTS_FILE), ZipFile(tmp_path / FOLDER / WEIGHTS_FILE)
    assert now.read(NAMES) == before.read(NAMES)
    assert len(now.read(STAGED)) == len(before.read(STAGED))
    assert now.read(STAGED) != before.read(STAGED)
