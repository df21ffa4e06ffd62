import pytest

from tests.secrecy.no_leak import check_matches
from tests.support.play import SETUPS
from tests.support.source_copy import SourceCopy
from turnkeeper.games.duel.components.kinds import KINDS
from turnkeeper.games.quartermaster.model.questions import QUESTION_IDS

CHECKED = [name for name, setup in SETUPS.items() if len(setup.seats) in (2, 6)]
GAMES = {"duel": 60, "quartermaster": 6}
# The setups that have every kind of decision, with those kinds and enough matches to meet them all.
FULLEST = {
    "duel-agora-pantheon-2": ({kind.id for kind in KINDS if kind.asks}, 60),
    "quartermaster-total_war-public-6": (set(QUESTION_IDS), 30),
}

# The file, its text, the leak that replaces it, and where the property must find it.
PLANTED = {
    "another seat's view": (
        "api/steps.py",
        "write_private_view(out, match.state, viewer,",
        "write_private_view(out, match.state, 0,",
        "the update",
    ),
    "the private form of events": ("api/steps.py", "has(event.witnesses, viewer)", "True", "the step after"),
    "a compressed state": (
        "matches/sealing.py",
        "pack(match), [key.header",
        "__import__('zlib').compress(pack(match)), [key.header",
        "the state's length",
    ),
    "a helpful error": (
        "matches/match.py",
        "seat_ids(self.setup, self.deciders_seen_by(seat))",
        "[str(self.state.moves(self.deciders().bit_length() - 1))]",
        "the answer to",
    ),
}


@pytest.mark.parametrize("name", CHECKED)
def test_nothing_that_a_viewer_gets_depends_on_what_it_cannot_know(name):
    kinds, games = FULLEST.get(name, (set(), GAMES[SETUPS[name].game.id]))
    checked = check_matches(SETUPS[name], range(games), visits=10)
    assert checked["worlds that differ"] > 100
    assert kinds <= checked.keys()


@pytest.mark.parametrize(("file", "text", "leak", "found_in"), PLANTED.values(), ids=PLANTED)
def test_the_property_finds_a_planted_leak(tmp_path, file, text, leak, found_in):
    copy = SourceCopy(tmp_path)
    copy.replace(file, text, leak)
    run = copy.run("-m", "tests.secrecy.no_leak", "1", "quartermaster-total_war-public-6")
    assert f"LEAK in {found_in}" in run.stderr
