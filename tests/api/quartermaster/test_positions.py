"""Positions written by hand, and hostile ones. Exports of whole games are in tests/api/test_positions.py."""

import random
import re
from functools import cache
from pathlib import Path

import pytest
from google.protobuf import json_format
from hypothesis import given
from hypothesis import strategies as st

from tests.api.quartermaster.scene import Scene, position
from tests.fuzz.mutate import mutate, words_in
from tests.support.play import VARIANTS, decisions, packed, random_move
from tests.support.replies import reply_bytes
from turnkeeper.api.positions import export_position, import_position, sample_positions
from turnkeeper.engine.errors import BadPosition
from turnkeeper.engine.languages import LANGUAGES
from turnkeeper.engine.setups import make_setup
from turnkeeper.games.quartermaster.components.cards import CARD_IDS, card_of
from turnkeeper.games.quartermaster.components.countries import COUNTRY_IDS
from turnkeeper.games.quartermaster.components.spaces import SPACE_IDS
from turnkeeper.games.quartermaster.expansions.variants import variant_of
from turnkeeper.games.quartermaster.game import GAME
from turnkeeper.games.quartermaster.model.frames import FRAME_IDS
from turnkeeper.games.quartermaster.model.moments import MOMENT_IDS
from turnkeeper.games.quartermaster.model.packing import details_of
from turnkeeper.games.quartermaster.texts.wording import WORDINGS
from turnkeeper.v1 import referee_pb2 as pb

MANUAL = Path(__file__).parents[3] / "docs/quartermaster.md"


def test_the_position_in_the_manual_plays_as_it_says():
    text = re.search(r"```json\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    match = import_position(json_format.Parse(text, pb.Position()))
    match.act("axis", ["play:germany.land_battle", "battle:ukraine:soviet_union"])
    assert [match.state.move_id(move) for move in match.state.moves(1)] == ["use:soviet_union.stalingrad", "pass"]


def test_what_is_left_out_is_dealt_from_the_seed():
    def germany(seed):
        listed = {"hand": ["blitzkrieg"], "hand_count": 3, "deck": ["plunder"], "deck_count": 10}
        return Scene(seed=seed, germany=listed).holdings("germany")

    one = germany("one")
    assert (len(one.hand), len(one.deck), len(one.face_down_discards)) == (3, 10, 28)
    assert ("germany.blitzkrieg" in one.hand, one.deck[0], one.armies) == (True, "germany.plunder", ["germany"])
    assert one == germany("one") != germany("two")


def test_the_defaults_are_a_full_hand_and_a_starting_army_that_yields_to_an_enemy():
    scene = Scene(
        total_war=True, germany={"armies": ["western_europe"]}, italy={"wiped_out": True}, japan={"face_down_count": 3}
    )
    assert [country.hand_count for country in scene.view().countries[:6]] == [7] * 6
    assert {"france", "italy"}.isdisjoint(piece.country for piece in scene.view().pieces)
    assert (scene.holdings("china").armies, len(scene.holdings("japan").face_down)) == (["china"], 3)


def test_ids_may_be_written_as_people_write_them():
    clean = position(
        active_country="soviet_union",
        step="play",
        germany={"armies": ["north_africa"], "hand": ["germany.v_weapons", "land_battle"]},
    )
    typed = position(
        active_country=" Soviet Union",
        step="PLAY\r\n",
        countries=[
            {"id": "Germany ", "armies": ["North  Africa", ""], "hand": ["Land Battle", " ", "Germany . V-Weapons"]}
        ],
    )
    assert packed(import_position(typed).state) == packed(import_position(clean).state)


def test_broad_front_knows_its_spaces_in_a_turn_that_is_under_way():
    scene = Scene(
        step="play",
        germany={"armies": ["germany"], "hand": ["broad_front"]},
        soviet_union={"armies": ["eastern_europe"]},
    )
    assert list(scene.do("play:germany.broad_front").moves) == ["battle:eastern_europe:soviet_union", "done"]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"round": 21}, "round: 21 is above 20"),
        ({"step": "air"}, "step: the Air step is only in Total War"),
        ({"step": "over"}, "step: a lead of 0 does not end"),
        ({"active_country": "france"}, "active_country: 'france' is not known"),
        ({"axis_points": {"cards": -1}}, "axis_points.cards: -1 is below 0"),
        ({"allies_points": {"empty_deck": 1}}, "allies_points.empty_deck: 1 is above 0"),
        ({"france": {}}, "countries[0].id: france is only in Total War"),
        ({"countries": [{"id": "japan"}, {"id": "Japan"}]}, "countries[1].id: japan is listed twice"),
        ({"japan": {"armies": ["chnia"]}}, "countries[japan].armies: 'chnia' is not known here; did you mean china?"),
        ({"japan": {"armies": ["north_sea"]}}, "countries[japan].armies: north_sea is not a land space"),
        ({"japan": {"navies": ["north_sea"] * 2}}, "countries[japan].navies: north_sea is listed twice"),
        ({"japan": {"armies": ["japan"], "wiped_out": True}}, "countries[japan].wiped_out"),
        ({"soviet_union": {"navies": ["black_sea", "north_sea"]}}, "countries[soviet_union].navies"),
        ({"japan": {"armies": ["india"]}, "united_kingdom": {"armies": ["india"]}}, "countries: enemies share india"),
        ({"total_war": True, "japan": {"air_forces": ["india"]}}, "countries[japan].air_forces"),
        ({"total_war": True, "china": {"hand_count": 0}}, "countries[china].hand_count: china has no cards"),
        ({"japan": {"hand": ["italy.plunder"]}}, "countries[japan].hand: italy.plunder is a card of another"),
        ({"japan": {"hand": ["truk"], "deck": ["truk"]}}, "countries[japan].deck: japan.truk is listed too often"),
        ({"japan": {"hand": ["thailand"]}}, "countries[japan].hand: japan.thailand is not in the game without"),
        ({"japan": {"statuses": ["hokushin_ron"]}}, "countries[japan].statuses: japan.hokushin_ron is not in the"),
        (
            {"total_war": True, "united_states": {"hand": ["free_french_allies"]}},
            "countries[united_states].hand: united_states.free_french_allies is not in the game with total_war; "
            "united_kingdom.free_french_allies_tw takes its place",
        ),
        (
            {"japan": {"statuses": ["forward_bases"], "hand": ["forward_bases"]}},
            "countries[japan].hand: japan.forward_bases is listed too often",
        ),
        ({"japan": {"known_discards": ["truk"]}}, "countries[japan].known_discards: is not among"),
        (
            {"japan": {"face_down_discards": ["truk"], "discarded_types": ["response"] * 2}},
            "countries[japan].discarded_types: is not among",
        ),
        (
            {"japan": {"face_down_discards": ["truk"], "known_discards": ["truk"], "discarded_types": ["response"]}},
            "countries[japan].discarded_types: is not among",
        ),
        ({"japan": {"hand": ["air_power"]}}, "countries[japan].hand: japan.air_power is not in the game without"),
        ({"japan": {"statuses": ["truk"]}}, "countries[japan].statuses: only Status cards"),
        ({"japan": {"statuses": ["build_army"]}}, "countries[japan].statuses: only Status cards"),
        ({"japan": {"face_down": ["forward_bases"]}}, "countries[japan].face_down"),
        ({"japan": {"hand": ["truk"], "hand_count": 0}}, "countries[japan].hand_count: is 0, but 1 are listed"),
        ({"japan": {"deck_count": 35}}, "countries[japan].deck_count: is 35, but only 34"),
        ({"germany": {"face_down_count": 1}}, "countries[germany].face_down_count: is 1, but only 0"),
        ({"japan": {"hand": ["truk"], "shown_in_hand": ["kamikaze"]}}, "countries[japan].shown_in_hand"),
        ({"japan": {"known_top": 1, "shown_top": 1}}, "countries[japan].shown_top"),
        ({"japan": {"deck": ["truk"] * 10_000}}, "countries[japan].deck: 10000 entries"),
        ({"pending": [{"kind": "nap"}]}, "pending[0].kind"),
        ({"pending": [{"kind": "effect", "country": "germany"}]}, "pending[0].card"),
        ({"pending": [{"kind": "removal", "country": "italy", "topic": "battle", "marks": 2**63}]}, "pending[0].marks"),
    ],
)
def test_an_impossible_position_is_refused_naming_the_field(fields, message):
    with pytest.raises(BadPosition, match=f"^quartermaster\\.{re.escape(message)}"):
        import_position(position(**fields))


@cache
def exports():
    """Positions from whole games: a few for each sequence of frames that they pass through."""
    found = {}
    for name, setup in VARIANTS.items():
        for seed in range(3 if name.startswith("quartermaster") else 0):
            for match, _, _ in decisions(setup, seed):
                shape = name, *[(frame.kind, details_of(frame)[1], frame.card % 8) for frame in match.state.stack]
                if shape not in found:
                    found[shape] = export_position(match)
    return list(found.values())


def tamper(table, rng):
    """Mostly the frames, with words that are likely to be accepted."""
    words = sorted(words_in(table)) + rng.choice([FRAME_IDS, MOMENT_IDS, COUNTRY_IDS, SPACE_IDS, CARD_IDS])
    how = rng.random()
    if how < 0.2:
        frames = [*table.pending[: rng.randrange(5)], *rng.choice(exports()).quartermaster.pending[rng.randrange(3) :]]
        del table.pending[:]
        table.pending.extend(frames)
    elif how < 0.7 and table.pending:
        frame = rng.choice(table.pending)
        kinds = {
            "kind": FRAME_IDS,
            "card": CARD_IDS,
            "country": COUNTRY_IDS,
            "subject": COUNTRY_IDS,
            "space": SPACE_IDS,
            "topic": MOMENT_IDS,
        }
        field = rng.choice([*kinds, "stage", "count", "flags", "marks"])
        number = rng.getrandbits(rng.choice([1, 2, 3, 5, 7, 53 if field == "marks" else 2]))
        setattr(frame, field, rng.choice([*kinds[field], ""]) if field in kinds else number)
    else:
        mutate(table, rng, words)


@given(st.integers(0, 2**64))
def test_a_tampered_position_is_refused_or_plays_on_soundly(seed):
    rng = random.Random(seed)
    hostile = pb.Position()
    hostile.CopyFrom(rng.choice(exports()))
    for _ in range(rng.choice([1, 1, 2, 3])):
        tamper(hostile.quartermaster, rng)
    try:
        match = import_position(hostile)
    except BadPosition as refusal:
        assert re.match(r"quartermaster\.[\w.\[\]]+: ", str(refusal))  # noqa: PT017
        return
    for sample in sample_positions(match, rng.randrange(7), 1, "fuzz"):
        import_position(sample)
    for _ in range(20):
        reply_bytes(match, language=rng.choice(["en", "ja"]))
        if not match.deciders():
            break
        seat, move = random_move(match.state, rng)
        match.act(match.setup.seats[seat].id, [match.state.move_id(move)])
        match.state.check()


def test_printed_names_are_accepted_in_any_language():
    britain = {"id": "the United Kingdom", "navies": ["北海"], "statuses": ["Hobart’s Funnies", "Free France"]}
    germany = {"id": "ドイツ", "hand": ["12.8cm Flakzwilling 40", "Fallschirmjäger", "Plunder"]}
    written = position(total_war=True, active_country="The Soviet Union", step="Play step")
    for holdings in (britain, germany):
        written.quartermaster.countries.add(**holdings)
    read = export_position(import_position(written)).quartermaster
    assert (read.active_country, read.step, read.countries[1].navies) == ("soviet_union", "play", ["north_sea"])
    assert read.countries[1].statuses == ["united_kingdom.hobarts_funnies", "united_kingdom.free_france_tw"]
    assert read.countries[0].hand == ["germany.plunder", "germany.flakzwilling_40", "germany.fallschirmjager"]


@pytest.mark.parametrize("total_war", [False, True])
@pytest.mark.parametrize("language", range(len(LANGUAGES)))
def test_every_printed_name_means_its_own_card(total_war, language):
    decks = variant_of(make_setup(GAME, ["total_war"] * total_war)).decks
    cards = {COUNTRY_IDS[country]: [card_of(country, slot) for slot in deck] for country, deck in enumerate(decks)}
    named = {
        country: {"deck": [WORDINGS[language].card_name(card) for card in deck]} for country, deck in cards.items()
    }
    read = export_position(import_position(position(total_war=total_war, step="over", round=20, **named))).quartermaster
    assert [holdings.deck for holdings in read.countries[:6]] == [
        [CARD_IDS[card] for card in deck] for deck in cards.values()
    ]


PLAYING = {"kind": "play_step", "topic": "start_of_play_step", "country": "japan"}


@pytest.mark.parametrize(
    ("fields", "path"),
    [
        ({"pending": [PLAYING], "active_country": "japan"}, "step"),
        ({"pending": [PLAYING], "step": "play"}, "active_country"),
        ({"pending": [{**PLAYING, "kind": ""}]}, "pending[0].kind"),
        ({"pending": [{**PLAYING, "topic": ""}]}, "pending[0].topic"),
        ({"pending": [{**PLAYING, "country": ""}]}, "pending[0].country"),
        ({"japan": {"id": ""}}, "countries[0].id"),
    ],
)
def test_a_missing_field_is_named_as_the_cause(fields, path):
    with pytest.raises(BadPosition) as refusal:
        import_position(position(**fields))
    assert str(refusal.value).startswith(f"quartermaster.{path}: is missing")
