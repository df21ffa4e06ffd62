from collections import Counter

import pytest

from tests.api.quartermaster.scene import Scene, position
from tests.support.play import SETUPS, decisions
from tests.support.replies import step_of
from turnkeeper.api.positions import export_position, import_position
from turnkeeper.games.quartermaster.components.cards import STATUS
from turnkeeper.games.quartermaster.expansions.variants import CARDS


def test_a_chain_of_cards_is_told_in_order_with_its_causes():
    scene = Scene(
        germany={
            "armies": ["germany", "eastern_europe"],
            "hand": ["land_battle", "plunder"],
            "statuses": ["blitzkrieg"],
            "deck": ["wolf_packs"],
        },
        soviet_union={"armies": ["moscow", "ukraine"]},
    )
    scene.do("play:germany.land_battle", "battle:ukraine:soviet_union", "use:germany.blitzkrieg")
    assert [(event.text, event.cause.text) for event in scene.update("germany").events] == [
        ("Germany plays Land Battle", "Play step"),
        ("Germany battles the Soviet Army in Ukraine", "Land Battle"),
        ("The Soviet Army in Ukraine is lost in battle", "Land Battle"),
        ("Germany uses Blitzkrieg", "Land Battle"),
        ("Germany discards 1 card from its deck: Wolf Packs", "Blitzkrieg"),
        ("Germany builds an Army in Ukraine", "Blitzkrieg"),
        ("Germany scores 4 VP for Supply spaces", "Victory step"),
    ]
    assert scene.texts("germany", "ja")[4] == "ドイツがデックの上から1枚捨てた：群狼作戦"
    assert scene.facts("piece_placed") == [
        {"country": "germany", "cause": "germany.blitzkrieg", "piece": "army", "space": "ukraine", "verb": "build"}
    ]


def test_economic_warfare_gives_its_running_count_and_what_an_empty_deck_costs():
    scene = Scene(
        germany={"hand": ["submarines_of_the_monsoon_group", "plunder"], "statuses": ["wolf_packs"]},
        soviet_union={"deck_count": 1},
    )
    scene.do("play:germany.submarines_of_the_monsoon_group", "name:soviet_union", "use:germany.wolf_packs")
    assert [(fact["cause"], fact["discards"]) for fact in scene.facts("targeted")] == [
        ("germany.submarines_of_the_monsoon_group", 2),
        ("germany.wolf_packs", 4),
    ]
    scored = [(fact["team"], fact["points"], fact["category"]) for fact in scene.facts("scored")]
    assert scored == [("axis", 2, "cards"), ("allies", -3, "empty_deck"), ("axis", 2, "supply_spaces")]
    assert "The Soviet Union loses 3 VP because its deck is empty" in scene.texts()


def test_air_defense_and_air_attack_are_their_own_causes():
    scene = Scene(
        total_war=True,
        germany={"armies": ["germany", "eastern_europe"], "air_forces": ["eastern_europe"], "hand": ["land_battle"]},
        soviet_union={"armies": ["moscow", "ukraine"], "air_forces": ["ukraine"]},
    )
    scene.do("play:germany.land_battle", "battle:ukraine:soviet_union", "air_defense", "air_attack:eastern_europe")
    assert [(fact["country"], fact["piece"], fact["cause"]) for fact in scene.facts("piece_removed")] == [
        ("soviet_union", "air_force", "air_defense"),
        ("germany", "air_force", "air_attack"),
        ("soviet_union", "army", "germany.land_battle"),
    ]


def contents(view):
    """The pieces, the scores and the sizes of the zones."""
    found = Counter({"axis": view.axis_points, "allies": view.allies_points})
    for piece in view.pieces:
        for kind in {piece.kind, *["air_force"] * piece.air_force}:
            found[piece.country, piece.space, kind] = 1
    for each in view.countries:
        table = each.face_down_count + len(each.statuses)
        sizes = {"hand": each.hand_count, "deck": each.deck_count, "discard_pile": each.discard_count, "table": table}
        found.update({(each.id, zone): size for zone, size in sizes.items()})
    return found


def animate(found, event, statuses):
    kind, country = event.WhichOneof("kind"), event.country
    fact = getattr(event, kind)
    if kind == "scored":
        found[fact.team] += fact.points
    elif kind in ("piece_placed", "piece_removed"):
        found[country, fact.space, fact.piece] = int(kind == "piece_placed")
    elif kind == "air_force_moved":
        found[country, fact.from_space, "air_force"] = 0
        found[country, fact.space, "air_force"] = 1
    elif kind == "cards_moved":
        found[country, fact.from_zone] -= fact.count
        found[country, fact.to_zone.removesuffix("_bottom")] += fact.count
    elif kind in ("card_played", "card_used"):
        found[country, fact.zone] -= 1
        found[country, "table" if fact.card in statuses else "discard_pile"] += 1


@pytest.mark.parametrize("seed", range(4))
def test_the_events_alone_turn_one_view_into_the_next(seed):
    found = None
    for match, _, _ in decisions(SETUPS["quartermaster-total_war-quick-6"], seed):
        update = step_of(match, "spectator").updates[0]
        if found is None:
            found = contents(update.view.quartermaster)
            statuses = {card.id for card in CARDS if card.kind == STATUS}
            continue
        for event in update.events:
            animate(found, event.quartermaster, statuses)
        assert found == contents(update.view.quartermaster)


def cards_used(scene):
    return [(fact["card"].partition(".")[2], fact["cause"]) for fact in scene.facts("card_used")]


def spent(scene, country):
    return [status.card.partition(".")[2] for status in scene.country(country).statuses if status.spent]


@pytest.mark.parametrize(
    ("status", "space", "name"),
    [
        ("lord_linlithgow", "india", "Lord Linlithgow"),
        ("australia_directorate_of_manpower", "australia", "Directorate"),
    ],
)
def test_a_status_that_turns_a_build_into_a_recruit_is_named_in_the_move_and_used(status, space, name):
    britain = {"statuses": ["lord_linlithgow", "australia_directorate_of_manpower"], "hand": ["build_army", "raf"]}
    scene = Scene(active_country="united_kingdom", united_kingdom=britain).do("play:united_kingdom.build_army")
    move = scene.moves[f"recruit:{space}:united_kingdom"]
    assert name in move.label
    assert move.quartermaster.uses_card == f"united_kingdom.{status}"
    assert not scene.moves["build:united_kingdom:united_kingdom"].quartermaster.uses_card
    assert cards_used(scene.do(move.id)) == [(status, "united_kingdom.build_army")]
    assert spent(scene, "united_kingdom") == []  # It has no limit per turn.


def test_a_recruit_that_a_card_grants_itself_uses_no_status():
    britain = {"statuses": ["lord_linlithgow"], "hand": ["increased_commonwealth_support", "raf"]}
    scene = Scene(active_country="united_kingdom", united_kingdom=britain)
    scene.do("play:united_kingdom.increased_commonwealth_support")
    assert "Linlithgow" not in scene.moves["recruit:india:united_kingdom"].label
    assert cards_used(scene.do("recruit:india:united_kingdom")) == []


def test_victory_gardens_and_war_bonds_are_used_and_war_bonds_is_spent_for_the_turn():
    america = {"statuses": ["victory_gardens", "war_bonds"], "hand": ["build_navy", "radar"]}
    scene = Scene(total_war=True, active_country="united_states", united_states=america)
    scene.do("reallocate", "discard:united_states.build_navy", "use:united_states.war_bonds")
    assert spent(scene, "united_states") == ["war_bonds"]
    assert cards_used(scene) == [("victory_gardens", "reallocate_resources"), ("war_bonds", "reallocate_resources")]
    while scene.view().active_country == "united_states":
        scene.do(scene.decision.default_move)
    assert spent(scene, "united_states") == []


def test_attrition_is_named_in_the_discard_that_it_scores_and_used():
    soviet_union = {"statuses": ["attrition"], "hand": ["build_army", "guards"]}
    scene = Scene(total_war=True, active_country="soviet_union", step="discard", soviet_union=soviet_union)
    assert ["Attrition" in move.label for move in scene.moves.values()] == [True, False, False]
    assert cards_used(scene.do("discard:soviet_union.build_army")) == [("attrition", "discard")]


@pytest.mark.parametrize(("total_war", "blocked"), [(False, ["united_kingdom"]), (True, ["united_kingdom", "france"])])
def test_an_event_says_that_an_occupied_home_scores_nothing(total_war, blocked):
    scene = Scene(
        total_war=total_war,
        active_country="united_kingdom",
        germany={"armies": ["germany", "western_europe", "united_kingdom"]},
        united_kingdom={"armies": ["india"], "hand": ["raf", "build_navy"]},
    ).do("discard:united_kingdom.raf")
    while scene.view().step != "discard":
        scene.do("pass")
    assert sum("scores nothing" in text for text in scene.texts()) == len(blocked)
    assert [(fact["country"], fact["cause"]) for fact in scene.facts("home_occupied")] == [
        (each, "victory") for each in blocked
    ]
    assert scene.facts("home_occupied")[0]["space"] == "united_kingdom"


def test_an_import_reports_what_it_played_and_nothing_if_it_played_nothing():
    match = import_position(position(step="supply", germany={"armies": ["germany", "africa"]}))
    events = step_of(match, "spectator").updates[0].events
    assert [event.quartermaster.WhichOneof("kind") for event in events] == ["piece_removed", "scored"]
    assert not step_of(import_position(export_position(match)), "spectator").updates[0].events
