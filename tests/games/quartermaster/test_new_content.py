"""New cards renumber nothing and overflow nothing. Each test adds them to a copy of the source."""

import base64
import gzip
import hashlib
import json

from tests.api.quartermaster.scene import Scene
from tests.stored.matches import FILES, check_game, check_numbers_were_only_appended
from tests.support.replies import TEST_RING, reloaded, step_of
from tests.support.source_copy import SourceCopy
from turnkeeper.api.positions import export_position, import_position, sample_positions
from turnkeeper.games.quartermaster.model.moves import MOVE_IDS

GAME = "games/quartermaster"
# Of the ids of the 5,180 moves of release 0.1.0, in the order of their numbers.
FIRST_MOVES = (5180, "7b96be09ae54d0ab")
# Its id comes before those of the German cards that already answer a battle.
GERMAN = 'Status("germany.armoured_trains", trigger=Battles(GERMANY, LAND), effect=Score(3))'
AMERICAN = [f"liberty_ship_{number}" for number in range(20)]
SHIP = 'Status("united_states." + name, trigger=At(START_OF_TURN, UNITED_STATES), effect=Score(1))'
SHIPS = f"*[{SHIP} for name in {AMERICAN}]"
IMPORTS = """
from turnkeeper.games.quartermaster.components.countries import GERMANY, UNITED_STATES
from turnkeeper.games.quartermaster.components.spaces import LAND
from turnkeeper.games.quartermaster.model.moments import START_OF_TURN
from turnkeeper.games.quartermaster.rules.card_types import Status
from turnkeeper.games.quartermaster.rules.steps.effects import Score
from turnkeeper.games.quartermaster.rules.steps.triggers import At, Battles
"""


def copy_with_new_ids(folder):
    copy = SourceCopy(folder)
    ids = ["germany.armoured_trains", *[f"united_states.{name}" for name in AMERICAN]]
    copy.replace(f"{GAME}/components/cards.py", "_LATER_CARDS: Final[list[str]] = [", f"_LATER_CARDS = {ids} + [")
    for card in ids:
        country, name = card.split(".")
        texts = [f'{field}.{language} = "{name}"\n' for field in ("name", "description") for language in ("en", "ja")]
        copy.append(f"{GAME}/texts/cards/{country}.toml", f"\n[{name}]\n{''.join(texts)}")
    return copy


def test_the_moves_of_the_first_release_keep_their_numbers():
    count, checksum = FIRST_MOVES
    assert hashlib.sha256(" ".join(MOVE_IDS[:count]).encode()).hexdigest()[:16] == checksum


def play_the_new_cards(**setup):
    germany = {"armies": ["germany"], "hand": ["land_battle"], "statuses": ["armoured_trains", "blitzkrieg"]}
    scene = Scene(germany=germany, **setup).do("play:germany.land_battle", "battle:balkans")
    assert list(scene.moves) == ["use:germany.blitzkrieg", "use:germany.armoured_trains", "pass"]
    assert scene.moves["use:germany.armoured_trains"].number >= FIRST_MOVES[0]
    scene.do("use:germany.armoured_trains", "use:germany.blitzkrieg")
    assert scene.facts("scored")[0]["points"] == 3

    scene = Scene(
        active_country="united_states", united_states={"statuses": AMERICAN[1:], "hand": AMERICAN[:1]}, **setup
    )
    for name in AMERICAN[1:]:
        scene.match = reloaded(scene.do(f"use:united_states.{name}").match)
    assert [status.spent for status in scene.country("united_states").statuses] == [True] * 19
    assert import_position(export_position(scene.match)).state.scores()[1].total == 19
    assert len(scene.do(f"play:united_states.{AMERICAN[0]}").country("united_states").statuses) == 20
    for sample in sample_positions(scene.match, scene.viewer("germany"), 2, "seed"):
        import_position(sample).setup.game.heuristic().lead(scene.match.state)


def stored_states_play_on():
    test_the_moves_of_the_first_release_keep_their_numbers()
    check_numbers_were_only_appended()
    for file in [file for file in FILES if file.name.startswith("quartermaster")]:
        for stored in json.loads(gzip.decompress(file.read_bytes())):
            for number, state in stored["states"].items():
                match = TEST_RING.open(base64.b64decode(state))
                for action in stored["record"]["actions"][int(number) :]:
                    match.act(action["seat"], action["moves"])
                assert step_of(match).outcome.digest == stored["outcome"]["digest"]
    play_the_new_cards()


def test_stored_states_play_on_after_cards_join_the_decks_of_the_base_game(tmp_path):
    copy = copy_with_new_ids(tmp_path)
    for country, cards in [("germany", GERMAN), ("united_states", SHIPS)]:
        start = "_CARDS: Final[list[CardSpec]] = ["
        copy.replace(f"{GAME}/rules/cards/{country}.py", start, f"{IMPORTS}\n{start}{cards},")
    copy.call(stored_states_play_on)


def stored_states_and_records_play_on():
    test_the_moves_of_the_first_release_keep_their_numbers()
    check_game("quartermaster")
    play_the_new_cards(expansions=["shipyards"])
    play_the_new_cards(expansions=["shipyards"], total_war=True)
    alone = Scene(expansions=["shipyards"], step="opening")
    assert (len(alone.view().countries), alone.country("japan").hand_count) == (6, 10)  # It is not taken for Total War.


def test_stored_records_also_verify_if_the_cards_come_in_an_expansion_of_their_own(tmp_path):
    copy = copy_with_new_ids(tmp_path)
    decks = f"[Deck(GERMANY, copies={{}}, cards=[{GERMAN}]), Deck(UNITED_STATES, copies={{}}, cards=[{SHIPS}])]"
    listed = "EXPANSIONS: Final[list[Expansion]] = [TOTAL_WAR"
    copy.replace(f"{GAME}/expansions/variants.py", listed, f'{IMPORTS}\n{listed}, Expansion("shipyards", {decks})')
    copy.call(stored_states_and_records_play_on)
