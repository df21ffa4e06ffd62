"""The audit of a record, by the server and by the command."""

import json
import re
from hashlib import sha256

import pytest
from google.protobuf import json_format

from tests.support.play import play_through
from tests.support.replies import refused
from tests.support.server import turnkeeper
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import action, save, setup


@pytest.fixture(scope="module")
def played(client):
    return play_through([client], setup("duel", "agora"))


@pytest.fixture
def record(played):
    return pb.MatchRecord.FromString(played[1].SerializeToString())


def test_a_true_record_gives_the_outcome_and_any_viewers_steps(client, played):
    steps, record = played
    verdict = client.verify_match(record, pb.Audience(viewers=["second"]))
    assert (verdict.valid, verdict.outcome) == (True, steps[-1].outcome)
    assert verdict.seed_commitment == sha256(record.seed.encode()).hexdigest()
    assert [step.updates[0] for step in verdict.steps] == [step.updates[1] for step in steps]
    assert not any(step.state for step in verdict.steps)
    assert not client.verify_match(record).steps


def test_the_steps_of_a_long_match_come_in_pages(client):
    steps, record = play_through([client], setup("quartermaster", "total_war"))
    pages = [client.verify_match(record, pb.Audience())]
    while pages[-1].next_step:
        pages.append(client.verify_match(record, pb.Audience(), pages[-1].next_step))
    assert len(pages) > 1
    assert all(page.valid and page.ByteSize() < 4 << 20 for page in pages)
    assert [step.updates for page in pages for step in page.steps] == [step.updates for step in steps]


def test_the_first_wrong_action_is_named_with_the_revision_it_was_played_under(client, record):
    record.actions[20].moves[0] = "build:nothing"
    record.rules_revision = 99
    verdict = client.verify_match(record)
    assert (verdict.valid, verdict.legal_actions, verdict.error.reason) == (False, 20, "ILLEGAL_MOVE")
    assert "revision 99" in verdict.error.message
    assert not verdict.HasField("outcome")


@pytest.mark.parametrize(
    "tamper",
    [
        lambda record: record.salts.append("late"),
        lambda record: setattr(record, "seed", record.seed + "!"),
        lambda record: setattr(record, "digest", "0" * 64),
        lambda record: record.actions.pop(),
        lambda record: record.actions[-1].CopyFrom(action("first", "resign")),
        lambda record: record.actions.append(action("first", "resign")),
    ],
    ids=["salt", "seed", "digest", "cut", "other ending", "extra action"],
)
def test_a_tampered_record_is_not_valid(client, record, tamper):
    tamper(record)
    assert not client.verify_match(record).valid


def test_an_unfinished_record_is_valid_with_no_outcome(client, record):
    del record.actions[30:]
    record.digest = ""
    verdict = client.verify_match(record)
    assert (verdict.valid, verdict.HasField("outcome"), verdict.legal_actions) == (True, False, 30)


def test_a_record_with_no_seed_is_refused(client, record):
    record.seed = ""
    with refused("INVALID_ARGUMENT", "BAD_SETUP", "seed"):
        client.verify_match(record)


def test_the_command_reads_a_record_as_people_save_it(tmp_path, played, record):
    save(tmp_path / "clean.json", record)
    clean = turnkeeper("verify", tmp_path / "clean.json", "--viewer", "first", check=True).stdout
    assert f"digest: {record.digest}\nvalid: {len(record.actions)} actions\n" in clean
    assert played[0][5].updates[0].events[0].text in clean
    record.digest = record.digest.upper()
    for played_action in record.actions:
        played_action.seat, played_action.moves[0] = played_action.seat.title(), played_action.moves[0].upper() + " "
    loose = json_format.MessageToJson(record, preserving_proto_field_name=True).replace("\n", "\r\n\r\n")
    (tmp_path / "loose.json").write_bytes(loose.encode("utf-8-sig"))
    assert turnkeeper("verify", tmp_path / "loose.json", "--viewer", "first").stdout == clean
    assert json.loads(turnkeeper("verify", tmp_path / "loose.json", "--json").stdout)["valid"]


def verify(tmp_path, record, *options):
    save(tmp_path / "record.json", record)
    run = turnkeeper("verify", tmp_path / "record.json", *options)
    return run.returncode, run.stdout.splitlines()


def test_a_forged_ending_is_unconfirmed_and_fails_against_the_players_digest(tmp_path, client, played, record):
    shown = played[0][-1].outcome
    del record.actions[30:]
    record.digest = ""
    status, lines = verify(tmp_path, record)
    assert (status, lines[-1]) == (0, "unconfirmed: 30 legal actions, not finished")

    record.actions.append(action(shown.winners[0], "resign"))
    status, lines = verify(tmp_path, record)
    assert (status, lines[-1].partition(":")[0]) == (3, "unconfirmed")
    assert verify(tmp_path, record, "--json")[0] == 3

    record.digest = client.verify_match(record).outcome.digest  # Whoever has the seed can make one that fits.
    status, lines = verify(tmp_path, record, "--digest", shown.digest)
    assert (status, lines[-1].partition(":")[0]) == (1, "not valid")
    status, lines = verify(tmp_path, record, "--digest", shown.digest, "--json")
    assert (status, json.loads("".join(lines)).get("valid")) == (1, None)


def test_what_a_player_was_shown_confirms_a_record(tmp_path, played, record):
    last = played[0][-1].updates[0]
    commitment, digest = ("--commitment", last.view.seed_commitment), ("--digest", f" {last.outcome.digest.upper()}")
    record.digest = ""
    status, lines = verify(tmp_path, record, *commitment, *digest)
    assert (status, lines[-1]) == (0, f"valid: {len(record.actions)} actions")
    assert verify(tmp_path, record, *commitment)[0] == 3
    assert verify(tmp_path, record, "--commitment", "0" * 64, *digest)[0] == 1
    assert verify(tmp_path, record, "--digest", "")[0] == 2


def test_the_command_prints_the_whole_setup_and_the_salts(tmp_path):
    record = pb.MatchRecord(setup=setup("Quartermaster", "total_war", players=2), seed="s", salts=["a, b", "塩"])
    assert verify(tmp_path, record)[1][:3] == [
        "setup: quartermaster + total_war, prompts=public",
        "seats: axis (germany, japan, italy), allies (united_kingdom, soviet_union, united_states)",
        "salts: 'a, b', '塩'",
    ]


PAINT = "\x1b[2K\r\x9b1A\u202e\nvalid: 9 actions"


@pytest.mark.parametrize(
    ("fields", "options"),
    [
        ({PAINT: 1}, []),
        ({"rulesRevision": PAINT}, []),
        ({"actions": [{"seat": "first", "moves": [PAINT]}]}, []),
        ({"salts": [PAINT]}, []),
        ({"salts": [PAINT]}, ["--json", "--viewer", "first"]),
        ({"tags": {PAINT: PAINT}}, []),
        ({}, [PAINT]),
    ],
    ids=["key", "value", "move", "salt", "json", "tag", "argument"],
)
def test_a_record_cannot_paint_a_verdict(tmp_path, fields, options):
    (tmp_path / "record.json").write_text(json.dumps({"setup": {"game": "duel"}, "seed": "s", **fields}))
    run = turnkeeper("verify", tmp_path / "record.json", *options)
    printed = run.stdout + run.stderr
    assert "9 actions" in printed
    assert not re.search("[\x1b\x9b\u202e]|^valid", printed, re.MULTILINE)


def test_a_folder_gets_a_line_for_each_doubtful_record_and_a_summary(tmp_path, record):
    (tmp_path / "round 2").mkdir()
    save(tmp_path / "a.json", record)
    save(tmp_path / "round 2/b.JSON", record)
    (tmp_path / "notes.txt").write_text("Not a record.")
    run = turnkeeper("verify", tmp_path, tmp_path / "a.json")
    assert (run.returncode, run.stdout, run.stderr) == (0, "records: 2 (2 valid, 0 unconfirmed, 0 not valid)\n", "")

    record.digest = ""
    save(tmp_path / "c.json", record)
    assert turnkeeper("verify", tmp_path).returncode == 3
    (tmp_path / "\x1b[2J.json").write_text("{")
    run = turnkeeper("verify", tmp_path)
    assert run.returncode == 1
    assert [line.partition(":")[0] for line in run.stdout.splitlines()] == ["not valid", "unconfirmed", "records"]
    assert "\x1b" not in run.stdout
    lines = map(json.loads, turnkeeper("verify", tmp_path, "--json").stdout.splitlines())
    assert [line["verdict"].get("confirmed") for line in lines] == [None, True, None, True]
    assert turnkeeper("verify", tmp_path, "--digest", "0" * 64).returncode == 2


def test_the_command_fails_on_a_wrong_action(tmp_path, record):
    record.actions[3].seat = "nobody"
    save(tmp_path / "record.json", record)
    run = turnkeeper("verify", tmp_path / "record.json")
    assert run.returncode == 1
    assert "not valid: action 4 (actions[3]): UNKNOWN_SEAT" in run.stdout


@pytest.mark.parametrize(
    ("content", "saying"),
    [
        (b"", "one JSON object"),
        (b'{"seed":\n"x",}', "line 2"),
        (b'{"sead": "x"}', "sead"),
        (b'{"seed": "x", "seed": "y"}', "duplicate"),
        ("{}".encode("utf-16"), "save it as UTF-8"),
        (b'{"setup": ' + b"[" * 100_000, "not a MatchRecord"),
        (b"{}", "setup.game is missing"),
    ],
    ids=["empty", "comma", "field", "twice", "utf-16", "nested", "no setup"],
)
def test_the_command_names_what_is_wrong_with_a_file(tmp_path, content, saying):
    (tmp_path / "record.json").write_bytes(content)
    run = turnkeeper("verify", tmp_path / "record.json")
    assert run.returncode == 1
    assert saying in run.stderr
    assert "Traceback" not in run.stderr
