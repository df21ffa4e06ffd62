"""Who knows what (D18, P11), judged by the bytes that each viewer is sent."""

import pytest

from tests.support.duel import DUELS, VIEWERS, move_ids, play, told, truth, update, view, written
from tests.support.play import decisions

ALL = set(VIEWERS)
NOBODY = set()
FIRST = {"first"}
CONSPIRE = [{"kind": "keep_conspiracy", "cause": "card:conspirator"}]


def holding(conspiracy, **table):
    """The first seat has prepared a conspiracy."""
    agora = {"cities": [{"conspiracies": [{"conspiracy": conspiracy, "prepared": True}]}], **table.pop("agora", {})}
    return written("agora", **{"age": 2, "agora": agora, **table})


def places(sightings):
    return {each.id: [(place.zone, place.index) for place in each.places] for each in sightings}


def test_the_table_is_public():
    match = written(
        age=2,
        pawn=-4,
        cities=[
            {"coins": 11, "cards": ["baths"], "wonders": ["sphinx"], "progress_tokens": ["theology"]},
            {"built_wonders": [{"wonder": "colossus", "card": "tavern"}]},
        ],
        structure=[{"slot": 0, "card": "brewery"}, {"slot": 1}, {"slot": 6, "card": "aqueduct"}],
        progress_tokens=["masonry"],
        discard_pile=["stable"],
    )
    for public in ("baths", "sphinx", "theology", "colossus", "tavern", "brewery", "aqueduct", "masonry", "stable"):
        assert told(match, public) == ALL
    table = view(match)
    assert (table.cities[0].coins, table.pawn, list(table.military_tokens)) == (11, -4, [-6, 3, 6])
    assert (table.pending.seat, table.pending.kind) == ("first", "turn")


@pytest.mark.parametrize("setup", DUELS.values(), ids=DUELS)
def test_only_the_secrets_differ_between_viewers(setup):
    for match, _, _ in decisions(setup, "public"):
        tables = [view(match, viewer) for viewer in VIEWERS]
        assert [table.HasField("secrets") for table in tables] == [True, True, False]
        for table in tables:
            table.ClearField("secrets")
        assert tables[0] == tables[1] == tables[2]


@pytest.mark.parametrize(
    ("expansions", "card", "back"),
    [
        ("", "obelisk", "age_3"),
        ("", "builders_guild", "guild"),
        ("agora", "politician_left", "senator"),
        ("pantheon", "roman_grand_temple", "grand_temple"),
    ],
)
def test_a_face_down_card_shows_its_back_and_nothing_else(expansions, card, back):
    structure = [{"slot": 0}, {"slot": 2, "card": card}, {"slot": 5, "card": "palace"}]
    match = written(expansions, age=3, structure=structure)
    slot = view(match, "first").structure[1]
    assert (slot.back, slot.card, list(slot.prices), slot.accessible) == (back, "", [], False)
    assert view(play(match, "discard:palace")).structure[1].card == card


def test_later_decks_removed_cards_the_second_group_and_the_box_are_hidden():
    match = written(
        decks=[{"age": 1, "cards": ["tavern"]}, {"age": 3, "cards": ["obelisk"]}],
        removed=["brewery"],
        draft=["sphinx", "colossus", "piraeus", "pyramids"],
        next_draft=["mausoleum"],
        box=["theology"],
    )
    for hidden in ("tavern", "obelisk", "brewery", "mausoleum", "theology"):
        assert told(match, hidden) == NOBODY
    assert told(play(match, "take:sphinx", "take:colossus"), "mausoleum") == NOBODY
    assert told(play(match, "take:piraeus"), "mausoleum") == ALL


def test_a_decree_is_hidden_until_its_chamber_is_controlled():
    agora = {"chambers": [{"chamber": 2, "decree": "discard_bonus"}], "deck": ["sabotage"]}
    match = written("agora", age=1, agora=agora, frames=[{"kind": "place_influence"}])
    assert told(match, "discard_bonus") == told(match, "sabotage") == NOBODY
    assert view(match).agora.chambers[1].hidden_decrees == 1
    assert told(play(match, "place:2"), "discard_bonus") == ALL


def test_a_face_down_decree_stays_hidden_when_it_is_moved():
    match = holding("insider_influence", agora={"chambers": [{"chamber": 2, "decree": "discard_bonus"}]})
    play(match, "trigger:insider_influence", "move_decree:2:4")
    assert told(match, "discard_bonus") == NOBODY
    assert [chamber.hidden_decrees for chamber in view(match).agora.chambers] == [0, 0, 0, 2, 0, 1]


def test_the_great_library_shows_three_tokens_to_its_builder():
    match = written(
        age=1, cities=[{"coins": 20, "wonders": ["great_library"]}], structure=[{"slot": 0, "card": "altar"}]
    )
    drawn = view(play(match, "wonder:great_library:altar"), "first").secrets.drawn_tokens
    assert [told(match, token) for token in drawn] == [FIRST] * 3
    play(match, f"take:{drawn[0]}")
    assert [told(match, token) for token in drawn] == [ALL, FIRST, FIRST]


def test_conspiring_shows_both_cards_to_one_seat_and_the_end_of_the_deck_to_all():
    match = written("agora", age=1, agora={"deck": ["swindle", "treason", "sabotage"]}, frames=CONSPIRE)
    assert told(match, "swindle") == told(match, "treason") == FIRST
    assert view(match, "second").pending.kind == "keep_conspiracy"
    play(match, "keep:swindle:other_on_bottom")
    assert [told(match, each) for each in ("swindle", "treason", "sabotage", "bottom")] == [FIRST, FIRST, NOBODY, ALL]
    agora = view(match).agora
    assert (agora.deck_size, agora.cities[0].conspiracies[0].status) == (15, "unprepared")
    secrets = view(match, "first").secrets
    assert (secrets.conspiracies, places(secrets.seen_conspiracies)) == (["swindle"], {"treason": [("deck", 14)]})


def test_a_seat_loses_track_of_a_conspiracy_that_its_opponent_draws():
    frames = [{**CONSPIRE[0], "seat": "second"}, *CONSPIRE]
    match = written("agora", age=1, agora={"deck": ["swindle", "treason", "sabotage"]}, frames=frames)
    play(match, "keep:swindle:other_on_top", "keep:treason:other_on_bottom")
    assert places(view(match, "first").secrets.seen_conspiracies) == {"treason": [("city", 0), ("deck", 13)]}
    assert told(match, "sabotage") == {"second"}


def test_a_conspiracy_is_secret_while_prepared_and_public_once_triggered():
    agora = {"cities": [{"conspiracies": [{"conspiracy": "coup"}]}]}
    structure = [{"slot": n, "card": card} for n, card in enumerate(["altar", "baths", "tavern"])]
    match = play(written("agora", age=1, agora=agora, structure=structure), "prepare:coup:altar")
    held = view(match).agora.cities[0].conspiracies[0]
    assert (told(match, "coup"), held.status, held.card) == (FIRST, "prepared", "altar")
    assert told(play(match, "discard:baths", "trigger:coup"), "coup") == ALL


@pytest.mark.parametrize("prepared", [True, False])
def test_whether_a_conspiracy_can_be_triggered_is_secret(prepared):
    seen, offered = [], []
    for conspiracy in ("coup", "sabotage"):
        agora = {"cities": [{"conspiracies": [{"conspiracy": conspiracy, "card": "altar" * prepared}]}]}
        match = written("agora", age=1, agora=agora, frames=[] if prepared else [{"kind": "trigger_unprepared"}])
        seen.append(update(match, "second"))
        offered.append(f"trigger:{conspiracy}" in move_ids(match))
    assert offered == [True, False]
    assert seen[0] == seen[1]


def test_treason_shows_the_removed_cards_so_far_to_one_seat():
    match = play(holding("treason", removed=["tavern", "brewery", "obelisk"]), "trigger:treason")
    assert [told(match, card) for card in ("tavern", "brewery", "obelisk")] == [FIRST, FIRST, NOBODY]
    play(match, "build:tavern")
    assert [told(match, card) for card in ("tavern", "brewery")] == [ALL, FIRST]
    assert len(view(match, "first").secrets.removed_cards) == 5


def test_espionage_shows_the_box_to_one_seat():
    match = play(holding("espionage", box=["theology", "masonry"]), "trigger:espionage")
    assert told(match, "theology") == told(match, "masonry") == FIRST
    play(match, "take:theology")
    assert (told(match, "theology"), told(match, "masonry")) == (ALL, FIRST)


@pytest.mark.parametrize(("token", "knowers"), [("theology", FIRST), ("masonry", ALL), ("economy", ALL)])
def test_a_locked_token_is_secret_only_if_it_came_from_the_box(token, knowers):
    cities = [{}, {"progress_tokens": ["economy"]}]
    match = holding("obscurantism", box=["theology"], progress_tokens=["masonry"], cities=cities)
    play(match, "trigger:obscurantism", f"lock:{token}")
    assert told(match, token) == knowers
    assert view(match).agora.locked_from_box == (knowers == FIRST)
    play(match, match.state.move_id(match.state.default_move(0)))
    assert told(match, token) == knowers


def test_the_end_of_the_game_reveals_nothing():
    hands = [{"conspiracies": [{"conspiracy": "swindle"}]}]
    match = written("agora", age=1, pawn=9, removed=["tavern"], agora={"cities": hands})
    assert update(match, "second").outcome.reason == "military"
    assert (told(match, "swindle"), told(match, "tavern")) == (FIRST, NOBODY)


def test_a_placed_divinity_is_secret_until_age_two():
    structure = [{"slot": 0, "card": "baths"}, {"slot": 2, "token": "roman"}, {"slot": 5, "card": "altar"}]
    match = written("pantheon", age=1, structure=structure, pantheon={"decks": ["neptune", "minerva", "mars"]})
    assert view(match).structure[1].token == "roman"
    play(match, "discard:altar")
    assert [told(match, each) for each in ("neptune", "minerva", "mars")] == [FIRST, FIRST, NOBODY]
    play(match, "place:minerva:3")
    pantheon = view(match, "second").pantheon
    assert [(each.space, each.mythology, each.divinity) for each in pantheon.spaces] == [(3, "roman", "")]
    assert ([deck.size for deck in pantheon.decks], pantheon.cities[0].mythology_tokens) == ([3, 3, 3, 3, 2], ["roman"])
    assert places(view(match, "first").secrets.seen_divinities) == {
        "minerva": [("pantheon", 3)],
        "neptune": [("deck", 0)],
    }
    play(match, match.state.move_id(match.state.default_move(1)), "discard:baths")
    assert [told(match, each) for each in ("neptune", "minerva", "mars")] == [FIRST, ALL, NOBODY]


def test_enkis_tokens_astartes_coins_the_snake_and_minerva_are_public():
    pantheon = {
        "spaces": [{"space": 1, "divinity": "enki"}],
        "enki_tokens": ["theology", "masonry"],
        "cities": [{"divinities": ["astarte", "nisaba", "minerva"], "astarte_coins": 4}],
        "snake": "workshop",
        "minerva": 0,
    }
    shown = view(written("pantheon", age=2, pawn=1, cities=[{}, {"cards": ["workshop"]}], pantheon=pantheon)).pantheon
    assert (shown.enki_tokens, shown.snake, shown.cities[0].astarte_coins) == (["masonry", "theology"], "workshop", 4)
    assert shown.HasField("minerva")
    assert shown.cities[0].divinities == ["nisaba", "astarte", "minerva"]


def test_the_gate_shows_the_top_cards_and_enkis_tokens_to_one_seat():
    pantheon = {"spaces": [{"space": 6, "divinity": "gate"}], "decks": ["enki", "ishtar", "tanit"]}
    match = play(written("pantheon", age=2, pantheon=pantheon), "activate:gate")
    tokens = truth(match).drawn
    assert [told(match, each) for each in ("enki", "tanit", *tokens, "ishtar")] == [FIRST] * 4 + [NOBODY]
    play(match, "activate:enki")
    assert [told(match, each) for each in ("enki", "tanit", *tokens)] == [ALL, FIRST, FIRST, FIRST]
    play(match, f"take:{tokens[0]}")
    assert [told(match, each) for each in tokens] == [ALL, FIRST]


def test_the_theater_shows_its_deck_and_the_new_order_to_one_seat():
    match = play(written("pantheon", age=1, frames=[{"kind": "theater_deck"}]), "deck:phoenician")
    assert update(match, "second").events[0].duel.mythology == "phoenician"
    assert [told(match, each) for each in ("baal", "tanit")] == [FIRST, FIRST]
    play(match, "activate:tanit:baal_on_top")
    assert [told(match, each) for each in ("baal", "tanit")] == [FIRST, ALL]
    assert places(view(match, "first").secrets.seen_divinities) == {"baal": [("deck", 0)], "astarte": [("deck", 1)]}


def test_zeus_picks_a_face_down_card_by_its_slot():
    structure = [{"slot": 7, "card": "brewery"}, {"slot": 12}]
    match = written("pantheon", age=2, structure=structure, frames=[{"kind": "discard_any"}])
    assert told(match, "brewery") == NOBODY
    assert told(play(match, "discard:face_down@7"), "brewery") == ALL
