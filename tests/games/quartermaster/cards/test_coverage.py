"""Every card of the six decks has a test named for it."""

import re
from pathlib import Path

import pytest

from turnkeeper.games.quartermaster.components.cards import CARD_IDS
from turnkeeper.games.quartermaster.components.countries import COUNTRY_IDS, MAJORS


@pytest.mark.parametrize("country", COUNTRY_IDS[:MAJORS])
def test_no_card_is_without_a_test(country):
    cards = {card.partition(".")[2] for card in CARD_IDS if card.startswith(f"{country}.")}
    folder = Path(__file__).parent
    source = "".join(
        file.read_text("utf-8") for file in [folder / "test_common.py", *folder.glob(f"test_{country}*.py")]
    )
    # A test counts for the longest id that it starts with: one for free_france_tw is none for free_france.
    tested = {
        max((card for card in cards if f"{name}_".startswith(f"{card}_")), key=len, default="")
        for name in re.findall(r"^def test_(\w+)", source, re.MULTILINE)
    }
    assert sorted(cards - tested) == []
