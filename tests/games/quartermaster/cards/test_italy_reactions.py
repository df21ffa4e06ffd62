"""Italy's Response and Bolster cards."""

import pytest

from tests.games.quartermaster.cards.trial import Trial, bonus
from turnkeeper.games.quartermaster.components.countries import (
    AXIS,
    GERMANY,
    ITALY,
    JAPAN,
    SOVIET_UNION,
    UNITED_KINGDOM,
    UNITED_STATES,
)
from turnkeeper.games.quartermaster.model.moments import (
    START_OF_AIR,
    START_OF_DISCARD,
    START_OF_DRAW,
    START_OF_PLAY,
    START_OF_SUPPLY,
)

RED_ARMY = "SU moscow, ukraine"


def after(card, pieces, turn, *play):
    table = Trial(f"italy.{card}", pieces, turn=turn)
    table.play(turn, *play)
    return table


@pytest.mark.parametrize("play", [("land_battle", "balkans"), ("titos_partisans",)])
def test_german_reinforcements_counterattack(play):
    table = after("german_reinforcements_counterattack", f"IT italy, balkans; {RED_ARMY}", SOVIET_UNION, *play)
    table.use_it()
    table.settle()
    assert table.board == f"DE balkans; {RED_ARMY}; IT italy"


@pytest.mark.parametrize(
    "pieces",
    [
        "IT balkans",
        "DE germany, balkans",
        "IT italy, balkans; DE germany, western_europe, scandinavia, iceland, africa, india, china",
    ],
)
def test_german_reinforcements_counterattack_needs_a_supplied_italian_army_and_a_german_reserve(pieces):
    table = after(
        "german_reinforcements_counterattack", f"{pieces}; {RED_ARMY}", SOVIET_UNION, "land_battle", "balkans"
    )
    assert not table.usable


def test_german_reinforcements_counterattack_does_not_follow_a_lift():
    pieces = "IT italy, balkans, germany, western_europe"
    table = after("german_reinforcements_counterattack", pieces, ITALY, "build_army", "ukraine", "lift:germany")
    assert not table.usable


def test_romanian_reinforcements():
    table = after("romanian_reinforcements", f"DE germany, balkans; {RED_ARMY}", SOVIET_UNION, "land_battle", "balkans")
    table.use_it()
    assert table.effects() == ["IT recruited balkans"]


def test_romanian_reinforcements_follows_the_autobahn():
    table = after("romanian_reinforcements", "DE germany, balkans", GERMANY, "the_autobahn", "give_up:balkans")
    table.use_it("eastern_europe", "done")
    assert table.board == "DE eastern_europe, germany; IT balkans"


def test_romanian_reinforcements_needs_a_supplied_army_really_removed():
    assert not Trial("italy.romanian_reinforcements", "DE balkans", turn=GERMANY, step=START_OF_SUPPLY).usable
    pieces = f"DE germany, balkans+air; {RED_ARMY}"
    assert not after("romanian_reinforcements", pieces, SOVIET_UNION, "land_battle", "balkans", "air_defense").usable


@pytest.mark.parametrize(("second", "left"), [("germany", ["italy"]), ("italy", [])])
def test_monte_cassino_covers_one_axis_army_for_the_turn(second, left):
    table = Trial("italy.monte_cassino", "DE italy; IT italy; SU germany", turn=SOVIET_UNION)
    table.put_on_table(SOVIET_UNION, "frontal_assault")
    table.play(SOVIET_UNION, "land_battle", "italy:germany", "use:monte_cassino", "use:frontal_assault")
    table.pay()
    table.do(f"battle:italy:{second}")
    table.settle()
    assert (table.pieces(GERMANY), table.pieces(ITALY)) == (["italy"], left)


def test_monte_cassino_stops_an_elimination():
    table = Trial("italy.monte_cassino", "IT italy; US germany", total_war=True, turn=UNITED_STATES, step=START_OF_AIR)
    table.give(UNITED_STATES, "air_power", "rangers")
    table.do("deploy:germany", "use:rangers")
    table.use_it()
    assert (table.effects(), table.pieces(ITALY)) == (["IT saved italy this_turn"], ["italy"])


def test_monte_cassino_covers_only_italy():
    assert not after("monte_cassino", f"IT italy, balkans; {RED_ARMY}", SOVIET_UNION, "land_battle", "balkans").usable


@pytest.mark.parametrize(
    ("card", "losses"), [("firestorm_bombing", {ITALY: 2}), ("oil_embargo", {GERMANY: 2, JAPAN: 2})]
)
def test_skilled_pilots(card, losses):
    table = Trial("italy.skilled_pilots", "US mediterranean_sea", turn=UNITED_STATES, total_war=True)
    table.play(UNITED_STATES, card)
    table.use_it()
    assert (table.spoils(), table.cards(ITALY, "pile_up")) == ((0, losses), ["skilled_pilots"])


@pytest.mark.parametrize("card", ["skilled_pilots", "regia_aeronautica"])
def test_skilled_pilots_and_regia_aeronautica_do_not_shield_germany(card):
    assert not after(card, "IT italy+air", UNITED_KINGDOM, "bomber_command", "germany").usable


@pytest.mark.parametrize("space", ["italy", "balkans", "western_europe"])
def test_alpini(space):
    table = after("alpini", f"IT {space}; UK germany", UNITED_KINGDOM, "land_battle", space)
    table.use_it()
    assert (table.effects(), table.pieces(ITALY)) == ([f"IT saved {space} this_battle"], [space])


@pytest.mark.parametrize(
    ("pieces", "play"),
    [
        ("IT eastern_europe", ("land_battle", "eastern_europe")),
        ("DE balkans", ("land_battle", "balkans")),
        ("IT mediterranean_sea", ("sea_battle", "mediterranean_sea")),
        ("IT balkans", ("titos_partisans",)),
    ],
)
def test_alpini_needs_an_italian_army_battled_in_or_beside_italy(pieces, play):
    assert not after("alpini", f"{pieces}; {RED_ARMY}, middle_east", SOVIET_UNION, *play).usable


@pytest.mark.parametrize("neighbour", ["UK scandinavia", "US siberia"])
def test_operation_unthinkable(neighbour):
    table = after("operation_unthinkable", f"SU moscow; {neighbour}", SOVIET_UNION, "build_army", "russia")
    table.use_it()
    assert table.effects() == ["SU removed russia elimination"]


@pytest.mark.parametrize("others", ["UK russia", "UK baltic_sea", "FR scandinavia; CN siberia"])
def test_operation_unthinkable_needs_a_british_or_american_army_next_door(others):
    assert not after("operation_unthinkable", f"SU moscow; {others}", SOVIET_UNION, "build_army", "russia").usable


def test_operation_unthinkable_does_not_follow_a_recruit():
    assert not after("operation_unthinkable", "US siberia", UNITED_STATES, "murmansk_convoy").usable


@pytest.mark.parametrize(
    ("play", "result"),
    [
        (("elektroboot_submarines", "united_states"), (2, {UNITED_STATES: 4})),
        (("submarines_raid_murmansk_convoy",), (0, {SOVIET_UNION: 3})),
    ],
)
def test_betasom(play, result):
    table = after("betasom", "", GERMANY, *play)
    table.use_it()
    assert table.spoils() == result


def test_betasom_does_not_help_japan():
    assert not after("betasom", "JP east_pacific", JAPAN, "submarines_support_pacific_islands").usable


def recruited_for_the_empire(card):
    table = Trial(f"italy.{card}", "IT italy", laid=["impero_italiano"])
    table.use_it()
    table.end_turn()
    return table.board, table.points(AXIS, "cards")


def test_golden_square_coup():
    assert recruited_for_the_empire("golden_square_coup") == ("IT italy, middle_east", 1)
    assert not Trial("italy.golden_square_coup", "UK middle_east").usable


def test_somaliland():
    assert recruited_for_the_empire("somaliland") == ("IT africa, italy", 1)
    assert not Trial("italy.somaliland", "FR africa").usable


@pytest.mark.parametrize(
    ("pieces", "answers", "flight"),
    [
        ("IT italy, mediterranean_sea", [], "IT deployed mediterranean_sea"),
        ("IT italy+air, mediterranean_sea", ["marshal"], "IT marshalled mediterranean_sea italy"),
    ],
)
def test_italy_completes_carriers_costs_one_card_in_all(pieces, answers, flight):
    table = Trial("italy.italy_completes_carriers", pieces, hand=["spain"])
    table.use_it("spain", *answers)
    assert table.effects() == ["IT moved_secretly 1 hand discard_pile", flight]
    assert (table.question, len(table.cards(ITALY, "hand"))) == ("play", 5)


def test_italy_completes_carriers_needs_a_supplied_navy_and_a_card_to_pay():
    assert not Trial("italy.italy_completes_carriers", "IT italy+air, black_sea").usable
    assert not Trial("italy.italy_completes_carriers", "IT italy, mediterranean_sea", hand_size=1).usable


def pact(*discards):
    table = Trial("italy.pact_of_steel")
    table.give(GERMANY, "plunder", "ju_87", "westwall", "blitzkrieg", "sea_lion")
    table.put_in_pile(ITALY, "spain", "alpini")
    table.script(ITALY, "discard_pile", "pact_of_steel", "spain", "alpini")
    table.use_it()
    assert table.asked == GERMANY
    table.do(*discards)
    return table


def test_pact_of_steel_returns_as_many_cards_as_germany_discards():
    table = pact("plunder", "ju_87", "done")
    assert (table.asked, table.offered()) == (ITALY, ["accept", "pass"])
    table.do("accept")
    assert (table.cards(ITALY, "deck")[:2], table.cards(ITALY, "pile_down")) == (["pact_of_steel", "spain"], ["alpini"])
    assert (len(table.cards(GERMANY, "hand")), table.cards(GERMANY, "pile_down")) == (5, ["ju_87", "plunder"])


def test_pact_of_steel_stops_at_five_and_at_the_whole_pile():
    table = pact("plunder", "ju_87", "westwall", "blitzkrieg", "sea_lion", "accept")
    assert (table.cards(ITALY, "deck")[:3], table.cards(ITALY, "pile_down")) == (
        ["pact_of_steel", "spain", "alpini"],
        [],
    )


@pytest.mark.parametrize("answers", [("done",), ("plunder", "done", "pass")])
def test_pact_of_steel_can_be_refused_by_either(answers):
    assert pact(*answers).cards(ITALY, "pile_up") == ["alpini", "pact_of_steel", "spain"]


def test_pact_of_steel_is_offered_at_its_listed_moments_while_germany_holds_a_card():
    assert Trial("italy.pact_of_steel", turn=GERMANY, step=START_OF_DRAW).usable
    assert Trial("italy.pact_of_steel", step=START_OF_DISCARD).usable  # At the start of Italy's Draw step.
    assert Trial("italy.pact_of_steel").offered("use") == ["italy.pact_of_steel"]
    assert Trial("italy.pact_of_steel", step=START_OF_PLAY).offered("use") == []
    assert after("pact_of_steel", "", UNITED_KINGDOM, "bomber_command", "italy").usable
    assert not after("pact_of_steel", "", UNITED_KINGDOM, "bomber_command", "germany").usable
    assert not Trial("italy.pact_of_steel", turn=JAPAN).usable
    table = Trial("italy.pact_of_steel")
    table.give(GERMANY, hand_size=0)
    assert not table.usable


def test_regia_aeronautica_avoids_an_increase_too_and_leaves_other_targets_alone():
    table = Trial("italy.regia_aeronautica", "IT italy+air", turn=UNITED_STATES)
    table.put_on_table(UNITED_STATES, "flying_fortresses")
    table.play(UNITED_STATES, "oil_embargo", "use:regia_aeronautica", "use:flying_fortresses", "pay")
    assert (table.spoils(), table.board) == ((0, {GERMANY: 4, JAPAN: 4}), "IT italy")


def test_regia_aeronautica_needs_the_italian_air_force():
    assert not after("regia_aeronautica", "IT italy; DE italy+air", UNITED_KINGDOM, "bomber_command", "italy").usable


@pytest.mark.parametrize(
    ("pieces", "points"),
    [("IT italy, mediterranean_sea, east_pacific", 2), ("IT italy; DE black_sea", 0), ("IT black_sea; US italy", 0)],
)
def test_supermarina(pieces, points):
    assert bonus("italy.supermarina", pieces) == points


def test_supermarina_adds_to_mare_nostrum_once():
    table = Trial("italy.supermarina", "IT italy, mediterranean_sea", laid=["mare_nostrum"])
    table.use_it()
    assert (table.spoils(), table.cards(ITALY, "pile_up")) == ((2, {}), ["supermarina"])
