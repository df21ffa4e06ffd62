"""A hint's reasons are true, follow from what the seat knows, and have words in every language."""

import re
import tomllib
from importlib.resources import files
from itertools import islice

import pytest

from tests.games.duel.table import FIVE_SYMBOLS, THEM, YOU
from tests.games.duel.table import Table as Duel
from tests.games.quartermaster.table import DE, SU
from tests.games.quartermaster.table import Table as War
from tests.support.play import SETUPS, decisions, packed
from tests.support.tools import ROOT
from turnkeeper import IllegalMove, Match
from turnkeeper.bots.advice import find_among, suggest
from turnkeeper.bots.candidate import Candidate
from turnkeeper.bots.reasons import explain
from turnkeeper.bots.wording import sentence
from turnkeeper.engine.bits import lowest
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.languages import LANGUAGES
from turnkeeper.engine.outcome import Outcome
from turnkeeper.games.registry import GAME_IDS, find_game


def why(table, move_id, seed="seed"):
    """The English sentence for one move, with nothing from a search."""
    state = table.state
    seat = lowest(state.deciders())
    (move,) = find_among(state, seat, [move_id])
    return sentence(state.setup.game, explain(state, seat, seed, [Candidate(move, 0.5, 0)], 1)[0], 0)


def war(pieces, *cards, country=DE, **settings):
    table = War(pieces, turn=country, **settings)
    table.give(country, *cards)
    return table


RICH = (20, 20)
PLAN = "If all goes to plan, it"
DUEL_CASES = [
    ({"offer": "altar"}, "build:altar", "It scores 3 points."),
    ({"offer": "tavern"}, "build:tavern", "It earns 4 coins."),
    ({"offer": "lumber_yard"}, "build:lumber_yard", "It adds 1 wood to the city's production."),
    ({"offer": "wood_reserve"}, "build:wood_reserve", "It makes trade cheaper."),
    ({"offer": "forum", "coins": RICH}, "build:forum", "It produces a choice of resources."),
    ({"offer": "guard_tower"}, "build:guard_tower", "It takes the last shield of the age and scores 2 points."),
    ({"offer": "guard_tower stable"}, "build:guard_tower", "It pushes the conflict pawn 1 space and scores 2 points."),
    ({"offer": "pharmacist", "you": "workshop"}, "build:pharmacist", "It makes 2 different science symbols."),
    (
        {"offer": "altar dispensary", "you": "pharmacist", "board": "theology"},
        "build:dispensary",
        "It pairs the mortar for a progress token and scores 2 points.",
    ),
    ({"offer": "dispensary", "you": "pharmacist"}, "build:dispensary", "It scores 2 points."),  # No token is left.
    (
        {"offer": "altar university", "them": FIVE_SYMBOLS, "coins": RICH},
        "discard:university",
        "It takes away the armillary sphere symbol that the opponent needs and earns 2 coins.",
    ),
    ({"offer": "altar university", "them": FIVE_SYMBOLS, "coins": (7, 0)}, "discard:university", "It earns 2 coins."),
    (
        {"offer": "altar dispensary", "them": "pharmacist", "board": "law"},
        "discard:dispensary",
        "It takes away the mortar that would give the opponent a pair and earns 2 coins.",
    ),
    (
        {"offer": "altar walls", "lead": -7},
        "discard:walls",
        "It takes away 2 shields that the opponent could build and earns 2 coins.",
    ),
    (
        {"offer": "altar aqueduct"},
        "discard:aqueduct",
        "It takes away a card worth 5 points to the opponent and earns 2 coins.",
    ),
    (
        {"offer": "altar", "you": "sphinx", "coins": RICH},
        "wonder:sphinx:altar",
        "It gains an extra turn and scores 6 points.",
    ),
    # With the age's last card an extra turn is lost.
    ({"slots": {0: "altar"}, "you": "sphinx", "coins": RICH}, "wonder:sphinx:altar", "It scores 6 points."),
    (
        {"offer": "altar", "you": "statue_of_zeus", "them": "quarry", "coins": RICH},
        "wonder:statue_of_zeus:altar",
        "It costs the opponent the Quarry and pushes the conflict pawn 1 space.",
    ),
    (
        {"slots": {0: "baths", 2: "altar", 5: "tavern", 4: "theater"}},
        "discard:theater",
        "It uncovers no card for the opponent and earns 2 coins.",
    ),
    (
        {"offer": "university", "you": FIVE_SYMBOLS, "coins": RICH},
        "build:university",
        "It ends the match with a science win.",
    ),
    ({"offer": "walls", "lead": 7}, "build:walls", "It ends the match with a military win."),
    (
        {"expansions": "agora", "offer": "politician_center"},
        "build:politician_center",
        f"{PLAN} takes a chamber and scores 3 points.",
    ),
]


@pytest.mark.parametrize(("position", "move", "expected"), DUEL_CASES)
def test_a_duel_move_has_its_reasons(position, move, expected):
    assert why(Duel(**position), move) == expected


def test_a_cube_that_only_ties_a_chamber_does_not_take_it():
    table = Duel("agora", offer="conspirator").cubes(THEM, 1, 2)
    table.state.apply(YOU, find_among(table.state, YOU, ["build:conspirator"])[0])
    assert why(table, "place:1") == "It ends the opponent's control of a chamber."
    assert "chamber" not in why(table, "place:2")
    assert why(table, "place:3").startswith("It takes a chamber")


def test_what_the_great_library_might_draw_is_no_reason():
    table = Duel(offer="altar", you="great_library", coins=RICH)
    assert {why(table, "wonder:great_library:altar", str(seed)) for seed in range(10)} == {"It scores 4 points."}


WAR_CASES = [
    (
        "DE germany",
        ["build_army", "build:western_europe"],
        "It takes the Supply space in Western Europe and raises the team's income by 2 a round.",
    ),
    (
        "DE germany",
        ["build_army", "build:eastern_europe"],
        "It brings the Supply space in Ukraine within reach and adds a piece in Eastern Europe.",
    ),
    (
        "DE germany, eastern_europe, ukraine",
        ["build_army", "build:moscow"],
        "It occupies the Home space of the Soviet Union and takes the Supply space in Moscow.",
    ),
    (
        "DE germany, western_europe; SU moscow, russia, eastern_europe, balkans",
        ["land_battle", "battle:eastern_europe"],
        "It removes an enemy piece and cuts an enemy piece off from supply.",
    ),
    (
        "DE germany; UK united_kingdom, north_sea, western_europe",
        ["land_battle", "battle:western_europe"],
        "It drives the enemy from the Supply space in Western Europe and lowers the enemy's income by 2 a round.",
    ),
    (
        "DE western_europe; SU moscow, russia, eastern_europe, germany",
        ["land_battle", "battle:germany"],
        "It frees the Home space of Germany and drives the enemy from the Supply space in Germany.",
    ),
    ("DE germany, russia; SU moscow", ["build_army", "build:eastern_europe"], "It restores supply to a piece and"),
]


@pytest.mark.parametrize(("pieces", "moves", "expected"), WAR_CASES)
def test_a_target_in_quartermaster_general_has_its_reasons(pieces, moves, expected):
    table = War(pieces)
    table.play(DE, moves[0])
    assert why(table, next(move for move in table.moves if move.startswith(moves[1]))).startswith(expected)


def test_a_card_has_the_reasons_of_its_best_target_as_a_plan():
    assert why(war("DE germany", "build_army"), "play:germany.build_army").startswith(f"{PLAN} takes the Supply space")


def test_a_status_is_a_reason_and_the_income_that_comes_anyway_is_not():
    table = war("DE germany, western_europe", "blitzkrieg")
    assert why(table, "play:germany.blitzkrieg") == "It puts a lasting Status card on the table."


def test_economic_warfare_counts_the_cards_and_the_points():
    table = war("DE germany, western_europe; UK united_kingdom", "v_weapons")
    assert why(table, "play:germany.v_weapons") == (
        "It costs the United Kingdom a card of its deck and gains 3 points on the enemy."
    )


@pytest.mark.parametrize("quick", [False, True], ids=["public", "quick"])
def test_a_face_down_card_makes_a_battle_uncertain_whatever_the_card_is(quick):
    for card in ("stalingrad", "rasputitsa"):
        table = War("DE germany, eastern_europe; SU moscow, ukraine", quick=quick)
        table.put_on_table(SU, card)
        table.play(DE, "land_battle")
        for seed in range(4):
            assert why(table, "battle:ukraine:soviet_union", str(seed)).startswith(f"{PLAN} drives the enemy")


def test_a_response_saves_a_piece():
    table = War("DE germany, eastern_europe; SU moscow, ukraine")
    table.put_on_table(SU, "stalingrad")
    table.play(DE, "land_battle", "ukraine")
    table.offered()
    assert "saves the piece in Ukraine" in why(table, "use:soviet_union.stalingrad")
    assert why(table, "pass") == "It spends no card."


def test_a_forced_move_says_so():
    table = War("DE germany, eastern_europe; SU moscow, ukraine")
    table.put_on_table(SU, "rasputitsa")
    table.play(DE, "land_battle", "ukraine")
    assert why(table, "pass") == "It is the only legal move."


def searched(table, iterations, *among):
    state = table.state
    candidates = suggest(state, YOU, "search", "seed", iterations, None, find_among(state, YOU, among))
    return state.move_id(candidates[0].move), sentence(state.setup.game, explain(state, YOU, "", candidates, 1)[0], 0)


def test_the_search_finds_that_a_move_stops_a_win():
    move, reason = searched(Duel(age=3, offer="altar university", them=FIVE_SYMBOLS, coins=(0, 20), you="palace"), 200)
    assert move.startswith("discard:university")
    assert reason == "It stops a science win and takes away the armillary sphere symbol that the opponent needs."


def test_the_search_finds_that_a_move_forces_a_win():
    cards = dict(zip(range(5, 9), ("walls", "archery_range", "horse_breeders", "stable"), strict=True))
    table = Duel(age=3, slots=cards, lead=6, coins=(30, 0))
    assert searched(table, 300, "build:walls")[1].startswith("It forces a military win and")


def test_one_moves_blunder_is_not_a_threat_that_the_others_stop():
    state = Duel(offer="altar").state
    moves, loss = state.moves(YOU), Outcome(THEM, "science")

    def first_reason(ending, losers):
        others = [Candidate(move, 0.1, 1, loss if n < losers else None) for n, move in enumerate(moves[1:5])]
        return explain(state, YOU, "", [Candidate(moves[0], 0.6, 1, ending), *others], 1)[0][0].id

    assert [first_reason(None, 1), first_reason(None, 3), first_reason(loss, 3)] == ["points", "stops_win", "points"]
    assert first_reason(Outcome(YOU, "military"), 0) == "heads_for_win"


@pytest.mark.parametrize("name", ["duel-agora-pantheon-2", "quartermaster-total_war-quick-6"])
def test_reasons_do_not_change_with_the_secrets_and_nearly_every_hint_has_one(name):
    found, changed = [], 0
    for match, seat, _ in islice(decisions(SETUPS[name], "reasons"), 0, 240, 4):
        state, game = match.state, match.setup.game
        other = state.sample(seat, chance_from("other secrets"))
        before = packed(state)
        changed += packed(other) != before
        candidates = suggest(state, seat, "level3", "seed")
        (reasons,) = explain(state, seat, "seed", candidates, 1)
        assert repr([reasons]) == repr(explain(other, seat, "seed", candidates, 1))
        assert packed(state) == before
        assert len(reasons) <= 2
        assert not any(re.search("[{}_]", sentence(game, reasons, language)) for language in range(len(LANGUAGES)))
        found.append(bool(reasons))
    assert changed > len(found) / 2
    assert sum(found) > 0.8 * len(found)


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_reason_has_words_in_every_language_and_a_line_in_the_manual(game):
    folder = files(find_game(game).explainer().texts)
    texts = [tomllib.loads((folder / f"reasons.{code}.toml").read_text(encoding="utf-8")) for code in LANGUAGES]
    blanks = [
        {
            (table, key): set(re.findall(r"{\w+}", text))
            for table, entries in each.items()
            for key, text in entries.items()
            if not key.endswith("_one")
        }
        for each in texts
    ]
    assert all(each == blanks[0] for each in blanks)
    manual = (ROOT / "docs/bots.md").read_text(encoding="utf-8")
    assert [key for table, key in blanks[0] if table == "reason" and f"`{key}`" not in manual] == []


def test_the_library_gives_a_hint():
    match = Match("duel", seed="example")
    hint = match.hint("greedy", seed=1, among=iter(["take:sphinx"]), language="ja")
    assert (hint.move, hint.reasons[1]) == ("take:sphinx", ("wonder_points", "", 6, False))
    assert hint.why == "連続手番のある七不思議を取るとともに、建設すれば6点になる手です。"
    assert match.hint(seed=1, iterations=10)[:2] == match.advise(seed=1, iterations=10)[0][:2]
    with pytest.raises(IllegalMove, match="among takes the ids of moves"):
        match.hint(among=[3])
