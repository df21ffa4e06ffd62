import pytest

from tests.support.play import play_through
from tests.support.server import turnkeeper
from turnkeeper import Match
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import action, deciding, load, save, setup


@pytest.fixture
def show(tmp_path):
    def run(record, *options, status=0):
        save(tmp_path / "record.json", record)
        env = {"XDG_STATE_HOME": str(tmp_path / "state"), "COLUMNS": "400"}
        done = turnkeeper("show", tmp_path / "record.json", *options, env=env)
        assert done.returncode == status, done.stderr
        return " ".join((done.stdout + done.stderr).split())

    return run


@pytest.fixture(scope="module")
def duel(client):
    return play_through([client], setup("duel", "agora", "pantheon"))


def test_it_draws_a_seats_decision_and_last_events_and_writes_only_the_export(show, duel, client, tmp_path):
    steps, record = duel
    update = deciding(steps[30])
    shown = show(record, "--at", 30, "--viewer", update.viewer.upper(), "--export", tmp_path / "position.json")
    assert f"After 30 of {len(record.actions)} actions" in shown
    assert update.decision.prompt in shown
    assert update.events[-1].text in shown
    assert load(tmp_path / "position.json", pb.Position) == client.export_position(steps[30].state)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["position.json", "record.json"]
    assert "exists already" in show(record, "--export", tmp_path / "record.json", status=2)


def test_only_the_judge_sees_duels_hidden_cards(show, duel, client):
    steps, record = duel
    catalog, table = client.get_catalog(record.setup).duel, client.export_position(steps[14].state).duel
    names = {each.id: each.name for each in [*catalog.cards, *catalog.conspiracies]}
    hidden = [f"{names[slot.card]}@{slot.slot}" for slot in table.structure if slot.face_down]
    hidden += [names[each] for each in [*table.agora.deck, *table.removed]]
    judge, spectator = (show(record, "--at", 14, "--viewer", viewer) for viewer in ("judge", "spectator"))
    assert [name for name in hidden if name not in judge] == []
    assert [name for name in hidden if name in spectator] == []


def test_a_hidden_discard_is_shown_to_its_seat_and_the_judge_alone(show, client):
    match = Match("quartermaster", seed="show")
    move = next(move for move in match.legal_moves("japan") if "build" not in move and "battle" not in move)
    match.apply(move, "japan")
    told = match.events("japan")[-1].text
    assert told != match.events("italy")[-1].text
    for viewer, sees in {"japan": True, "judge": True, "italy": False}.items():
        shown = show(match.record(), "--viewer", viewer)
        assert (told in shown, move in shown) == (sees, sees)


def test_a_disputed_record_is_drawn_up_to_its_first_wrong_action(show, duel):
    record = pb.MatchRecord.FromString(duel[1].SerializeToString())
    record.tags["event"] = "\x1b[2JCup"
    assert "Won by" in show(record)
    record.actions[20].CopyFrom(action("first", "build:nothing"))
    shown = show(record, "--language", "ja", status=1)
    assert "20 手目" in shown
    assert "not valid: action 21" in shown
    assert r"event: \x1b[2JCup" in shown
    assert "has 20 legal actions" in show(record, "--at", 21, status=2)
    assert "first, second, spectator or judge" in show(record, "--viewer", "axis", status=2)
