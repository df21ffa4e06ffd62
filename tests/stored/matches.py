"""Plays the stored matches on. Tests that add content to a copy of the source use this too."""

import base64
import gzip
import json

from google.protobuf import json_format

from tests.stored.store import FOLDER, NUMBERS, permanent_numbers
from tests.support.replies import TEST_RING, step_of
from turnkeeper.api.records import play_action, verify
from turnkeeper.v1 import referee_pb2 as pb

FILES = sorted(FOLDER.glob("format_*/*.json.gz"))


def check_file(file):
    """Each record verifies, and each state plays on to the record's outcome."""
    for stored in json.loads(gzip.decompress(file.read_bytes())):
        record = json_format.ParseDict(stored["record"], pb.MatchRecord())
        outcome = json_format.ParseDict(stored["outcome"], pb.Outcome())
        verdict = pb.VerifyMatchResponse.FromString(verify(pb.VerifyMatchRequest(record=record)))
        assert (verdict.valid, verdict.outcome) == (True, outcome), verdict.error
        for number, state in stored["states"].items():
            match = TEST_RING.open(base64.b64decode(state))
            assert match.number() == int(number)
            for action in record.actions[int(number) :]:
                play_action(match, action)
            assert step_of(match).outcome == outcome


def check_numbers_were_only_appended():
    listed, now = json.loads(NUMBERS.read_text()), permanent_numbers()
    assert {name: now.get(name, [])[: len(values)] for name, values in listed.items()} == listed, "only append"


def check_game(game_id):
    check_numbers_were_only_appended()
    for file in FILES:
        if file.name.startswith(game_id):
            check_file(file)
