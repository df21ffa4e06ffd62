import pytest

from tests.games.quartermaster.cards.trial import Trial, bonus, choices
from turnkeeper.games.quartermaster.components.countries import (
    AXIS,
    GERMANY,
    ITALY,
    JAPAN,
    SOVIET_UNION,
    UNITED_KINGDOM,
    UNITED_STATES,
)
from turnkeeper.games.quartermaster.model.moments import START_OF_AIR, START_OF_PLAY, START_OF_VICTORY

CHANNEL = "UK united_kingdom, north_sea; US eastern_united_states, north_atlantic, north_sea"


@pytest.mark.parametrize(
    ("pieces", "points"),
    [
        ("DE ukraine, russia, kazakhstan, moscow", 3),
        ("DE kazakhstan; IT ukraine, russia", 1),
        ("DE germany, moscow", 0),
        ("DE ukraine, russia; UK germany", 0),
    ],
)
def test_abundant_resources(pieces, points):
    assert bonus("germany.abundant_resources", pieces) == points


def test_abundant_resources_pays_despite_scorched_earth():
    table = Trial("germany.abundant_resources", "DE germany, eastern_europe, ukraine", step=START_OF_VICTORY)
    table.put_on_table(SOVIET_UNION, "scorched_earth")
    table.use_it()
    assert (table.points(AXIS, "supply_spaces"), table.points(AXIS, "cards")) == (2, 1)


@pytest.mark.parametrize(
    ("pieces", "points"),
    [
        ("DE baltic_sea, scandinavia", 2),
        ("DE baltic_sea", 1),
        ("DE scandinavia", 1),
        ("DE north_sea, russia; IT baltic_sea, scandinavia", 0),
    ],
)
def test_swedish_iron_ore(pieces, points):
    assert bonus("germany.swedish_iron_ore", pieces) == points


@pytest.mark.parametrize("defender", ["DE", "IT", "JP"])
def test_atlantic_wall(defender):
    table = Trial("germany.atlantic_wall", f"{defender} western_europe; {CHANNEL}", turn=UNITED_STATES)
    table.play(UNITED_STATES, "land_battle", "western_europe", "use:atlantic_wall")
    assert table.spoils() == (0, {UNITED_STATES: 3})
    assert f"{defender} removed western_europe battle" in table.log


@pytest.mark.parametrize("target", ["western_europe", "scandinavia"])
def test_atlantic_wall_needs_an_army_battled_in_western_europe(target):
    table = Trial("germany.atlantic_wall", f"DE scandinavia; {CHANNEL}", turn=UNITED_KINGDOM)
    table.play(UNITED_KINGDOM, "land_battle", target)
    assert not table.usable


def test_atlantic_wall_works_once_in_each_countrys_turn():
    pieces = "DE western_europe; IT western_europe; JP western_europe; SU moscow, ukraine, balkans, italy"
    table = Trial("germany.atlantic_wall", f"{pieces}; {CHANNEL}", turn=SOVIET_UNION)
    table.put_on_table(SOVIET_UNION, "frontal_assault")
    table.give(UNITED_STATES, "land_battle")
    table.play(SOVIET_UNION, "land_battle", "western_europe:japan", "use:atlantic_wall", "use:frontal_assault")
    table.pay()
    table.do("western_europe:italy")
    assert not table.usable
    table.play(UNITED_STATES, "land_battle", "western_europe", "use:atlantic_wall")
    assert table.spoils() == (0, {SOVIET_UNION: 3, UNITED_STATES: 3})


def test_bias_for_action():
    table = Trial("germany.bias_for_action", "DE germany; SU ukraine; IT balkans")
    table.play(GERMANY, "build_army", "eastern_europe", "use:bias_for_action")
    assert choices(table) == "russia ukraine"
    table.do("ukraine")
    assert (table.board, table.spoils()) == ("DE eastern_europe, germany; IT balkans", (0, {GERMANY: 1}))


@pytest.mark.parametrize("card", ["bias_for_action", "synthetic_fuel"])
@pytest.mark.parametrize("play", [("build_navy", "baltic_sea"), ("forced_conscription", "balkans", "done")])
def test_bias_for_action_and_synthetic_fuel_answer_neither_a_navy_nor_a_recruit(card, play):
    table = Trial(f"germany.{card}", "DE germany")
    table.play(GERMANY, *play)
    assert not table.usable


def test_blitzkrieg():
    table = Trial("germany.blitzkrieg", "DE germany; SU eastern_europe")
    table.play(GERMANY, "land_battle", "eastern_europe", "use:blitzkrieg")
    assert (table.board, table.spoils()) == ("DE eastern_europe, germany", (0, {GERMANY: 1}))


def test_blitzkrieg_needs_the_space_cleared():
    table = Trial("germany.blitzkrieg", "DE germany; SU balkans; UK balkans")
    table.play(GERMANY, "land_battle", "balkans:soviet_union")
    assert not table.usable


@pytest.mark.parametrize("card", ["blitzkrieg", "dive_bombers"])
@pytest.mark.parametrize(
    ("country", "play"), [(GERMANY, ("sea_battle", "baltic_sea")), (ITALY, ("land_battle", "balkans"))]
)
def test_blitzkrieg_and_dive_bombers_answer_only_a_german_land_battle(card, country, play):
    table = Trial(f"germany.{card}", "DE germany; IT italy", turn=country)
    table.play(country, *play)
    assert not table.usable


def test_conscription_takes_the_place_of_the_play():
    table = Trial("germany.conscription", "DE germany")
    table.use_it()
    assert choices(table) == "balkans eastern_europe germany italy western_europe"
    table.do("balkans")
    assert (table.board, table.spoils()) == ("DE balkans, germany", (0, {GERMANY: 2}))
    assert (table.question, len(table.cards(GERMANY, "hand"))) == ("discard_any", 7)


def test_conscription_needs_a_legal_build():
    assert not Trial("germany.conscription", "UK germany").usable


def test_dive_bombers():
    table = Trial("germany.dive_bombers", "DE germany; SU eastern_europe, balkans, ukraine; UK western_europe")
    table.play(GERMANY, "land_battle", "eastern_europe", "use:dive_bombers")
    assert choices(table) == "balkans eastern_europe"  # No German piece borders Ukraine.
    table.do("balkans")
    assert not table.usable
    assert (table.board, table.spoils()) == ("DE germany; UK western_europe; SU ukraine", (0, {GERMANY: 1}))


@pytest.mark.parametrize(
    ("play", "losses"),
    [
        (("bomber_command", "germany", "use:jet_fighters"), {GERMANY: 1}),
        (("malta_submarines", "use:jet_fighters", "pay"), {ITALY: 2}),
    ],
)
def test_jet_fighters(play, losses):
    table = Trial("germany.jet_fighters", "DE mediterranean_sea", turn=UNITED_KINGDOM)
    table.play(UNITED_KINGDOM, *play)
    assert table.spoils() == (0, losses)


def test_jet_fighters_does_not_shield_italy():
    table = Trial("germany.jet_fighters", turn=UNITED_KINGDOM)
    table.play(UNITED_KINGDOM, "bomber_command", "italy")
    assert not table.usable


def test_superior_planning_can_choose_what_volkssturm_discards():
    table = Trial("germany.superior_planning", laid=["volkssturm"])
    table.stack_deck(GERMANY, "plunder", "blitzkrieg", "v_weapons", "wolf_packs", "broad_front")
    table.use_it()
    assert table.offered("put") == [f"germany.{card}" for card in ("blitzkrieg", "plunder", "v_weapons", "wolf_packs")]
    table.do("wolf_packs", "v_weapons", "plunder", "use:volkssturm")
    assert table.cards(GERMANY, "pile_down") == ["wolf_packs"]
    assert table.cards(GERMANY, "deck")[:4] == ["v_weapons", "plunder", "blitzkrieg", "broad_front"]


def test_superior_planning_orders_a_short_deck():
    table = Trial("germany.superior_planning")
    table.stack_deck(GERMANY, "plunder", "blitzkrieg", size=2)
    table.use_it("blitzkrieg")
    assert table.cards(GERMANY, "deck") == ["blitzkrieg", "plunder"]


@pytest.mark.parametrize("card", ["superior_planning", "volkssturm"])
@pytest.mark.parametrize("when", [{"step": START_OF_PLAY}, {"turn": ITALY}])
def test_superior_planning_and_volkssturm_belong_to_the_start_of_the_german_turn(card, when):
    assert not Trial(f"germany.{card}", **when).usable


def test_synthetic_fuel():
    table = Trial("germany.synthetic_fuel", "DE germany; SU ukraine")
    table.play(GERMANY, "build_army", "eastern_europe", "use:synthetic_fuel")
    assert choices(table) == "balkans germany russia"
    table.do("russia")
    assert not table.usable
    assert (table.board, table.spoils()) == ("DE eastern_europe, germany, russia; SU ukraine", (0, {GERMANY: 2}))


def test_volkssturm():
    table = Trial("germany.volkssturm", laid=["bias_for_action", "synthetic_fuel"])
    table.use_it()
    assert (table.question, table.offered("use")) == ("play", [])
    assert table.effects() == ["DE moved_secretly 1 deck discard_pile", "DE recruited germany"]


def test_volkssturm_is_impossible_against_an_enemy_army():
    assert not Trial("germany.volkssturm", "DE italy; SU germany").usable


@pytest.mark.parametrize(
    ("pieces", "points", "lost"),
    [
        ("DE baltic_sea, north_sea", 2, 4 + 2),
        ("DE baltic_sea, north_sea, scandinavia", 2, 4 + 3),
        ("IT scandinavia", 0, 2),
    ],
)
def test_wolf_packs(pieces, points, lost):
    table = Trial("germany.wolf_packs", pieces)
    table.play(GERMANY, "submarines_lead_the_battle_of_the_atlantic", "use:wolf_packs")
    assert table.spoils() == (points, {UNITED_KINGDOM: lost})


def test_wolf_packs_follows_the_country_named():
    table = Trial("germany.wolf_packs")
    table.play(GERMANY, "submarines_of_the_monsoon_group", "soviet_union", "use:wolf_packs")
    assert table.spoils() == (2, {SOVIET_UNION: 4})


@pytest.mark.parametrize(("country", "card"), [(GERMANY, "v_weapons"), (JAPAN, "submarines_support_pacific_islands")])
def test_wolf_packs_boosts_only_german_submarines(country, card):
    table = Trial("germany.wolf_packs", "DE western_europe; JP east_pacific", turn=country)
    table.play(country, card)
    assert not table.usable


@pytest.mark.parametrize(("card", "each"), [("landkreuzers", 2), ("westwall", 4)])
def test_landkreuzers_and_westwall_answer_every_battle_of_a_turn(card, each):
    table = Trial(f"germany.{card}", "DE germany+air; SU moscow, russia, eastern_europe", turn=SOVIET_UNION)
    table.put_on_table(SOVIET_UNION, "frontal_assault")
    table.play(SOVIET_UNION, "land_battle", "germany", "air_defense", f"use:{card}", "use:frontal_assault")
    table.pay()
    table.do("germany", f"use:{card}")
    assert (table.spoils(), table.pieces(GERMANY)) == ((0, {SOVIET_UNION: 2 * each}), [])


def test_landkreuzers_makes_the_united_states_pay_for_china():
    table = Trial("germany.landkreuzers", "DE szechuan; CN china", turn=UNITED_STATES)
    table.play(UNITED_STATES, "hundred_regiments_offensive", "szechuan", "use:landkreuzers")
    assert (table.spoils(), table.board) == ((0, {UNITED_STATES: 2}), "CN china")


@pytest.mark.parametrize("play", [("land_battle", "russia"), ("sea_battle", "black_sea"), ("general_winter",)])
def test_landkreuzers_needs_a_german_army_battled(play):
    pieces = "DE kazakhstan, black_sea; IT russia; SU moscow, ukraine"
    table = Trial("germany.landkreuzers", pieces, turn=SOVIET_UNION)
    table.play(SOVIET_UNION, *play)
    assert not table.usable


def test_westwall_covers_any_axis_army_in_germany():
    table = Trial("germany.westwall", "IT germany; UK western_europe", turn=UNITED_KINGDOM)
    table.play(UNITED_KINGDOM, "land_battle", "germany", "use:westwall")
    assert (table.spoils(), table.board) == ((0, {UNITED_KINGDOM: 4}), "UK western_europe")


@pytest.mark.parametrize("target", ["battle:germany", "italy"])
def test_westwall_needs_an_army_battled_in_germany(target):
    table = Trial("germany.westwall", "DE italy; UK western_europe", turn=UNITED_KINGDOM)
    table.play(UNITED_KINGDOM, "land_battle", target)
    assert not table.usable


@pytest.mark.parametrize("card", ["abundant_resources", "swedish_iron_ore"])
def test_germany_may_decline_its_scoring_cards(card):
    table = Trial(f"germany.{card}", "DE russia, scandinavia", step=START_OF_VICTORY)
    assert table.usable
    assert table.spoils() == (0, {})


@pytest.mark.parametrize(
    ("card", "play"),
    [
        ("blitzkrieg", ("play:land_battle", "balkans", "use:blitzkrieg")),
        ("conscription", ("use:conscription", "balkans")),
    ],
)
def test_blitzkrieg_and_conscription_make_true_builds(card, play):
    table = Trial(f"germany.{card}", "DE germany", hand=["land_battle"], laid=["bias_for_action"])
    table.do(*play)
    assert table.offered("use") == ["germany.bias_for_action"]


def test_synthetic_fuel_makes_a_true_build():
    table = Trial("germany.synthetic_fuel", "DE germany", laid=["bias_for_action"])
    table.play(GERMANY, "build_army", "balkans", "use:synthetic_fuel", "ukraine", "use:bias_for_action", "moscow")
    assert table.caused_by(GERMANY, "bias_for_action")[-1] == "DE battled moscow"


@pytest.mark.parametrize(("card", "space"), [("atlantic_wall", "western_europe"), ("westwall", "germany")])
def test_atlantic_wall_and_westwall_do_not_answer_an_elimination(card, space):
    table = Trial(f"germany.{card}", f"DE {space}; US italy", total_war=True, turn=UNITED_STATES, step=START_OF_AIR)
    table.give(UNITED_STATES, "air_power", "rangers")
    table.do("deploy:italy", "use:rangers")
    assert not table.usable
    table.settle()
    assert table.pieces(GERMANY) == []
