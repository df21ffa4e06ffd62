"""Levers: a few directions in which many weights move together. A game lists them in `levers.toml`."""

import re
import tomllib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from turnkeeper.bots.training.lessons import Array
from turnkeeper.engine.game import Setup

LEVERS_FILE = "levers.toml"


class Levers:
    """A variant's own features are those whose names start with the ids of its expansions."""

    def __init__(self, file: Path, setup: Setup, names: Sequence[str], staged: Array) -> None:
        listed = tomllib.loads(file.read_text(encoding="utf-8"))
        prefix = "".join(f"{expansion}." for expansion in setup.expansions)

        def rows(pattern: str) -> Array:
            found = np.array([re.fullmatch(re.escape(prefix) + f"({pattern})", name) is not None for name in names])
            if not found.any():
                raise ValueError(f"no feature matches the lever {pattern} in {file}")
            return found[:, None]

        added = [rows(lever["features"]) * np.array(lever["step"], float) for lever in listed["add"]]
        scaled = [rows(lever["features"]) * staged * lever["share"] for lever in listed["scale"]]
        self._steps = np.stack(added + scaled)
        self.constant = rows(listed["constant"])  # Every position has just one of these.
        self.settings = np.zeros(len(self._steps))

    def change(self, settings: Array) -> Array:
        """What the settings add to the staged weights."""
        return np.tensordot(settings, self._steps, 1)
