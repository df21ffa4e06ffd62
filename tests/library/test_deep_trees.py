"""Researchers keep matches in trees of any depth, and so does the search bot."""

import os
import subprocess
import sys

FREE_AT_EVERY_DEPTH = """
import turnkeeper

for game in (["duel", "agora", "pantheon"], ["quartermaster", "total_war"]):
    for depth in (*range(120), *range(0, 20_000, 499)):
        tree = [turnkeeper.Match(*game), turnkeeper.Match(*game)]
        for _ in range(depth):
            tree = [tree]
        del tree
"""


def test_freeing_a_deep_tree_writes_nowhere_outside_its_objects():
    guarded = {**os.environ, "PYTHONMALLOC": "debug"}  # Aborts if the bytes beside an object have changed.
    done = subprocess.run([sys.executable, "-c", FREE_AT_EVERY_DEPTH], env=guarded, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
