"""A sample keeps exactly what its viewer knows."""

import pytest

from tests.support.duel import DUELS, play, samples, truth, written
from tests.support.play import decisions, packed
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.events import SPECTATOR


def conspiring(*seats):
    frames = [{"kind": "keep_conspiracy", "seat": seat} for seat in reversed(seats)]
    deck = ["swindle", "treason", "sabotage", "coup", "blackmail", "espionage"]
    return written("agora", age=1, agora={"deck": deck}, frames=frames)


def triggered(conspiracy):
    return {"conspiracies": [{"conspiracy": conspiracy, "triggered": True}]}


def place_of(conspiracy, world):
    hand = [held.conspiracy for held in world.agora.cities[1].conspiracies]
    return (
        ("city", hand.index(conspiracy)) if conspiracy in hand else ("deck", list(world.agora.deck).index(conspiracy))
    )


@pytest.mark.parametrize("setup", DUELS.values(), ids=DUELS)
def test_one_chance_gives_one_sample_whatever_the_true_secrets_are(setup):
    for match, _, _ in decisions(setup, "same sample"):
        for viewer in (0, 1, SPECTATOR):
            other = match.state.sample(viewer, chance_from(f"other {match.number()}"))
            other.check()
            one, two = (state.sample(viewer, chance_from("request")) for state in (match.state, other))
            assert (packed(one), one.draws) == (packed(two), two.draws)


def test_backs_are_kept_and_the_cards_behind_them_vary():
    structure = [{"slot": 0}, {"slot": 1}, {"slot": 2, "back": "guild"}, {"slot": 3, "back": "age_3"}, {"slot": 6}]
    match = written(age=3, structure=structure)
    worlds = samples(match, "first", 80)
    shown = {*truth(match).discard_pile, *[slot.card for slot in truth(match).structure if not slot.face_down]}
    guilds = {f"{kind}_guild" for kind in "merchants shipowners builders magistrates scientists".split()}
    guilds |= {"moneylenders_guild", "tacticians_guild"}
    assert {world.structure[2].card for world in worlds} == guilds - shown
    assert {world.structure[3].card for world in worlds} == {truth(match).structure[3].card, *truth(match).removed[6:]}
    assert all(world.removed[:6] == truth(match).removed[:6] for world in worlds)  # Known by elimination.


def test_the_backs_of_a_later_deck_vary_too():
    decks = [world.decks[-1].cards for world in samples(written("agora"), "first")]
    assert len({next(slot for slot, card in enumerate(deck) if card.endswith("_guild")) for deck in decks}) > 5


def test_the_second_draft_group_and_the_face_down_decrees_vary():
    match = written("agora")
    worlds = samples(match, "first", 60)
    assert len({wonder for world in worlds for wonder in world.next_draft}) == 10
    assert len({world.agora.chambers[1].decree for world in worlds}) > 10
    assert {world.agora.chambers[0].decree for world in worlds} == {truth(match).agora.chambers[0].decree}


def test_what_treason_showed_is_kept_for_that_seat_alone():
    agora = {"cities": [triggered("treason")]}
    match = written(
        "agora", age=1, agora=agora, frames=[{"kind": "build_removed"}], removed=["tavern", "altar", "baths"]
    )
    play(match, "build:altar")
    assert {tuple(world.removed[:2]) for world in samples(match, "first")} == {("tavern", "baths")}
    others = samples(match, "second")
    assert len({tuple(world.removed[:2]) for world in others}) > 10
    assert {len(world.removed) for world in others} == {8}


def test_a_conspiracy_put_back_stays_where_its_seat_put_it():
    match = play(conspiring("first"), "keep:swindle:other_on_bottom")
    assert {world.agora.deck[-1] for world in samples(match, "first")} == {"treason"}
    assert len({world.agora.deck[-1] for world in samples(match, "second")}) > 10


def test_each_draw_of_the_opponent_mixes_only_its_own_two_cards():
    match = conspiring("first", "second", "first", "second")
    play(match, "keep:swindle:other_on_top", "keep:treason:other_on_bottom")
    play(match, "keep:coup:other_on_top", "keep:espionage:other_on_bottom")
    worlds = samples(match, "first")
    assert {place_of("treason", world) for world in worlds} == {("city", 0), ("deck", 10)}
    assert {place_of("blackmail", world) for world in worlds} == {("city", 1), ("deck", 11)}


def test_a_seat_works_out_which_card_its_opponent_kept():
    match = play(conspiring("first", "second", "first"), "keep:swindle:other_on_top", "keep:treason:other_on_top")
    assert {place_of("treason", world) for world in samples(match, "first")} == {("city", 0)}


def test_a_token_locked_from_the_box_is_any_that_the_seat_has_not_seen_since():
    frames = [{"kind": "progress_box", "argument": 3}, {"kind": "lock_progress", "seat": "second"}]
    agora = {"cities": [{}, triggered("obscurantism")]}
    match = play(written("agora", age=1, agora=agora, box=["theology"], frames=frames), "lock:theology")
    real = truth(match)
    assert {world.agora.locked_token for world in samples(match, "first")} == {"theology", *real.box} - {*real.drawn}
    assert {world.agora.locked_token for world in samples(match, "second")} == {"theology"}
    assert {token for world in samples(match, "second") for token in world.drawn} == set(real.box)


def test_a_divinity_that_the_opponent_drew_is_in_its_space_or_on_top():
    frames = [{"kind": "place_divinity", "argument": 4, "seat": seat} for seat in ("second", "first")]
    pantheon = {"decks": ["mars", "minerva", "neptune"], "cities": [{"mythology_tokens": ["roman"]}] * 2}
    match = play(written("pantheon", age=1, frames=frames, pantheon=pantheon), "place:mars:1", "place:neptune:2")
    spaces = {tuple(space.divinity for space in world.pantheon.spaces) for world in samples(match, "first")}
    assert spaces == {("mars", "minerva"), ("mars", "neptune")}
    assert {world.pantheon.spaces[0].divinity for world in samples(match, "second")} == {"mars"}


def test_tokens_are_drawn_at_the_gate_in_just_those_worlds_where_enki_is_on_top():
    pantheon = {"spaces": [{"space": 6, "divinity": "gate"}], "decks": ["enki"]}
    match = play(written("pantheon", age=2, pantheon=pantheon), "activate:gate")
    cases = {(world.pantheon.decks[0] == "enki", len(world.drawn)) for world in samples(match, "second")}
    assert cases == {(True, 2), (False, 0)}
