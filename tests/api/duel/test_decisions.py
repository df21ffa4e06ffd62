"""What a decision says beyond its moves: their targets, and whether its timing is secret."""

from collections import Counter

from tests.support.duel import DUELS, play, update, written
from tests.support.play import decisions
from tests.support.replies import reloaded
from turnkeeper.engine.chance import chance_from
from turnkeeper.games.duel.components import kinds
from turnkeeper.matches.match import practice_match

FULLEST = DUELS["duel-agora-pantheon-2"]


def details(match, move_id):
    return next(move.duel for move in update(match, "first").decision.moves if move.id == move_id)


def test_a_build_lists_what_it_would_let_the_seat_choose():
    cities = [
        {"coins": 40, "cards": ["workshop"], "wonders": ["statue_of_zeus", "circus_maximus", "great_library"]},
        {"cards": ["quarry", "sawmill", "altar"]},
    ]
    structure = [{"slot": 0, "card": "laboratory"}, {"slot": 1, "card": "school"}]
    match = written(age=2, cities=cities, structure=structure, progress_tokens=["economy", "law"])
    expected = {
        "build:laboratory@0": ("progress_board", ["economy", "law"]),
        "build:school@1": ("", []),
        "discard:laboratory@0": ("", []),
        "wonder:statue_of_zeus:school@1": ("destroy_card", ["quarry", "sawmill"]),
        "wonder:circus_maximus:school@1": ("destroy_card", []),
        "wonder:great_library:school@1": ("", []),
    }
    assert {key: (details(match, key).leads_to, details(match, key).targets) for key in expected} == expected


def test_the_targets_are_the_options_that_follow():
    checked = Counter()
    for seed in range(12):
        for match, seat, _ in decisions(FULLEST, seed):
            viewer = FULLEST.seats[seat].id
            for move in [move for move in update(match, viewer).decision.moves if move.duel.leads_to]:
                after = play(reloaded(match), move.id)
                while after.deciders() and after.state.decision_kind(seat).endswith("_influence"):
                    play(after, after.state.move_id(after.state.default_move(seat)))  # A military token comes first.
                asked = update(after, viewer).decision
                options = [option.duel.card or option.duel.progress_token for option in asked.moves]
                assert after.outcome() or move.duel.targets == (options if asked.kind == move.duel.leads_to else [])
                checked[move.duel.leads_to, bool(move.duel.targets)] += 1
    assert {kind for kind, any_targets in checked if any_targets} == {
        "progress_board",
        "destroy_card",
        "build_discarded",
    }
    assert checked["destroy_card", False]


def curia_julia(held):
    agora = {
        "cities": [
            {"conspiracies": [{"conspiracy": held}]},
            {"conspiracies": [{"conspiracy": "coup", "triggered": True}]},
        ]
    }
    return update(written("agora", age=1, agora=agora, frames=[{"kind": "trigger_unprepared"}]), "first").decision


def test_curia_julia_has_secret_timing_and_the_same_possible_cards_whatever_is_held():
    useless, useful = curia_julia("sabotage"), curia_julia("blackmail")
    assert ([move.id for move in useless.moves], len(useful.moves)) == (["pass"], 2)
    assert useless.timing_is_secret
    assert useful.timing_is_secret
    assert useless.possible_cards == useful.possible_cards
    assert {"blackmail", "treason"} <= set(useful.possible_cards)
    assert not {"sabotage", "coup"} & set(useful.possible_cards)


def as_the_opponent_guesses(match, seat):
    return practice_match(match.state.sample(1 - seat, chance_from(f"guess {match.number()}")), [0, 0], 0)


def test_curia_julia_could_use_only_possible_cards_and_they_follow_from_public_facts():
    asked = 0
    for seed in range(6):
        for real, seat, _ in decisions(FULLEST, seed):
            match = reloaded(real)
            match.state.push(kinds.TRIGGER_UNPREPARED, seat)
            state = match.state
            if real.state.decision_kind(seat) == "turn" and len(state.moves(seat)) > 1:
                asked += 1
                worlds = (match, as_the_opponent_guesses(match, seat))
                decision, guessed = [update(world, FULLEST.seats[seat].id).decision for world in worlds]
                assert decision.possible_cards == guessed.possible_cards
                assert {move.duel.conspiracy for move in decision.moves[:-1]} <= set(decision.possible_cards)
    assert asked > 10


def test_in_no_other_effect_do_secrets_decide_whether_there_is_a_choice():
    for seed in range(30):
        for match, seat, _ in decisions(FULLEST, seed):
            if match.state.decision_kind(seat) not in ("turn", "trigger_unprepared"):
                decision = update(match, FULLEST.seats[seat].id).decision
                assert not decision.timing_is_secret
                assert (len(as_the_opponent_guesses(match, seat).state.moves(seat)) > 1) == (len(decision.moves) > 1)
