import json
import re
import shlex
import signal
import stat
import subprocess
from datetime import date

import pytest

from tests.support.blunders import last_card
from tests.support.play import play_through
from tests.support.server import COMMAND, turnkeeper, wait_until
from turnkeeper import Match
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import action, deciding, load, save

DUEL = ("duel", "--seed", "example")  # The first seat may take the Colossus, Mausoleum, Sphinx or Appian Way.


@pytest.fixture
def file(tmp_path):
    return tmp_path / "my match.json"


@pytest.fixture
def play(server, tmp_path):
    def run(*arguments, typing="", status=0, **env):
        env |= {"XDG_STATE_HOME": str(tmp_path), "COLUMNS": "100"}
        done = turnkeeper("play", *arguments, "--server", server.address, "--bot", "random", env=env, input=typing)
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done.stdout + done.stderr

    return run


def moves_of(file, seat):
    return [move for action in load(file, pb.MatchRecord).actions if action.seat == seat for move in action.moves]


def resuming(output):
    """The arguments of the command that the table printed."""
    return shlex.split(output.rpartition("To go on: turnkeeper play")[2])


@pytest.mark.parametrize(
    ("setup", "won"),
    [
        ("duel", "Won by"),
        ("duel --with agora --with pantheon --seat second --language ja", "の勝利"),
        ("quartermaster --with total_war --players 6 --seat italy --option prompts=quick", "Won by"),
        ("quartermaster --seat spectator --language ja", "の勝利"),
    ],
)
def test_a_whole_match_leaves_a_valid_record(play, client, file, setup, won):
    assert won in play(*setup.split(), "--seed", "whole", "--save", file, typing="1\n" * 2000)
    record = load(file, pb.MatchRecord)
    assert record.digest
    assert client.verify_match(record).valid


@pytest.mark.parametrize(
    "line", ["3", "3)", "draft the Sphinx.", " ３ ", "\ufeff3\r", "take:sphinx", "TAKE  Sphinx", "take : sphinx"]
)
def test_a_move_is_understood_as_people_type_it(play, file, line):
    play(*DUEL, "--save", file, typing=f"\n{line}\n")
    assert moves_of(file, "first") == ["take:sphinx"]


def test_a_move_is_understood_by_its_japanese_label(play, client, file):
    step = client.create_match(pb.Setup(game="duel"), "example", audience=pb.Audience(language="ja")).step
    move = deciding(step).decision.moves[1]
    play(*DUEL, "--language", "ja", "--save", file, typing=f"{move.label}\n")
    assert moves_of(file, "first") == [move.id]


def test_what_is_not_a_move_is_explained_and_plays_nothing(play, file):
    typing = (
        "0\n5\n1 2\nblah\ntake\ntake pyramids\n[/red]:x\nresign\nno\nhelp\nhint\ninfo sphinx\ninfo\nmoves\nquit\n1\n"
    )
    output = play(*DUEL, "--save", file, typing=typing)
    for said in ("from 1 to 4", "nothing was played", "no move or command", "could mean", "'take:pyramids' is not"):
        assert said in output
    for said in ("'[/red]:x' is not", "Chance to win", "info NAME.", "take:appian_way"):
        assert said in output
    assert not load(file, pb.MatchRecord).actions


def test_the_rules_are_listed_and_read_by_id_or_title(play, client):
    goal, draft, *others = client.get_catalog(pb.Setup(game="duel")).guide.topics
    listed, by_id, by_title, whole = (
        " ".join(part.split())
        for part in play(*DUEL, typing=f"rules\nrules {goal.id}\ninfo {draft.title}\nrules all\n").split("help>")[1:5]
    )
    assert all(f"{topic.id} {topic.title}" in listed and topic.paragraphs[0] in whole for topic in others)
    assert (goal.paragraphs[0] in by_id, draft.paragraphs[0] in by_id) == (True, False)
    assert draft.paragraphs[0] in by_title


def test_a_hint_says_why_and_a_level_can_be_the_opponent(tmp_path, file):
    save(file, last_card())
    done = turnkeeper("play", "--position", file, "--bot=Level1", env={"XDG_STATE_HOME": str(tmp_path)}, input="hint\n")
    assert re.search(r"100% +1\) Build Arsenal.*\n +It .*win", done.stdout), done.stdout + done.stderr
    assert "--bot=level1" in resuming(done.stdout)


def test_resigning_ends_the_match(play):
    assert "(resignation)" in play(*DUEL, typing="resign\nyes\n")


def test_an_agreed_draw_ends_the_match(play):
    assert "No winner (agreed draw)" in play(*DUEL, typing="draw\nyes\n")


def test_the_record_says_who_played_and_what_made_each_move(play, file):
    play("quartermaster", "--with=total_war", "--seed=passes", "--save", file, "--tag=event=Cup", typing="1\n" * 40)
    play("--resume", file, "--tag", "player.axis = Ada", typing="1\n")
    record = load(file, pb.MatchRecord)
    assert date.fromisoformat(record.tags.pop("date"))
    assert record.tags == {"event": "Cup", "player.axis": "Ada", "player.allies": "random"}
    assert {(each.seat, each.by) for each in record.actions} == {("axis", ""), ("axis", "orders"), ("allies", "bot")}
    assert sum(not each.by for each in record.actions) == 41


def test_moves_are_taken_back_only_while_that_is_fair(play, file):
    output = play("quartermaster", "--seed", "undo", "--save", file, typing="undo\n1\n2\nundo\nlog\n")
    assert (output.count("No move can be taken back"), output.count("is taken back")) == (1, 1)
    assert len(moves_of(file, "axis")) == 1
    assert output.rpartition("hint, help> \n")[0].rpartition("hint, help> \n")[2].count("discards") == 1

    file.unlink()
    output = play(*DUEL, "--save", file, typing="1\nundo\n")  # The bot's picks turn up the next four wonders.
    assert "No move can be taken back" in output
    assert len(moves_of(file, "first")) == 1


def test_undoing_the_other_persons_move_covers_the_table_for_them(play, file):
    typing = "show\ntake sphinx\nshow\nundo\nshow\ntake colossus\n"
    output = play(*DUEL, "--seat", "first", "--seat", "second", "--save", file, typing=typing)
    assert re.findall(r"Pass the keyboard to (\w+)", output) == ["First", "Second"] * 2
    assert moves_of(file, "first") == ["take:colossus"]


def test_resuming_gives_the_match_that_was_never_left(play, file, tmp_path):
    play(*DUEL, "--seat", "second", "--save", file, typing="1\n" * 12)
    output = play(*DUEL, "--seat", "second", typing="1\n" * 7)
    play(*resuming(output), typing="1\n" * 5)
    (kept,) = tmp_path.glob("turnkeeper/matches/*.json")
    assert len(moves_of(kept, "second")) == 12
    assert load(kept, pb.MatchRecord).actions == load(file, pb.MatchRecord).actions


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_nothing_is_lost_when_the_process_is_stopped(file, tmp_path, monkeypatch, server, ending):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    command = [*COMMAND, "play", *DUEL, "--bot", "random", "--save", file, "--server", server.address]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as table:
        print("take sphinx", file=table.stdin, flush=True)
        next(line for line in table.stdout if line.startswith("•"))
        table.send_signal(ending)
        assert table.wait(60) == (0 if ending == signal.SIGINT else -ending)
    assert moves_of(file, "first") == ["take:sphinx"]


def test_it_needs_no_server(file, tmp_path):
    done = turnkeeper("play", *DUEL, "--bot=greedy", "--save", file, env={"XDG_STATE_HOME": str(tmp_path)}, input="1\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert len(moves_of(file, "second")) == 3
    assert list(tmp_path.iterdir()) == [file]


def test_lone_passes_are_made_for_one_person_but_not_for_two(play, file):
    arguments = ("quartermaster", "--with", "total_war", "--seed", "passes", "--save", file)
    play(*arguments, typing="1\n" * 40)
    assert len(moves_of(file, "axis")) > 40
    file.unlink()
    output = play(*arguments, "--seat", "axis", "--seat", "allies", typing="show\n1\n" * 60)
    assert len(moves_of(file, "axis") + moves_of(file, "allies")) <= output.count("hint, help> ")
    assert "1-1, hint, help> " in output
    assert "Pass the keyboard to" in output


def test_on_a_shared_keyboard_only_the_word_show_uncovers_a_table(play, file):
    shared = ("quartermaster", "--seed", "cover", "--seat", "axis", "--seat", "allies")
    output = play(*shared, "--save", file, typing="\n\n1\nboard\nlog\nquit\nshow\n")
    assert output.count("Pass the keyboard to Axis") == 6
    assert "Hand" not in output
    assert not load(file, pb.MatchRecord).actions

    output = play(*shared, typing="Show\n" + "1\n\n" * 20, FORCE_COLOR="1", TERM="xterm")
    *_, axis, covered, leaving = output.split("\x1b[3J")  # It erases what could be scrolled back to.
    assert "hint, help>" in axis
    assert "Pass the keyboard to Allies" in covered
    assert "hint, help>" not in covered + leaving


def test_it_shows_no_card_that_the_seat_cannot_see(play, client):
    output = " ".join(play("quartermaster", "--players", "6", "--seed", "secrets").split())
    names = {card.id: card.name for card in client.get_catalog(pb.Setup(game="quartermaster")).quartermaster.cards}
    match = Match("quartermaster", seed="secrets")
    own, *others = ({names[move.partition(":")[2]] for move in match.legal_moves(seat)} for seat in match.seats)
    common = {name for card, name in names.items() if card.startswith("germany.")}
    assert all(name in output for name in own)
    assert [name for hand in others for name in hand - common if name in output] == []


def test_a_position_is_played_and_saved_as_a_position(play, file):
    text = json.dumps({"quartermaster": {"round": 19}})
    file.write_text(text)
    output = play("--position", file, "--with", "total_war", typing="1\n")
    assert "Round 19 of 20" in output
    assert file.read_text() == text
    assert "Round 19 of 20" in play(*resuming(output))
    saved = load(resuming(output)[1], pb.Position)
    assert (saved.setup.expansions, sum(saved.moves_made) > 0) == (["total_war"], True)


def test_only_its_owner_can_read_a_saved_match(play, file, tmp_path):
    play(*DUEL, "--save", file)
    play(*DUEL, typing=f"save {tmp_path / 'other.json'}\n")
    files = [*tmp_path.rglob("*.json")]
    assert [stat.S_IMODE(each.stat().st_mode) for each in files] == [0o600] * 3


@pytest.fixture
def disputed(client, file):
    """The text of a record that stops one move before the end, with the second seat to make that move."""
    for seed in "abcdefgh":
        record = play_through([client], pb.Setup(game="duel"), seed=seed)[1]
        if record.actions.pop().seat == "second":
            record.digest = ""
            save(file, record)
            return file.read_text()
    pytest.fail("the first seat ended every match")


@pytest.mark.parametrize("seat", ["spectator", "first"])
def test_bots_alone_never_change_a_record(play, file, tmp_path, disputed, seat):
    assert "Won by" in play("--resume", file, "--seat", seat)
    assert [each.read_text() for each in tmp_path.rglob("*.json")] == [disputed]


def test_watching_writes_only_a_new_file_that_was_asked_for(play, file, tmp_path, disputed):
    play(*DUEL, "--seat", "spectator")
    assert "watching never changes" in play("--resume", file, "--save", file, "--seat", "spectator", status=2)
    assert "is not changed" in play("--resume", file, "--save", tmp_path / "new.json", "--seat", "spectator")
    assert sorted(tmp_path.rglob("*.json")) == [file, tmp_path / "new.json"]
    assert file.read_text() == disputed


@pytest.mark.parametrize("has_state_folder", [True, False])
def test_a_failed_save_is_an_error_and_the_stale_file_is_not_offered(server, tmp_path, monkeypatch, has_state_folder):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    if not has_state_folder:
        (tmp_path / "state").touch()
    file = tmp_path / "match.json"
    command = [*COMMAND, "play", *DUEL, "--bot", "random", "--save", file, "--server", server.address]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as table:
        wait_until(file.exists)
        file.unlink()
        file.mkdir()  # Nothing can replace it, whoever runs the test.
        output, error = table.communicate("take sphinx\n", 60)
    assert table.returncode == 1
    assert f"could not be saved to {file}" in error
    if has_state_folder:
        assert moves_of(resuming(output)[1], "first") == ["take:sphinx"]
    else:
        assert "To go on" not in output


def test_an_abort_names_no_seat_and_stored_ones_that_do_still_open(play, client, file):
    assert "(called off)" in play(*DUEL, "--save", file, typing="1\nabort\nyes\n")
    record = load(file, pb.MatchRecord)
    assert record.actions[-1] == action("", "abort")
    record.actions[0].decision_id = "first.1"
    record.actions[-1].CopyFrom(action("first", " Abort"))
    save(file, record)
    assert "(called off)" in play("--resume", file)


def test_a_files_name_and_a_typed_line_stay_text(play, tmp_path):
    name = tmp_path / "\x1b[2J\x9b\u202e.json"
    output = play(*DUEL, "--save", name, typing=f"take:\x1b[2J\nsave {tmp_path}/\x1b[2J/x\n")
    output += play(*DUEL, "--save", name, status=2)
    assert not re.search("[\x1b\x9b\u202e]", output)
    assert f"Saved to {tmp_path}/\\x1b[2J" in output


def test_no_file_is_overwritten(play, file):
    file.write_text("mine")
    assert "exists already" in play(*DUEL, "--save", file, status=2)
    assert "exists already" in play(*DUEL, typing=f"save {file}\n")
    assert "is not a MatchRecord" in play("--resume", file, status=1)
    assert file.read_text() == "mine"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("", "name a game"),
        ("chess", "there is no game"),
        ("duel --seat axis", "this match has first, second"),
        ("quartermaster --option quick", "'quick' is not NAME=VALUE"),
        ("quartermaster --option prompts=quick --option Prompts=public", "two values"),
    ],
)
def test_a_wrong_command_line_names_the_cause(server, arguments, said):
    done = turnkeeper("play", *arguments.split(), "--server", server.address, input="")
    assert done.returncode
    assert said in done.stderr
