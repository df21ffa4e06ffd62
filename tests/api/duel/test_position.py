"""Positions as people write them, and as hostile input."""

import random
import re
from functools import cache
from pathlib import Path

import pytest
from google.protobuf import json_format
from hypothesis import given
from hypothesis import strategies as st

from tests.support.duel import DUELS, move_ids, play, truth, update, view, written
from tests.support.play import decisions, packed, random_move
from tests.support.replies import TEST_RING, reloaded, step_of
from turnkeeper.api.duel.reading import find
from turnkeeper.api.positions import export_position, import_position
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.errors import BadPosition, TooLarge
from turnkeeper.games.duel.components.agora import CONSPIRACY_IDS, DECREE_IDS
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.kinds import KINDS
from turnkeeper.games.duel.components.pantheon import DIVINITY_IDS
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.wonders import WONDER_IDS
from turnkeeper.games.duel.model.causes import CAUSES
from turnkeeper.games.duel.texts.wording import WORDINGS
from turnkeeper.v1 import duel_pb2
from turnkeeper.v1 import referee_pb2 as pb

GUILDS = ["merchants_guild", "builders_guild", "scientists_guild", "tacticians_guild"]


def assert_imports_again(match):
    assert packed(import_position(export_position(match)).state) == packed(match.state)


def assert_names_a_field(refusal):
    message = duel_pb2.DuelPosition.DESCRIPTOR
    for name in re.match(r"duel\.([\w.\[\]]+): ", str(refusal))[1].split("."):
        message = message.fields_by_name[name.partition("[")[0]].message_type


def test_the_position_in_the_docs_wins_as_it_says():
    page = (Path(__file__).parents[3] / "docs/duel.md").read_text(encoding="utf-8")
    match = import_position(json_format.Parse(re.search("```json\n(.*?)```", page, re.S)[1], pb.Position()))
    assert repr(play(match, "trigger:coup", "build:walls").outcome()) == "Outcome(0, 'military')"


@pytest.mark.parametrize("age", range(4))
@pytest.mark.parametrize("setup", DUELS.values(), ids=DUELS)
def test_an_age_alone_is_dealt_in_full(setup, age):
    table = view(written(" ".join(setup.expansions), age=age))
    size = 0 if not age and not setup.expansions else 20 if "agora" not in setup.expansions else 23 if age == 3 else 25
    assert (len(table.structure), len(table.progress_tokens)) == (size, 5)
    assert [len(table.draft), *[len(city.wonders) for city in table.cities]] == ([0, 4, 4] if age else [4, 0, 0])
    if "pantheon" in setup.expansions:
        assert len(table.pantheon.spaces) == (6 if age > 1 else 0)
        assert sum(bool(slot.token) for slot in table.structure) == [5, 5, 3, 0][age]


def test_cards_that_are_named_or_tucked_shorten_a_structure_that_is_left_out():
    cities = [{"cards": ["altar", "conspirator"], "built_wonders": [{"wonder": "sphinx"}]}]
    match = written("agora", age=1, cities=cities, agora={"cities": [{"conspiracies": [{"prepared": True}]}]})
    assert [slot.slot for slot in truth(match).structure] == list(range(21))
    assert not truth(match).discard_pile


def test_ids_are_read_as_people_type_them():
    def dealt(turn, card, cause):
        frames = [{"kind": "build_discarded", "cause": cause}]
        return packed(written(age=2, turn=turn, cities=[{"cards": [card]}], frames=frames).state)

    assert dealt(" Second", "Glass-Blower ", "Wonder : Mausoleum") == dealt(
        "second", "glass_blower", "wonder:mausoleum"
    )


def test_a_frame_with_no_option_is_skipped():
    match = written(age=1, frames=[{"kind": "steal_card"}])
    assert (view(match).turn, move_ids(match)[0].split(":")[0]) == ("second", "build")


@pytest.mark.parametrize(
    ("expansions", "table", "complaint"),
    [
        ("", {"age": 4}, "age: must be"),
        ("", {"pawn": -10}, "pawn: must be"),
        ("", {"turn": "third"}, "turn: there is no seat 'third'"),
        ("", {"military_tokens_gone": [4]}, "military_tokens_gone[0]: "),
        ("", {"cities": [{}, {}, {}]}, "cities: has 3"),
        ("", {"cities": [{"coins": 1000}]}, "cities[0].coins: "),
        ("", {"cities": [{}, {"cards": ["altar", "alter"]}]}, "cities[1].cards[1]: there is no card 'alter'"),
        (
            "",
            {"cities": [{"cards": ["altar"]}], "removed": ["altar"]},
            "removed[0]: altar is already at cities[0].cards[0]",
        ),
        ("", {"cities": [{"wonders": ["knossos"]}]}, "cities[0].wonders[0]: knossos is not played"),
        ("", {"cities": [{"cards": ["palace"]}]}, "cities[0].cards[0]: palace cannot have been played yet"),
        ("", {"discard_pile": ["altar", "walls"]}, "discard_pile[1]: walls cannot have been played yet"),
        (
            "",
            {"cities": [{"built_wonders": [{"wonder": "sphinx", "card": "walls"}]}]},
            "cities[0].built_wonders[0].card: ",
        ),
        ("", {"removed": ["altar", "builders_guild"]}, "removed[1]: builders_guild is not an age card"),
        ("", {"removed": ["walls", "school", "altar", "forum", "temple"]}, "removed[4]: only 3"),
        (
            "",
            {"decks": [{"age": 3}, {"age": 2, "cards": ["", "altar"]}]},
            "decks[1].cards[1]: altar belongs to another",
        ),
        (
            "",
            {"age": 3, "cities": [{"cards": GUILDS[:2]}, {"cards": GUILDS[2:]}]},
            "cities[1].cards[1]: a match has only 3",
        ),
        (
            "",
            {"cities": [{"wonders": WONDER_IDS[:5]}, {"wonders": WONDER_IDS[5:9]}]},
            "cities[1].wonders[3]: a match has only 8",
        ),
        ("", {"structure": [{"slot": 2}, {"slot": 0, "face_down": True}]}, "structure[1].face_down: "),
        ("", {"progress_tokens": ["law"], "cities": [{}, {"box_seen": ["law"]}]}, "cities[1].box_seen: law is not in"),
        ("", {"frames": [{"kind": "steal_card"}, {"kind": "turn"}]}, "frames[1]: turn must be the first"),
        ("", {"frames": [{"kind": "reveal"}] * 17}, "frames: at most 16"),
        ("", {"age": 2, "pawn": 1, "frames": [{"kind": "start_player"}]}, "frames[0]: start_player must be for second"),
        ("", {"structure": [{"slot": 20}]}, "structure[0].slot: "),
        ("", {"structure": [{"slot": 0}, {"slot": 0}]}, "structure[1].slot: 0 is listed twice"),
        ("", {"structure": [{"slot": 0, "card": "palace"}]}, "structure[0].card: palace belongs to another age"),
        ("", {"structure": [{"slot": 0, "back": "guild"}]}, "structure[0].back: "),
        ("", {"structure": [{"slot": 0, "token": "greek"}]}, "structure[0].token: "),
        ("", {"decks": [{"age": 1}]}, "decks[0].age: "),
        ("", {"frames": [{"kind": "destroy_card", "argument": 3}]}, "frames[0].argument: "),
        ("", {"frames": [{"kind": "steal_card", "cause": "baal"}]}, "frames[0].cause: "),
        ("", {"agora": {}}, "agora: is not among"),
        ("", {"exact": True}, "decks: "),
        ("agora", {"agora": {"chambers": [{"chamber": 1, "cubes": [13]}]}}, "agora.chambers[0].cubes: "),
        ("agora", {"agora": {"deck": ["coup", "coup"]}}, "agora.deck[1]: "),
        ("agora", {"agora": {"locked_token": "law"}}, "agora.locked_by: "),
        ("agora", {"frames": [{"kind": "move_decree"}]}, "frames[0]: move_decree happens once"),
        (
            "agora",
            {"agora": {"locked_token": "law", "locked_by": "first"}},
            "agora.locked_token: lock_progress happens",
        ),
        (
            "agora",
            {"agora": {"cities": [{"conspiracies": [{"card": "walls"}]}]}},
            "agora.cities[0].conspiracies[0].card: ",
        ),
        ("pantheon", {"frames": [{"kind": "place_snake"}]}, "frames[0]: needs nisaba"),
        ("pantheon", {"frames": [{"kind": "turn"}, {"kind": "discard_any"}]}, "frames[1]: cannot come before"),
        ("pantheon", {"age": 2, "frames": [{"kind": "place_divinity"}]}, "frames[0]: a divinity is placed only"),
        ("pantheon", {"structure": [{"slot": 0}, {"slot": 2, "token": "greek"}]}, "structure[1].token: slot 2 has no"),
        ("pantheon", {"pantheon": {"cities": [{}, {"astarte_coins": 1}]}}, "pantheon.cities[1].astarte_coins: "),
        (
            "pantheon",
            {"pantheon": {"cities": [{"offering_tokens": ["offering_2"]}]}},
            "pantheon.cities[0].offering_tokens: ",
        ),
        ("pantheon", {"pantheon": {"snake": "workshop"}}, "pantheon.snake: "),
        ("pantheon", {"pantheon": {"spaces": [{"space": 7}]}}, "pantheon.spaces[0].space: "),
        ("pantheon", {"pantheon": {"minerva": 255}}, "pantheon.minerva: "),
    ],
)
def test_an_impossible_position_is_refused_naming_the_field(expansions, table, complaint):
    with pytest.raises(BadPosition, match="^" + re.escape(f"duel.{complaint}")):
        written(expansions, **{"age": 1, **table})


def test_an_exact_position_cannot_offer_cards_that_its_seat_has_not_seen():
    position = export_position(written("agora", age=1, frames=[{"kind": "keep_conspiracy"}]))
    position.duel.agora.cities[0].ClearField("recall")
    with pytest.raises(BadPosition, match=r"^duel\.frames\[1\]: "):
        import_position(position)


@pytest.mark.parametrize(
    ("expansions", "table", "drawn"),
    [
        ("", {"frames": [{"kind": "progress_box", "argument": 3}]}, 3),
        ("pantheon", {"frames": [{"kind": "gate_divinity"}], "pantheon": {"decks": ["enki"]}}, 2),
        ("pantheon", {"frames": [{"kind": "gate_divinity"}], "pantheon": {"decks": ["ishtar"]}}, 0),
    ],
)
def test_an_exact_position_has_as_many_tokens_drawn_as_its_decision_draws(expansions, table, drawn):
    position = export_position(written(expansions, age=1, **table))
    position.duel.drawn[:] = position.duel.cities[0].box_seen[:] = position.duel.box[:1]
    with pytest.raises(BadPosition, match=rf"^duel\.drawn: this decision draws {drawn} "):
        import_position(position)


@pytest.mark.parametrize("seed", "abcdefgh")
def test_tokens_named_in_the_box_or_seen_there_are_not_dealt_elsewhere(seed):
    box = ["law", "economy", "masonry", "strategy"]
    pantheon = {"spaces": [{"space": 1, "divinity": "enki"}]}
    dealt = truth(written("pantheon", seed, age=2, box=box, cities=[{"box_seen": ["theology"]}], pantheon=pantheon))
    assert {*box, "theology"} < set(dealt.box)
    assert len(dealt.pantheon.enki_tokens) == 2


def test_enki_is_dealt_his_tokens_for_a_position_that_starts_with_his_choice():
    match = written("pantheon", age=1, frames=[{"kind": "progress_enki"}])
    assert [move_id.split(":")[0] for move_id in move_ids(match)] == ["take", "take"]


def test_play_can_pass_the_limits_of_a_partial_position():
    match = written(age=1, cities=[{"coins": 999}], structure=[{"slot": 0, "card": "tavern"}, {"slot": 1}])
    assert truth(play(match, "build:tavern")).cities[0].coins == 1003
    assert_imports_again(match)
    frames = [{"kind": "place_influence"}] * 15 + [{"kind": "trigger_unprepared"}]
    agora = {"cities": [{"conspiracies": [{"conspiracy": "political_maneuver"}]}]}
    match = play(written("agora", age=1, frames=frames, agora=agora), "trigger:political_maneuver")
    assert len(truth(match).frames) == 19
    assert_imports_again(match)


def test_the_bank_stops_paying_at_the_most_coins_that_a_state_holds():
    position = export_position(written(age=1, structure=[{"slot": 0, "card": "tavern"}, {"slot": 1}]))
    position.duel.cities[0].coins = 8190
    match = reloaded(play(import_position(position), "build:tavern"))
    assert view(match).cities[0].coins == 8191
    assert_imports_again(match)


def test_a_military_token_can_be_taken_during_the_draft():
    agora = {"chambers": [{"chamber": 1, "decree": "shield"}, {"chamber": 3, "cubes": [0, 1]}]}
    match = play(written("agora", pawn=5, draft=["knossos"], agora=agora), "take:knossos", "place:1")
    assert move_ids(match) == ["remove:3"]
    assert_imports_again(match)


@cache
def exported(variant):
    return [export_position(match) for seed in range(2) for match, _, _ in decisions(DUELS[variant], f"fuzz {seed}")]


def fields_of(message):
    for field in message.DESCRIPTOR.fields:
        yield message, field
        if field.message_type and field.is_repeated:
            for item in getattr(message, field.name)[:3]:
                yield from fields_of(item)
        elif field.message_type and message.HasField(field.name):
            yield from fields_of(getattr(message, field.name))


def mutate(table, other, rng):
    """Changes one field, mostly to a value that it has in another position, so that many changes are accepted."""
    if rng.random() < 0.35:
        kind = rng.choice(KINDS)
        frame = {"kind": kind.id, "seat": rng.choice(["first", "second"]), "argument": rng.choice(kind.args)}
        frame["cause"] = ":".join(rng.choice(list(CAUSES.values())[1:]))
        for _ in range(rng.choice([1, 1, 2, 6])):
            table.frames.insert(rng.randint(min(1, len(table.frames)), len(table.frames)), table.frames.add(**frame))
            del table.frames[-1]
        return
    message, field = rng.choice(list(fields_of(table)))
    donor = getattr(rng.choice([owner for owner, each in fields_of(other) if each is field] or [message]), field.name)
    value = getattr(message, field.name)
    if rng.random() < 0.3 or (field.message_type and not field.is_repeated):
        message.ClearField(field.name)
    elif not field.is_repeated:
        odd = {str: "nonsense", bool: not value, int: rng.choice([0, 1, 2, 3, 5, 7, 12, 255, 999, 2**31 - 1])}
        setattr(message, field.name, donor if rng.random() < 0.5 else odd[type(value)])
    elif value and rng.random() < 0.5:
        del value[rng.randrange(len(value))]
    elif donor:
        value.append(rng.choice(donor))


@pytest.mark.parametrize("variant", DUELS)
@given(seed=st.integers(0, 2**32))
def test_a_changed_position_is_refused_or_plays_to_its_end(variant, seed):
    rng = random.Random(seed)
    position = pb.Position()
    position.CopyFrom(rng.choice(exported(variant)))
    position.duel.exact = rng.random() < 0.5
    for _ in range(rng.randint(1, 3)):
        mutate(position.duel, rng.choice(exported(variant)).duel, rng)
    try:
        match = import_position(position)
    except BadPosition as refusal:
        assert_names_a_field(refusal)
        return
    for turn in range(400):
        if turn < 6 or match.outcome():
            step_of(match)
            assert_imports_again(match)
            match = reloaded(match)
        if match.outcome():
            return
        seat, move = random_move(match.state, rng)
        if turn < 6:
            assert match.state.sample(seat, chance_from("fuzz")).moves(seat) == match.state.moves(seat)
        play(match, match.state.move_id(move))
    pytest.fail("the match does not end")


def test_printed_names_stand_for_ids():
    city = {"wonders": ["The Mausoleum", "the Piraeus", "STATUE OF ZEUS"], "cards": ["Politician (left)"]}
    city["cards"] += [WORDINGS[1].name("card", "tavern"), "Merchants' Guild"]
    frames = [{"kind": "build_discarded", "seat": "First player", "cause": "wonder:The Mausoleum"}]
    pantheon = {"cities": [{"offering_tokens": ["Offering -2"], "mythology_tokens": ["Greek mythology token"]}]}
    with pytest.raises(BadPosition, match="merchants_guild is not played with these expansions"):
        written("agora pantheon", age=3, cities=[city])
    city["cards"].pop()
    dealt = truth(written("agora pantheon", age=3, cities=[city], frames=frames, pantheon=pantheon))
    assert dealt.cities[0].wonders == ["mausoleum", "piraeus", "statue_of_zeus"]
    assert dealt.cities[0].cards == ["politician_left", "tavern"]
    assert (dealt.frames[-1].cause, dealt.pantheon.cities[0].offering_tokens) == ("wonder:mausoleum", ["offering_2"])


@pytest.mark.parametrize(
    ("table", "ids"),
    [
        ("card", CARD_IDS),
        ("wonder", WONDER_IDS),
        ("progress_token", PROGRESS_IDS),
        ("conspiracy", CONSPIRACY_IDS),
        ("decree", DECREE_IDS),
        ("divinity", DIVINITY_IDS),
    ],
)
def test_every_printed_name_finds_its_own_component(table, ids):
    for wording in WORDINGS:
        assert [find("field", wording.name(table, each), ids, table) for each in ids] == list(range(len(ids)))


@pytest.mark.parametrize(
    ("table", "complaint"),
    [
        ({"cities": [{"cards": ["walls"]}]}, "age: is missing or 0, .* fits age 2"),
        ({"structure": [{"slot": 0, "card": "palace"}]}, "age: is missing or 0, .* fits age 3"),
        ({"frames": [{"kind": "build_discarded"}]}, "age: is missing or 0, .* fits age 1"),
        ({"cities": [{"cards": ["altar"], "coins": 5000}]}, r"age: is missing or 0, .* cities\[0].cards\[0] has altar"),
        ({"pawn": 12}, "pawn: "),
        (
            {"age": 1, "structure": [{"card": "altar"}, {"card": "baths"}]},
            r"structure\[1].slot: .* a missing slot means 0",
        ),
        ({"age": 1, "decks": [{"cards": ["walls"]}]}, r"decks\[0].age: is missing"),
    ],
)
def test_a_missing_age_or_slot_is_named_as_the_cause(table, complaint):
    with pytest.raises(BadPosition, match=f"^duel.{complaint}"):
        written(**table)


def with_frames(how_many):
    agora = {"cities": [{"conspiracies": [{"conspiracy": "political_maneuver"}]}]}
    position = export_position(written("agora", age=1, frames=[{"kind": "trigger_unprepared"}], agora=agora))
    while len(position.duel.frames) < how_many:
        position.duel.frames.append(position.duel.frames[-1])
    return import_position(position)


@pytest.mark.parametrize("how_many", [64, 253])
def test_whatever_a_state_can_hold_can_be_imported_again(how_many):
    match = TEST_RING.open(TEST_RING.seal(play(with_frames(how_many), "trigger:political_maneuver")))
    assert len(truth(match).frames) == how_many + 2
    assert_imports_again(match)


def test_no_state_is_made_of_more_frames_than_it_can_hold():
    with pytest.raises(BadPosition, match="at most 255"):
        with_frames(256)
    with pytest.raises(TooLarge, match="257 frames"):
        TEST_RING.seal(play(with_frames(255), "trigger:political_maneuver"))


@pytest.mark.parametrize("setup", DUELS.values(), ids=DUELS)
def test_a_round_trip_at_every_decision_changes_no_view_or_decision(setup):
    for match, seat, _ in decisions(setup, "round trip"):
        position = export_position(match)
        again = import_position(position)
        assert export_position(again) == position
        before, after = [update(each, setup.seats[seat].id) for each in (match, again)]
        assert (after.view.duel, after.decision, after.sequence) == (before.view.duel, before.decision, before.sequence)
