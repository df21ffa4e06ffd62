"""Components that are appended to a copy of the source renumber nothing, and can be played."""

import base64
import gzip
import json
from hashlib import sha256

from google.protobuf import json_format

from tests.stored.matches import FILES, check_game, check_numbers_were_only_appended
from tests.support.duel import play, view, written
from tests.support.play import decisions, packed
from tests.support.replies import TEST_RING, reloaded, reply_bytes, step_of
from tests.support.source_copy import SourceCopy
from turnkeeper.api.duel.codec import CODEC
from turnkeeper.api.positions import export_position, import_position
from turnkeeper.api.records import play_action
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.features import Features
from turnkeeper.engine.setups import make_setup
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.game import GAME
from turnkeeper.games.duel.model import moves
from turnkeeper.games.duel.model.causes import CAUSES
from turnkeeper.v1 import referee_pb2 as pb

RELEASED_MOVES = 3908
RELEASED_IDS = "73f70b285c8308e9"  # A hash of their ids, in the order of their numbers.

# For each table of names: the file of the components, and the line that follows their list.
TABLES = {
    "card": ("cards.py", "CARD_IDS: Final"),
    "wonder": ("wonders.py", "WONDER_IDS: Final"),
    "progress_token": ("progress.py", "PROGRESS_IDS: Final"),
    "conspiracy": ("agora.py", "CONSPIRACY_IDS: Final"),
    "decree": ("agora.py", "DECREE_IDS: Final"),
    "divinity": ("pantheon.py", "DIVINITY_IDS: Final"),
}
A_WONDER_AND_A_CARD = [
    ("wonder", "labyrinth", 'WonderSpec("labyrinth", 2 * STONE + GLASS, points=5, coins=2'),
    ("card", "library_annex", 'CardSpec("library_annex", 2, BLUE, WOOD + PAPYRUS, points=4'),
]
ONE_OF_EVERYTHING = [
    *A_WONDER_AND_A_CARD,
    ("wonder", "tower", 'WonderSpec("tower", 4 * (WOOD + CLAY + STONE + GLASS + PAPYRUS), points=20'),
    ("card", "grove", 'CardSpec("grove", 1, BROWN, produces=WOOD'),
    ("card", "kiln", 'CardSpec("kiln", 3, GREY, produces=GLASS'),
    ("card", "garden", 'CardSpec("garden", 1, GREEN, symbol="sundial"'),
    ("card", "bazaar", 'CardSpec("bazaar", 2, YELLOW, coins=3, shields=1'),
    ("card", "fort", 'CardSpec("fort", 3, RED, shields=2'),
    ("card", "poets_guild", 'CardSpec("poets_guild", 3, PURPLE, points=5, back=GUILD_BACK'),
    ("card", "spy", 'CardSpec("spy", 0, BLACK, effects=(Effect(kinds.CONSPIRATOR),), copies=2, back=SENATOR_BACK'),
    # Enough for the causes to outgrow a byte.
    *[("card", f"villa_{n}", f'CardSpec("villa_{n}", {n % 3 + 1}, BLUE, points=1') for n in range(30)],
    ("progress_token", "poetry", 'ProgressSpec("poetry", points=2'),
    ("progress_token", "music", 'ProgressSpec("music", coins=2'),
    ("conspiracy", "riot", 'ConspiracySpec("riot", Effect(kinds.DESTROY_CARD, colour=BLUE)'),
    ("decree", "more_red_income", 'DecreeSpec("more_red_income", income_from=RED'),
    ("divinity", "marduk", 'DivinitySpec("marduk", "mesopotamian", Effect(kinds.STEAL_CARD), reserve=9'),
]


def with_components(folder, components, in_new_expansion):
    copy = SourceCopy(folder)
    if in_new_expansion:
        copy.replace("games/duel/components/numbers.py", '"agora", "pantheon")', '"agora", "pantheon", "promo")')
    append(copy, components, ", expansion=0b100" if in_new_expansion else "")
    return copy


def append(copy, components, more_fields=""):
    for table, component_id, row in components:
        file, next_line = TABLES[table]
        copy.replace(f"games/duel/components/{file}", f"]\n{next_line}", f"    {row}{more_fields}),\n]\n{next_line}")
        for code in ("en", "ja"):
            name = f'{component_id} = "{component_id.title()}"\n'
            copy.replace(f"games/duel/texts/names.{code}.toml", f"[{table}]\n", f"[{table}]\n{name}")


def move_ids():
    return [moves.id_of(move, NONE) for move in range(moves.MOVE_COUNT)]


def check_moves():
    ids = move_ids()
    assert sha256(" ".join(ids[:RELEASED_MOVES]).encode()).hexdigest()[:16] == RELEASED_IDS
    assert len(set(ids)) == len(ids)


def play_the_new_wonder(expansions):
    city = {"wonders": ["labyrinth"]}
    match = written(expansions, age=2, cities=[city], structure=[{"slot": 0, "card": "library_annex"}, {"slot": 1}])
    offered = {move.id: move for move in step_of(match, "first").updates[0].decision.moves}
    assert offered["wonder:labyrinth:library_annex@0"].number >= RELEASED_MOVES
    assert offered["wonder:labyrinth:library_annex@0"].label == "Build Labyrinth with Library_Annex for 6 coins"
    city = view(reloaded(play(match, "wonder:labyrinth:library_annex"))).cities[0]
    assert (city.coins, city.score.wonders, city.wonders[0].card) == (3, 5, "library_annex")


def in_a_new_expansion():
    check_moves()
    check_game("duel")
    play_the_new_wonder("promo")


def in_the_base_game():
    check_moves()
    check_numbers_were_only_appended()
    for file in [file for file in FILES if file.name.startswith("duel")]:
        for stored in json.loads(gzip.decompress(file.read_bytes())):
            record = json_format.ParseDict(stored["record"], pb.MatchRecord())
            for number, state in stored["states"].items():
                match = reloaded(TEST_RING.open(base64.b64decode(state)))
                for action in record.actions[int(number) :]:
                    play_action(match, action)
                assert match.digest() == record.digest
                assert step_of(match).outcome == json_format.ParseDict(stored["outcome"], pb.Outcome())
    play_the_new_wonder("")


def with_everything():
    check_moves()
    check_numbers_were_only_appended()
    assert max(CAUSES) > 255
    seen = b""
    for expansions, seeds in [(["promo"], 1), (["agora", "promo"], 1), (["agora", "pantheon", "promo"], 5)]:
        setup = make_setup(GAME, expansions)
        CODEC.catalog(setup, 1)
        for match, seat, _ in (each for seed in range(seeds) for each in decisions(setup, seed)):
            state = match.state
            assert packed(reloaded(match).state) == packed(state)
            assert packed(import_position(export_position(match)).state) == packed(state)
            state.sample(seat, chance_from("sample")).check()
            GAME.observe(state, seat, Features())
            GAME.heuristic().lead(state)
            seen += reply_bytes(match)
    unseen = [name for _, name, _ in ONE_OF_EVERYTHING if name.encode() not in seen and not name.startswith("villa")]
    assert not unseen, unseen
    waiting = [{"kind": "progress_board", "cause": "divinity:marduk"}]
    assert reloaded(written("pantheon promo", age=1, frames=waiting)).state.causes() == [max(CAUSES)]
    assert view(written("promo", age=1, cities=[{"wonders": ["tower"]}])).cities[0].wonders[0].prices[0].coins >= 40


def test_the_released_moves_have_their_numbers():
    check_moves()


def test_a_new_expansion_leaves_every_stored_state_and_record_as_it_was(tmp_path):
    with_components(tmp_path, A_WONDER_AND_A_CARD, in_new_expansion=True).call(in_a_new_expansion)


def test_stored_states_play_on_even_if_the_base_game_grows(tmp_path):
    with_components(tmp_path, A_WONDER_AND_A_CARD, in_new_expansion=False).call(in_the_base_game)


def test_one_more_of_every_component_can_be_played_packed_sampled_and_exported(tmp_path):
    with_components(tmp_path, ONE_OF_EVERYTHING, in_new_expansion=True).call(with_everything)


def test_a_third_generation_keeps_the_numbers_of_the_second(tmp_path):
    def numbers():
        script = "from tests.games.duel.test_new_content import *; print(json.dumps([move_ids(), [*CAUSES.items()]]))"
        return json.loads(copy.run("-c", script).stdout)

    copy = with_components(tmp_path, A_WONDER_AND_A_CARD, in_new_expansion=False)
    second = numbers()
    sizes = 'RELEASED.append(RELEASED[0] | {"cards": 83, "swappable_cards": 27, "wonders": 17})\n'
    copy.replace("games/duel/components/generations.py", "GENERATIONS: Final", f"{sizes}GENERATIONS: Final")
    append(copy, ONE_OF_EVERYTHING[2:6])
    for before, after in zip(second, numbers(), strict=True):
        assert len(after) > len(before)
        assert after[: len(before)] == before
