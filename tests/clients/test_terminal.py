import io
import re
import tomllib
from importlib.resources import files

import pytest
from rich.cells import cell_len
from rich.console import Console

from tests.support.play import VARIANTS, play_through
from turnkeeper.api.setups import setup_message
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import action, deciding
from turnkeeper_client.terminal.display import board_of
from turnkeeper_client.terminal.menu import Menu
from turnkeeper_client.terminal.typed import meanings
from turnkeeper_client.terminal.words import Words

MOVES = (
    "build:shelf_quarry@3 build:conspirator@4 build:conspirator@5 wonder:pyramids:altar@6 minerva:-3 minerva:3".split()
)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("Build Shelf Quarry", [0]),
        ("build quarry", []),
        ("build altar", []),
        ("build conspirator", [1, 2]),
        ("build 5", [2]),
        ("wonder pyramids", [3]),
        ("minerva -3", [4]),
        ("minerva 3", [5]),
        ("!", []),
    ],
)
def test_a_line_means_only_the_moves_that_it_names(line, meant):
    assert meanings(line, MOVES) == [MOVES[index] for index in meant]


def test_every_ending_and_source_of_points_has_a_name(client):
    created = client.create_match(pb.Setup(game="quartermaster"))
    board = board_of(client.get_catalog(created.record.setup), created.record.setup, Words("en"))
    for move in ("abort", "draw", "award:axis"):
        outcome = client.apply(created.step.state, action("", move)).outcome
        assert board.words(outcome.reason)
        assert all(board.category_name(category.id) for category in outcome.scores[0].categories)


def test_every_word_has_the_same_blanks_in_both_languages():
    texts = tomllib.loads(files("turnkeeper_client.terminal").joinpath("words.toml").read_text(encoding="utf-8"))
    for key, text in texts.items():
        assert {*re.findall(r"{\w+}", text["en"])} == {*re.findall(r"{\w+}", text["ja"])}, key


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("name", [name for name in VARIANTS if "quick" not in name])
def test_every_move_is_offered_once_and_the_table_fits_uncut(client, name, language):
    steps, record = play_through([client], setup_message(VARIANTS[name]), audience=pb.Audience(language=language))
    board = board_of(client.get_catalog(record.setup, language), record.setup, Words(language))
    for step in steps[: -1 : len(steps) // 15 + 1]:
        update, console = deciding(step), Console(file=io.StringIO(), width=100)
        for part in [*board.draw(update, 100), *Menu(board, update.decision).draw(100)]:
            console.print(part, crop=False)
        text = console.file.getvalue()
        assert "…" not in text
        assert max(map(cell_len, text.splitlines())) <= 100
        assert re.findall(r"(?m)(?:^ *|  )(\d+)\) ", text) == [str(n + 1) for n in range(len(update.decision.moves))]
    if name.startswith("quartermaster"):
        console = Console(file=io.StringIO(), width=100)
        console.print(*board.map(steps[-1].updates[0], 100))
        assert "…" not in console.file.getvalue()
    assert all(entry.description for entry in board.entries(steps[-1].updates[0]))
