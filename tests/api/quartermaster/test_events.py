from collections import Counter

import pytest

from tests.api.quartermaster.scene import Scene
from tests.support.play import SETUPS, decisions
from tests.support.replies import step_of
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
