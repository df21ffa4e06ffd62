import shutil
import subprocess
import sys
import tomllib

from tests.support.tools import ROOT

WEIGHTS = "server/turnkeeper/games/duel/heuristic/weights.toml"


def test_training_goes_on_from_the_shipped_weights(tmp_path):
    (tmp_path / WEIGHTS).parent.mkdir(parents=True)
    shutil.copy(ROOT / WEIGHTS, tmp_path / WEIGHTS)
    command = [sys.executable, "-m", "turnkeeper.bots.training", "duel", "--rounds", "1", "--games", "4"]
    subprocess.run(command, cwd=tmp_path, check=True)
    before, after = (tomllib.loads((folder / WEIGHTS).read_text()) for folder in (ROOT, tmp_path))
    assert before.keys() <= after.keys()
    assert before != after
