"""Move ids, default moves, and what a refusal says."""

import pytest

from tests.games.duel.table import YOU, Table
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.errors import AmbiguousMove, IllegalMove
from turnkeeper.engine.setups import make_setup
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.game import GAME
from turnkeeper.games.duel.model import moves


def table():
    slots = {0: "theater", 3: "palace", 7: "stable", 18: "aqueduct", 19: "altar", 20: "conspirator", 21: "conspirator"}
    you = "pyramids +sphinx coup +sabotage offering_2"
    made = Table("agora pantheon", age=2, slots=slots | {13: "walls"}, you=you, them="quarry treason", coins=(3, 7))
    return made.divinity("mars", 1)


@pytest.mark.parametrize(
    ("move_id", "reason"),
    [
        ("build:aqueduct", "aqueduct costs 9 coins; you have 3"),
        ("Build: Aqueduct @ 18", "aqueduct costs 9 coins; you have 3"),
        ("build:altar@3", "altar is in slot 19"),
        ("discard:theater", "theater is still covered"),
        ("build:stable@7", "stable is not face up in the structure"),
        ("build:garrison@7", "garrison is not face up in the structure"),
        ("build:castle", "there is no card 'castle'"),
        ("wonder:pyramids:altar", "pyramids costs 11 coins; you have 3"),
        ("wonder:sphinx:altar", "sphinx is already built"),
        ("wonder:colossus:altar", "colossus is not one of your wonders"),
        ("wonder:tower:altar", "there is no wonder 'tower'"),
        ("trigger:coup", "coup is not prepared"),
        ("trigger:sabotage", "sabotage would do nothing now"),
        ("trigger:treason", "you do not hold treason"),
        ("prepare:sabotage:altar", "sabotage is already prepared"),
        ("activate:mars", "mars costs 8 coins; you have 3"),
        ("activate:mars:offering_2", "mars costs 6 coins; you have 3"),
        ("activate:mars:offering_4", "you do not have offering_4"),
        ("activate:mars:offering_4+offering_2", "offerings are written in rising order"),
        ("activate:zeus", "zeus is not in the Pantheon"),
        ("pass", "a turn cannot be passed"),
        ("place:3", "not among the options of this decision, turn"),
        ("dance", "no such move is offered"),
    ],
)
def test_a_refusal_names_its_cause(move_id, reason):
    with pytest.raises(IllegalMove) as refusal:
        table().play(move_id)
    assert reason in str(refusal.value)


@pytest.mark.parametrize(
    ("move_id", "reason"),
    [("place:3", "a politician of the left places in chamber 1 or 2"), ("move:1:6", "to a neighbouring chamber")],
)
def test_a_refused_senate_action_names_its_cause(move_id, reason):
    with pytest.raises(IllegalMove, match=reason):
        Table("agora", offer="politician_left").play("build:politician_left", move_id)


def test_a_compulsory_choice_cannot_be_passed():
    with pytest.raises(IllegalMove, match="cannot be declined"):
        table().play("build:conspirator@20", "pass")


def test_twin_senators_need_their_slot():
    with pytest.raises(AmbiguousMove, match="build:conspirator@20 or build:conspirator@21"):
        table().play("build:conspirator")


def test_each_number_has_its_own_id():
    ids = {moves.id_of(move, NONE) for move in range(moves.MOVE_COUNT)}
    assert len(ids) == moves.MOVE_COUNT


def test_the_default_move_passes_or_shows_no_secret():
    def default(table):
        return table.state.move_id(table.state.default_move(YOU))

    assert default(Table("agora", offer="altar", you="+coup treason")) == "discard:altar@0"
    assert default(Table("agora", offer="politician_left").play("build:politician_left")) == "pass"
    assert (
        default(Table("agora", you="+obscurantism", board="urbanism").play("trigger:obscurantism")) == "lock:urbanism"
    )


@pytest.mark.parametrize("state", [table().state, GAME.create(make_setup(GAME), chance_from("draft"))])
def test_every_number_has_an_id_in_any_position_and_none_shows_a_hidden_card(state):
    ids = [state.move_id(move) for move in range(GAME.move_count)]
    assert len(set(ids)) == GAME.move_count
    assert ids[moves.DISCARD.move(0, 7)] == "discard:face_down@7"
