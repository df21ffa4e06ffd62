"""The default move, which is played when time runs out, tells the opponent nothing about options that it cannot see."""

from collections import Counter

import pytest

from tests.games.duel.table import YOU, Table
from tests.support.duel import DUELS
from tests.support.play import decisions, packed
from turnkeeper.engine.chance import chance_from


def conspiring():
    return Table("agora", offer="conspirator").play("build:conspirator", "conspire")


def placing_a_divinity():
    return Table("pantheon", slots={9: "altar", 14: "baths"}).token("roman", 9).play("discard:baths")


def enki_at_the_gate():
    return Table("pantheon", age=2).divinity("gate").play("activate:gate", "activate:enki")


def in_the_theater():
    table = Table("pantheon", age=2, offer="altar", you="divine_theater", coins=(30, 7))
    return table.play("wonder:divine_theater:altar", "deck:roman")


HIDDEN_OPTIONS = {
    "great library": lambda: Table(offer="altar", you="great_library", coins=(30, 7)).play(
        "wonder:great_library:altar"
    ),
    "espionage": lambda: Table("agora", you="+espionage").play("trigger:espionage"),
    "treason": lambda: Table("agora", you="+treason").play("trigger:treason"),
    "obscurantism with only the box": lambda: Table("agora", you="+obscurantism").play("trigger:obscurantism"),
    "keep_conspiracy": conspiring,
    "place_divinity": placing_a_divinity,
    "gate": lambda: Table("pantheon", age=2).divinity("gate").play("activate:gate"),
    "enki at the gate": enki_at_the_gate,
    "divine theater": in_the_theater,
}


def defaults(state, seat, keys):
    twin = state.copy()
    for key in range(keys):
        twin.chance = chance_from(str(key))
        yield twin.default_move(seat)


@pytest.mark.parametrize("make", HIDDEN_OPTIONS.values(), ids=HIDDEN_OPTIONS)
def test_each_hidden_option_is_as_likely_as_another(make):
    state = make().state
    options = state.moves(YOU)
    picks = Counter(defaults(state, YOU, 100 * len(options)))
    assert len(options) > 1
    assert all(60 < picks[move] < 140 for move in options)


def test_asking_for_the_default_changes_nothing_and_gives_one_answer():
    state = conspiring().state
    state.learners = 0
    before = (packed(state), state.draws, state.learners)
    assert len({state.default_move(YOU) for _ in range(20)}) == 1
    assert (packed(state), state.draws, state.learners) == before


def test_wherever_the_opponent_cannot_foresee_the_default_it_follows_from_the_key():
    unforeseen = set()
    for seed in range(25):
        for match, seat, _ in decisions(DUELS["duel-agora-pantheon-2"], seed):
            state = match.state
            if len(state.moves(seat)) > 1:
                guess = state.sample(1 - seat, chance_from(f"guess {seed}"))
                if guess.default_move(seat) != state.default_move(seat):
                    unforeseen.add(state.decision_kind(seat))
                    assert len(set(defaults(state, seat, 30))) > 1, state.decision_kind(seat)
    assert {"progress_box", "keep_conspiracy", "place_divinity", "gate_divinity"} <= unforeseen
