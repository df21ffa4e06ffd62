"""The British Response and Bolster cards."""

import pytest

from tests.games.quartermaster.table import DE, FR, IT, JP, SU, UK, US, Table
from turnkeeper.games.quartermaster.components.countries import AXIS
from turnkeeper.games.quartermaster.model.moments import START_OF_AIR, START_OF_SUPPLY, START_OF_VICTORY


def laid(card, pieces="", **options):
    table = Table(pieces, total_war=True, **options)
    table.put_on_table(UK, card)
    return table


def held(card, pieces="", hand_size=7, **options):
    table = Table(pieces, total_war=True, **options)
    table.give(UK, card, hand_size=hand_size)
    return table


def test_asw_tactics():
    table = laid("asw_tactics", "JP japan, east_pacific", turn=JP)
    table.play(JP, "submarines_support_pacific_islands", "use:asw_tactics")
    table.settle()
    assert (table.lost_from_deck(US), table.points(AXIS, "cards"), table.question) == (0, 0, "air_action")
    assert table.cards(JP, "pile_up") == ["submarines_support_pacific_islands"]
    assert (table.cards(UK, "face_down"), table.cards(UK, "pile_up")) == ([], ["asw_tactics"])


def test_asw_tactics_cancels_the_rest_of_the_text_too():
    table = laid("asw_tactics", "JP japan", turn=JP)
    table.give(JP, "air_power")
    table.play(JP, "fu_go_balloon_bombs", "use:asw_tactics")
    assert (table.offered("pay"), table.points(AXIS, "cards")) == ([], 0)


@pytest.mark.parametrize(("country", "card"), [(DE, "plunder"), (US, "stalemate_in_china")])
def test_asw_tactics_answers_only_axis_economic_warfare(country, card):
    table = laid("asw_tactics", turn=country)
    table.play(country, card)
    assert not table.can_use(UK, "asw_tactics")


def test_defensive_posture():
    table = laid("defensive_posture", "DE germany; UK western_europe")
    table.put_on_table(DE, "dive_bombers")
    table.play(DE, "land_battle", "western_europe", "use:defensive_posture", "use:dive_bombers", "western_europe")
    table.settle()
    assert table.pieces(UK) == ["western_europe"]


def test_defensive_posture_answers_an_elimination():
    table = laid("defensive_posture", "UK india, middle_east", turn=IT)
    table.play(IT, "reza_shah_supports_axis", "use:defensive_posture")
    table.settle()
    assert table.pieces(UK) == ["india", "middle_east"]


@pytest.mark.parametrize(
    ("victim", "battle", "space"),
    [
        ("UK balkans", "land_battle", "balkans"),
        ("FR western_europe", "land_battle", "western_europe"),
        ("UK western_europe, baltic_sea", "sea_battle", "baltic_sea"),
    ],
)
def test_defensive_posture_is_only_for_a_supplied_british_army(victim, battle, space):
    table = laid("defensive_posture", f"DE germany; {victim}")
    table.play(DE, battle, space)
    assert not table.can_use(UK, "defensive_posture")


@pytest.mark.parametrize(
    ("victim", "usable"),
    [
        ("UK western_europe, baltic_sea", True),
        ("US western_europe, baltic_sea", True),
        ("FR western_europe, baltic_sea", False),
        ("SU moscow, russia, baltic_sea", False),
        ("UK baltic_sea", False),
    ],
)
def test_destroyers(victim, usable):
    table = laid("destroyers", f"DE germany; {victim}")
    table.play(DE, "sea_battle", "baltic_sea")
    assert table.can_use(UK, "destroyers") is usable
    if usable:
        table.use(UK, "destroyers")
        assert table.done_by(UK, "destroyers") == f"{victim[:2]} saved baltic_sea this_turn"
    table.settle()
    assert ("baltic_sea" in table.board) is usable


def test_destroyers_answers_kamikaze():
    table = laid("destroyers", "UK australia; JP philippines", turn=UK)
    table.put_on_table(JP, "kamikaze")
    table.play(UK, "build_navy", "south_china_sea", "use:kamikaze", "use:destroyers")
    assert table.pieces(UK) == ["australia", "south_china_sea"]


def test_enigma_code_cracked():
    table = laid("enigma_code_cracked", "DE ukraine", step=START_OF_VICTORY)
    table.put_on_table(DE, "abundant_resources")
    table.do("use:abundant_resources", "use:enigma_code_cracked")
    assert (table.points(AXIS, "cards"), table.cards(DE, "statuses")) == (1, [])
    assert table.cards(DE, "pile_up") == ["abundant_resources"]


def test_enigma_code_cracked_ignores_a_status_being_laid():
    table = laid("enigma_code_cracked")
    table.play(DE, "blitzkrieg")
    assert not table.can_use(UK, "enigma_code_cracked")


def test_enigma_code_cracked_ignores_italy():
    table = laid("enigma_code_cracked", "IT italy", turn=IT)
    table.put_on_table(IT, "bravado")
    table.use(IT, "bravado", "balkans")
    assert not table.can_use(UK, "enigma_code_cracked")


@pytest.mark.parametrize(
    ("pieces", "space"),
    [
        ("china, szechuan", "india"),
        ("japan, sea_of_japan, philippines, south_china_sea", "australia"),
        ("eastern_united_states", "canada"),
    ],
)
def test_loyal_to_the_crown(pieces, space):
    table = laid("loyal_to_the_crown", f"JP {pieces}", turn=JP)
    table.play(JP, "build_army", space, "use:loyal_to_the_crown")
    assert table.done_by(UK, "loyal_to_the_crown") == f"JP removed {space} elimination"


def test_loyal_to_the_crown_answers_a_recruit():
    table = laid("loyal_to_the_crown", "DE india; UK australia, indian_ocean, indonesia, bay_of_bengal", turn=UK)
    table.put_on_table(IT, "romanian_reinforcements")
    table.play(UK, "land_battle", "india", "use:romanian_reinforcements", "use:loyal_to_the_crown")
    assert table.done_by(UK, "loyal_to_the_crown") == "IT removed india elimination"


def test_loyal_to_the_crown_ignores_other_spaces():
    table = laid("loyal_to_the_crown", "JP india", turn=JP)
    table.play(JP, "build_army", "szechuan")
    assert not table.can_use(UK, "loyal_to_the_crown")


def test_raf():
    table = laid("raf", "DE western_europe, north_sea; UK united_kingdom")
    table.play(DE, "land_battle", "united_kingdom", "use:raf")
    assert table.done_by(UK, "raf") == "UK saved united_kingdom this_turn"
    assert table.pieces(UK) == ["united_kingdom"]


@pytest.mark.parametrize(
    ("victim", "usable"),
    [("UK north_sea", True), ("US north_sea", False), ("FR north_sea", False), ("UK baltic_sea", False)],
)
def test_raf_covers_british_pieces_at_home_supplied_or_not(victim, usable):
    table = laid("raf", f"DE western_europe; {victim}")
    table.play(DE, "sea_battle", victim[3:])
    assert table.can_use(UK, "raf") is usable


@pytest.mark.parametrize(
    ("card", "before", "after", "board"),
    [
        ("build_army", [], ["united_kingdom"], "UK united_kingdom"),
        ("armee_de_terre", [], [], "FR western_europe"),
        ("bomber_command", ["italy"], [], ""),
    ],
)
def test_rationing(card, before, after, board):
    table = laid("rationing", turn=UK)
    table.script(UK, "deck", "raf", card)
    table.play(UK, card, *before, "use:rationing", *after)
    table.settle()
    assert (table.cards(UK, "pile_up"), table.cards(UK, "deck")[:2]) == (["rationing"], ["raf", card])
    assert (table.board, table.lost_from_deck(IT)) == (board, 4 * len(before))


@pytest.mark.parametrize("move", ["play:resistance", "play:raf", "discard:sea_battle"])
def test_rationing_ignores_a_card_that_is_laid_or_discarded(move):
    table = laid("rationing", turn=UK)
    table.give(UK, "resistance", "raf")
    table.do(move)
    assert not table.can_use(UK, "rationing")


def test_rationing_ignores_lend_lease():
    table = laid("rationing", turn=US)
    table.give(UK, "king_peter")
    table.play(US, "lend_lease", "united_kingdom", "king_peter")
    assert not table.can_use(UK, "rationing")


@pytest.mark.parametrize(("victim", "usable"), [("FR balkans", True), ("UK balkans", False)])
def test_elan(victim, usable):
    table = laid("elan", f"DE germany; {victim}")
    table.play(DE, "land_battle", "balkans")
    assert table.can_use(UK, "elan") is usable
    if usable:
        table.use(UK, "elan")
        assert (table.done_by(UK, "elan"), table.pieces(FR)) == ("FR saved balkans this_turn", ["balkans"])


def test_elan_is_not_for_a_navy():
    assert not laid("elan", "FR north_sea", turn=UK, step=START_OF_SUPPLY).can_use(UK, "elan")


@pytest.mark.parametrize("space", ["north_africa", "africa", "middle_east", "western_europe"])
@pytest.mark.parametrize(
    ("attacker", "country", "card"),
    [("UK", UK, "land_battle"), ("US", US, "land_battle"), ("FR", UK, "rhin_et_danube")],
)
def test_french_patriots_join_allies(attacker, country, card, space):
    table = laid("french_patriots_join_allies", f"{attacker} india, bay_of_bengal, germany", turn=country)
    table.play(country, card, space, "use:french_patriots_join_allies")
    assert table.done_by(UK, "french_patriots_join_allies") == f"FR recruited {space}"


@pytest.mark.parametrize(
    ("pieces", "country", "card", "target"),
    [
        ("SU india", SU, "land_battle", "middle_east"),
        ("CN india", US, "hundred_regiments_offensive", "middle_east"),
        ("UK india", UK, "land_battle", "szechuan"),
        ("UK india; DE middle_east; IT middle_east", UK, "land_battle", "middle_east:italy"),
    ],
)
def test_french_patriots_join_allies_needs_its_attackers_and_a_cleared_space(pieces, country, card, target):
    table = laid("french_patriots_join_allies", pieces, turn=country)
    table.play(country, card, target)
    assert not table.can_use(UK, "french_patriots_join_allies")


def test_armee_de_lair():
    table = Table("UK united_kingdom; FR western_europe, north_sea, africa", total_war=True, turn=UK, step=START_OF_AIR)
    table.give(UK, "armee_de_lair", "air_power")
    table.use(UK, "armee_de_lair")
    assert table.offered() == ["deploy:north_sea:france", "deploy:western_europe:france"]
    table.do("north_sea", "deploy:united_kingdom", "pass")
    assert table.board == "UK united_kingdom+air; FR north_sea+air, western_europe"


def test_armee_de_lair_needs_a_supplied_french_piece():
    assert not held("armee_de_lair", "UK united_kingdom; FR africa", turn=UK).can_use(UK, "armee_de_lair")


def test_bletchley_park():
    table = held("bletchley_park", "JP japan", turn=JP, step=START_OF_VICTORY)
    table.give(JP, "island_fortresses", "truk")
    table.do("use:island_fortresses", "use:bletchley_park")
    table.pay()
    table.settle()
    assert (table.board, table.cards(JP, "pile_up"), table.cards(JP, "pile_down")) == (
        "JP japan",
        ["island_fortresses"],
        [],
    )
    assert len(table.cards(UK, "hand")) == 5


def test_bletchley_park_cannot_pay_for_itself():
    table = held("bletchley_park", hand_size=1)
    table.give(DE, "cloud_cover")
    table.use(DE, "cloud_cover")
    assert not table.can_use(UK, "bletchley_park")


def test_bletchley_park_ignores_a_status():
    table = held("bletchley_park")
    table.put_on_table(DE, "volkssturm")
    table.use(DE, "volkssturm")
    assert not table.can_use(UK, "bletchley_park")


def test_keep_calm_and_carry_on():
    table = held("keep_calm_and_carry_on", "DE germany")
    table.put_on_table(DE, "blitzkrieg", "dive_bombers")
    table.play(DE, "land_battle", "balkans", "use:blitzkrieg", "use:keep_calm_and_carry_on")
    table.pay()
    assert (table.board, table.lost_from_deck(DE), len(table.cards(UK, "hand"))) == ("DE germany", 0, 5)
    table.use(DE, "dive_bombers", "balkans")
    assert not table.can_use(DE, "blitzkrieg")
    assert table.cards(DE, "statuses") == ["blitzkrieg", "dive_bombers"]


def test_keep_calm_and_carry_on_stops_a_bonus_that_nobody_chose():
    table = held("keep_calm_and_carry_on", "IT mediterranean_sea", turn=IT, step=START_OF_VICTORY)
    table.put_on_table(IT, "mare_nostrum")
    table.use(UK, "keep_calm_and_carry_on")
    table.pay()
    table.end_turn()
    assert table.points(AXIS, "cards") == 0


@pytest.mark.parametrize("move", ["use:cloud_cover", "play:blitzkrieg"])
def test_keep_calm_and_carry_on_ignores_a_bolster_and_a_status_being_laid(move):
    table = held("keep_calm_and_carry_on")
    table.give(DE, "cloud_cover", "blitzkrieg")
    table.do(move)
    assert not table.can_use(UK, "keep_calm_and_carry_on")


def test_british_colonial_forces():
    table = held("british_colonial_forces", turn=UK, step=START_OF_SUPPLY)
    table.use(UK, "british_colonial_forces")
    table.pay()
    assert table.spaces("recruit") == "indonesia, middle_east, north_africa, southeast_asia"
    table.do("indonesia")
    assert len(table.cards(UK, "hand")) == 4
    table.end_turn()
    assert table.board == "UK indonesia"


def test_british_colonial_forces_needs_two_other_cards():
    table = held("british_colonial_forces", hand_size=2, turn=UK, step=START_OF_SUPPLY)
    assert not table.can_use(UK, "british_colonial_forces")


def test_warsaw_uprising():
    table = held("warsaw_uprising", turn=UK, step=START_OF_SUPPLY)
    table.use(UK, "warsaw_uprising")
    table.pay()
    assert len(table.cards(UK, "hand")) == 4
    table.end_turn()
    assert table.board == "UK eastern_europe"


def test_warsaw_uprising_cannot_recruit_among_enemies():
    assert not held("warsaw_uprising", "DE eastern_europe", turn=UK).can_use(UK, "warsaw_uprising")


def test_maginot_line():
    table = held("maginot_line", "DE germany; FR western_europe", hand_size=5)
    table.put_on_table(DE, "dive_bombers")
    table.play(DE, "land_battle", "western_europe", "use:maginot_line", "use:dive_bombers", "western_europe")
    table.settle()
    assert (table.pieces(FR), table.cards(UK, "hand")) == (["western_europe"], [])


@pytest.mark.parametrize(("victim", "hand_size"), [("FR western_europe", 4), ("UK western_europe", 7), ("FR italy", 7)])
def test_maginot_line_needs_four_other_cards_and_the_french_army_at_home(victim, hand_size):
    table = held("maginot_line", f"DE germany; {victim}", hand_size)
    table.play(DE, "land_battle", victim[3:])
    assert not table.can_use(UK, "maginot_line")


def test_special_air_service():
    table = held("special_air_service", "UK north_sea+air; DE germany+air, scandinavia+air; IT iceland+air", turn=UK)
    table.give(DE, "flakzwilling_40")
    table.use(UK, "special_air_service")
    table.pay()
    assert table.offered() == ["eliminate_air:iceland:italy", "eliminate_air:scandinavia:germany"]
    table.do("iceland")
    assert (table.pieces(IT), len(table.cards(UK, "hand")), table.question) == (["iceland"], 4, "play")


def test_special_air_service_cannot_raid_with_the_french_air_force():
    table = held("special_air_service", "UK western_europe; FR western_europe+air; DE germany+air", turn=UK)
    assert not table.can_use(UK, "special_air_service")
