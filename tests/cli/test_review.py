import csv
import json
import re
import shlex

import pytest

from tests.support.blunders import thrown_away
from tests.support.play import play_through
from tests.support.server import turnkeeper
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import load, save, setup


@pytest.fixture
def run(tmp_path):
    def run(*arguments, status=0, typing=""):
        done = turnkeeper(*arguments, env={"XDG_STATE_HOME": str(tmp_path / "state"), "COLUMNS": "100"}, input=typing)
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done.stdout + done.stderr

    return run


def test_it_names_the_blunder_and_its_commands_show_it_and_play_on_from_it(run, client, tmp_path):
    record, seat, winning = thrown_away(client)
    record.tags[f"player.{seat}"] = "=[red]Ada\x1b[2J"
    save(file := tmp_path / "my match.json", record)
    before, step = file.read_bytes(), len(record.actions) - 1

    shown = run("review", file, "--effort=1", "--top=1", "--csv", tmp_path / "review.csv")
    assert "100% ┤" in shown
    assert r"=[red]Ada\x1b[2J" in shown
    verdict = shown[shown.index(f"A blunder at step {step}, which cost 100%") :]
    look, play_on = (shlex.split(command) for command in re.findall(r": +turnkeeper (.*)", verdict)[:2])
    assert f"After {step} of {step + 1} actions" in run(*look)
    assert "To review it: turnkeeper review" in run(*play_on, typing=f"{winning[0]}\n")
    [new_file] = (tmp_path / "state").rglob("*.json")
    assert client.verify_match(load(new_file, pb.MatchRecord)).outcome.winners == [seat]
    assert file.read_bytes() == before

    rows = list(csv.DictReader((tmp_path / "review.csv").read_text("utf-8-sig").splitlines()))
    [row] = [row for row in rows if (row["section"], row["step"]) == ("mistake", str(step))]
    assert (row["seat"], row["better"] in winning, row["player"][:2]) == (seat, True, "'=")
    assert [float(row["chance"]) for row in rows if row["section"] == "chance" and row["team"] == seat][-1] == 0


def test_an_unfinished_match_of_teams_as_json_and_in_japanese(run, client, tmp_path):
    save(file := tmp_path / "match.json", play_through([client], setup("quartermaster", players=3), actions=2)[1])
    review = json.loads(run("review", file, "--effort=1", "--json"))
    assert (review["teams"], len(review["seats"])) == (["axis", "allies"], 3)
    assert [point["step"] for point in review["chances"]] == [0, 1, 2]
    assert "まだ終わっていません" in run("review", file, "--effort=1", "--language=ja")


def test_bad_files_and_places_are_refused_and_the_record_is_never_replaced(run, client, tmp_path):
    _, record = play_through([client], setup("duel"), actions=3)
    save(file := tmp_path / "record", record)
    assert "is the record" in run("review", file, "--csv", file, status=2)
    assert "never changes" in run("play", "--resume", file, "--at=1", "--save", file, status=2)
    assert "only 3 actions" in run("play", "--resume", file, "--at=4", status=1)
    assert load(file, pb.MatchRecord) == record
    record.actions[1].moves[0] = "take:nothing"
    save(file, record)
    assert "not valid: action 2" in run("review", file, status=1)
    file.write_text("a shopping list")
    assert "is not a MatchRecord" in run("review", file, status=1)
