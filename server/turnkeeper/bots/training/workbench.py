"""What the commands that rewrite a game's weights share: the file in the source, and the variants to play."""

from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import click

from turnkeeper.engine.game import Game, Setup
from turnkeeper.engine.setups import make_setup
from turnkeeper.engine.weights import NAMES, WEIGHTS_FILE, WeightedHeuristic, read_tables


class Workbench:
    def __init__(self, game: Game) -> None:
        heuristic = game.heuristic()
        if not isinstance(heuristic, WeightedHeuristic):
            raise click.ClickException(f"{game.id} has no weights to train")
        self.heuristic = heuristic
        self.file = Path("server", *heuristic.weights.package.split("."), WEIGHTS_FILE)
        if not self.file.exists():
            raise click.ClickException(f"there is no {self.file}; run this from the project's root")

    def read(self) -> dict[str, bytes]:
        with ZipFile(self.file) as archive:
            return read_tables(archive, self.heuristic.weights.names)

    def write(self, tables: dict[str, bytes]) -> None:
        """Stopping at any moment leaves a whole file."""
        draft = self.file.with_suffix(".new")
        with ZipFile(draft, "w") as archive:
            for name, content in {NAMES: "\n".join(self.heuristic.weights.names).encode(), **tables}.items():
                archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
        draft.replace(self.file)


def setups_of(game: Game, wanted: Sequence[str]) -> list[Setup]:
    """Quick prompts, where the game has them, spare the passes that teach nothing."""
    options = {"prompts": "quick"} if "prompts" in game.options else {}
    sizes = range(len(game.expansions) + 1)
    mixes = [mix for size in sizes for mix in combinations(game.expansions, size)]
    return [_setup(game, words, options) for words in [each.split() for each in wanted] or mixes]


def _setup(game: Game, words: Sequence[str], options: dict[str, str]) -> Setup:
    stated = dict(word.split("=", 1) for word in words if "=" in word)
    return make_setup(game, [word for word in words if "=" not in word], options | stated)
