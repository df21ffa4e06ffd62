import random
import shutil
import subprocess
import sys
from importlib.resources import files
from zipfile import ZipFile

import numpy as np
import pytest
from scipy import special

from tests.support.play import VARIANTS
from tests.support.tools import ROOT
from turnkeeper.bots.training.learner import Learner
from turnkeeper.bots.training.lessons import Lessons
from turnkeeper.bots.training.self_play import Habits, self_play
from turnkeeper.engine.weights import FIRST, NAMES, STAGED, WEIGHTS_FILE, read_tables

WEIGHTS = f"server/turnkeeper/games/duel/heuristic/{WEIGHTS_FILE}"
HABITS = Habits(temperature=0.05, sparring=0.5, decay=0.8)


def shipped(weights, names=None):
    return read_tables(ZipFile(files(weights.package).joinpath(WEIGHTS_FILE)), names or weights.names)


def played(name):
    """One match's lessons, singly and as arrays, and a learner with the shipped weights."""
    heuristic = VARIANTS[name].game.heuristic()
    lessons = self_play(VARIANTS[name], heuristic, random.Random(1), HABITS).lessons
    batch = Lessons.of(lessons, heuristic.weights)
    return lessons, batch, Learner(shipped(heuristic.weights), batch, heuristic.weights.network_inputs, 0.0, 0.0)


@pytest.mark.parametrize("name", ["duel-agora-pantheon-2", "quartermaster-total_war-quick-6"])
def test_the_learner_judges_as_the_engine_does_and_gives_the_same_weights_back(name):
    lessons, batch, learner = played(name)
    estimates = [abs(lesson.sheet.viewpoint - lesson.estimate) for lesson in lessons]
    assert special.expit(learner.leads(batch)) == pytest.approx(estimates, abs=0.02)
    assert learner.tables() == shipped(VARIANTS[name].game.heuristic().weights)


def test_a_new_network_learns():
    _, batch, learner = played("duel-2")
    batch.targets = np.random.default_rng(0).uniform(0.2, 0.8, len(batch)).astype(np.float32)
    learner.start_network(32, np.random.default_rng(0))
    errors = []
    for _ in range(150):
        errors.append(np.abs(special.expit(learner.leads(batch)) - batch.targets).mean())
        learner.learn(batch, 0.01)
    assert errors[-1] < errors[0] / 5


def test_weights_follow_their_features_names():
    weights = VARIANTS["duel-2"].game.heuristic().weights
    alone, after_a_new_one = shipped(weights, ["points"]), shipped(weights, ["new", "points"])
    for member in (STAGED, FIRST):
        assert any(alone[member])
        assert after_a_new_one[member] == bytes(len(alone[member])) + alone[member]


def test_training_goes_on_from_the_shipped_weights(tmp_path):
    (tmp_path / WEIGHTS).parent.mkdir(parents=True)
    shutil.copy(ROOT / WEIGHTS, tmp_path / WEIGHTS)
    command = [sys.executable, "-m", "turnkeeper.bots.training", "duel", "--rounds", "2", "--work", "2000"]
    subprocess.run([*command, "--rates", "0.02", "0.02"], cwd=tmp_path, check=True)
    before, after = (ZipFile(folder / WEIGHTS) for folder in (ROOT, tmp_path))
    assert before.read(NAMES) == after.read(NAMES)
    old, new = (np.frombuffer(archive.read(FIRST), "<i2") for archive in (before, after))
    assert (old != new).any()
    assert np.corrcoef(old, new)[0, 1] > 0.99
