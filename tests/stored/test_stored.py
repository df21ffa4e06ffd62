"""What users stored opens, whole, in every later release."""

import json

import pytest

from tests.stored.matches import FILES, check_file, check_numbers_were_only_appended
from tests.stored.store import NUMBERS, permanent_numbers
from turnkeeper.matches.sealing import STATE_FORMAT


def test_every_format_has_stored_matches():
    assert {file.parent.name for file in FILES} == {f"format_{number + 1}" for number in range(STATE_FORMAT)}


@pytest.mark.parametrize("file", FILES, ids=[f"{file.parent.name}-{file.name}" for file in FILES])
def test_stored_states_and_records_play_on_to_the_same_result(file):
    check_file(file)


def test_permanent_numbers_keep_their_meaning():
    check_numbers_were_only_appended()
    assert permanent_numbers() == json.loads(NUMBERS.read_text()), "add the new numbers to numbers.json"
