import pytest

from tests.games.quartermaster.cards.trial import Trial, choices
from turnkeeper.games.quartermaster.components.countries import (
    CHINA,
    GERMANY,
    JAPAN,
    SOVIET_UNION,
    UNITED_KINGDOM,
    UNITED_STATES,
)
from turnkeeper.games.quartermaster.model.moments import (
    START_OF_AIR,
    START_OF_PLAY,
    START_OF_SUPPLY,
    START_OF_TURN,
    START_OF_VICTORY,
)

HOME_WATERS = "JP japan, sea_of_japan"
PACIFIC_FLEET = "US western_united_states, east_pacific, hawaii, north_pacific"


def after(card, pieces, *play, turn=JAPAN, **options):
    table = Trial(f"japan.{card}", pieces, turn=turn, **options)
    table.play(turn, *play)
    return table


def test_banzai_charge():
    table = after("banzai_charge", f"{HOME_WATERS}; SU china, vladivostok, mongolia", "land_battle", "china")
    table.use_it()
    assert choices(table) == "china vladivostok"  # No Japanese piece borders Mongolia.
    table.do("vladivostok")
    assert table.effects() == ["JP battled vladivostok SU", "SU removed vladivostok battle"]
    assert (table.cards(JAPAN, "face_down"), table.cards(JAPAN, "pile_up")) == ([], ["banzai_charge", "land_battle"])


def test_banzai_charge_does_not_follow_a_sea_battle():
    assert not after("banzai_charge", HOME_WATERS, "sea_battle", "north_pacific").usable


def test_battleship_repair_protects_until_the_turn_ends():
    pieces = f"{HOME_WATERS}; UK australia, south_china_sea; {PACIFIC_FLEET}"
    table = Trial("japan.battleship_repair", pieces, turn=UNITED_KINGDOM)
    table.put_on_table(UNITED_KINGDOM, "the_royal_navy")
    table.give(UNITED_STATES, "sea_battle")
    table.play(UNITED_KINGDOM, "sea_battle", "sea_of_japan", "use:battleship_repair", "use:the_royal_navy")
    table.pay()
    table.do("sea_of_japan")
    table.settle()
    assert table.pieces(JAPAN) == ["japan", "sea_of_japan"]
    table.play(UNITED_STATES, "sea_battle", "sea_of_japan")
    assert table.pieces(JAPAN) == ["japan"]


@pytest.mark.parametrize(
    ("pieces", "play"),
    [("JP sea_of_japan", ("sea_battle", "sea_of_japan")), (f"{HOME_WATERS}, iwo_jima", ("land_battle", "iwo_jima"))],
)
def test_battleship_repair_saves_only_a_supplied_navy(pieces, play):
    assert not after("battleship_repair", f"{pieces}; {PACIFIC_FLEET}", *play, turn=UNITED_STATES).usable


def test_china_offensive_battles_from_the_new_army():
    table = after("china_offensive", f"{HOME_WATERS}; SU vladivostok, mongolia, siberia", "land_battle", "vladivostok")
    table.use_it()
    assert choices(table) == "china mongolia"
    table.do("mongolia")
    assert table.effects() == ["JP built vladivostok", "JP battled mongolia SU", "SU removed mongolia battle"]


def test_china_offensive_battles_even_if_it_cannot_build():
    table = after("china_offensive", f"{HOME_WATERS}; SU china; CN china", "land_battle", "china:soviet_union")
    table.use_it("battle:china:china")
    assert table.effects() == ["JP battled china CN", "CN removed china battle"]


@pytest.mark.parametrize("play", [("land_battle", "philippines"), ("sea_battle", "sea_of_japan")])
def test_china_offensive_needs_a_land_battle_in_or_beside_china(play):
    assert not after("china_offensive", "JP china, australia, south_china_sea", *play).usable


@pytest.mark.parametrize(("second", "built"), [("done", []), ("iwo_jima", ["JP built iwo_jima"])])
def test_destroyer_transport(second, built):
    table = after("destroyer_transport", HOME_WATERS, "sea_battle", "north_pacific")
    table.use_it()
    assert choices(table) == "iwo_jima vladivostok"
    table.do("vladivostok")
    assert choices(table) == "done iwo_jima vladivostok"
    table.do(second)
    assert table.effects() == ["JP built vladivostok", *built]


def test_destroyer_transport_lets_the_first_army_support_the_second():
    table = after("destroyer_transport", "JP china, szechuan, southeast_asia", "sea_battle", "bay_of_bengal")
    table.use_it("middle_east", "north_africa")
    assert table.effects() == ["JP built middle_east", "JP built north_africa"]


def test_destroyer_transport_does_not_follow_a_land_battle():
    assert not after("destroyer_transport", HOME_WATERS, "land_battle", "china").usable


@pytest.mark.parametrize(
    ("pieces", "result"),
    [
        (
            f"{HOME_WATERS}, china; UK southeast_asia, south_china_sea",
            ["JP battled south_china_sea UK", "UK removed south_china_sea battle", "JP recruited southeast_asia"],
        ),
        ("JP china; UK southeast_asia, south_china_sea", ["JP recruited southeast_asia"]),
        (f"{HOME_WATERS}, china; UK southeast_asia; US southeast_asia", ["JP battled south_china_sea"]),
    ],
)
def test_fall_of_singapore(pieces, result):
    table = after("fall_of_singapore", pieces, "land_battle", "southeast_asia:united_kingdom")
    table.use_it()
    assert table.effects() == result


def test_fall_of_singapore_needs_a_battle_in_southeast_asia():
    assert not after("fall_of_singapore", "JP china", "land_battle", "szechuan").usable


@pytest.mark.parametrize("pieces", ["JP new_guinea", "JP sea_of_japan", "JP bay_of_bengal; DE southeast_asia"])
def test_kamikaze_needs_no_supply(pieces):
    table = after("kamikaze", f"{pieces}; UK australia", "build_navy", "south_china_sea", turn=UNITED_KINGDOM)
    table.use_it()
    assert table.effects() == ["UK removed south_china_sea elimination"]


def test_kamikaze_hits_a_french_navy():
    table = after("kamikaze", "JP iceland; FR western_europe", "la_royale", "north_sea", turn=UNITED_KINGDOM)
    table.use_it()
    assert table.effects() == ["FR removed north_sea elimination"]


def test_kamikaze_does_not_follow_a_recruit():
    table = after("kamikaze", "JP new_guinea", "singapore_fortified", turn=UNITED_KINGDOM)
    assert not table.usable
    assert "UK recruited south_china_sea" in table.log


def test_kamikaze_can_be_foiled_by_destroyers():
    table = Trial("japan.kamikaze", "JP new_guinea; UK australia", turn=UNITED_KINGDOM)
    table.put_on_table(UNITED_KINGDOM, "destroyers")
    table.play(UNITED_KINGDOM, "build_navy", "south_china_sea", "use:kamikaze", "use:destroyers")
    table.settle()
    assert table.pieces(UNITED_KINGDOM) == ["australia", "south_china_sea"]


@pytest.mark.parametrize(
    ("pieces", "play"),
    [
        ("JP bay_of_bengal; DE new_guinea", ("build_navy", "south_china_sea")),  # Malacca is closed to the Axis.
        ("JP china", ("build_army", "szechuan")),
    ],
)
def test_kamikaze_needs_a_navy_built_beside_a_japanese_piece(pieces, play):
    assert not after("kamikaze", f"{pieces}; UK australia, india", *play, turn=UNITED_KINGDOM).usable


@pytest.mark.parametrize("space", ["china", "szechuan", "mongolia", "vladivostok"])
def test_kwantung_army(space):
    pieces = "JP china, szechuan, mongolia, vladivostok; SU moscow, siberia, kazakhstan, india, southeast_asia"
    table = after("kwantung_army", pieces, "land_battle", space, turn=SOVIET_UNION)
    table.use_it()
    assert (table.effects(), len(table.pieces(JAPAN))) == ([f"JP saved {space} this_turn"], 4)


def test_kwantung_army_stops_an_elimination():
    table = after("kwantung_army", "JP china", "mao_tse_tung", turn=SOVIET_UNION)
    table.use_it()
    assert (table.effects(), table.board) == (["JP saved china this_turn"], "JP china")


@pytest.mark.parametrize(
    ("pieces", "space"), [("JP szechuan", "szechuan"), ("JP china, southeast_asia", "southeast_asia")]
)
def test_kwantung_army_needs_supply_and_one_of_its_spaces(pieces, space):
    assert not after("kwantung_army", f"{pieces}; UK india", "land_battle", space, turn=UNITED_KINGDOM).usable


def test_mobile_force_recruits_without_supply():
    table = Trial("japan.mobile_force", "JP japan; US central_pacific")
    table.use_it()
    assert choices(table) == "east_pacific north_pacific sea_of_japan"
    table.do("east_pacific")
    assert table.effects() == ["JP recruited east_pacific"]


def test_mobile_force_is_too_late_in_the_play_step():
    assert not Trial("japan.mobile_force", "JP japan", step=START_OF_PLAY).usable


@pytest.mark.parametrize(("second", "built"), [("done", []), ("iwo_jima", ["JP built iwo_jima"])])
def test_special_naval_landing_forces(second, built):
    table = after("special_naval_landing_forces", "JP japan; SU vladivostok", "build_navy", "sea_of_japan")
    table.use_it("china")
    assert choices(table) == "china done iwo_jima japan philippines"
    table.do(second)
    assert (table.effects(), table.question) == (["JP built china", *built], "discard_any")


@pytest.mark.parametrize("card", ["special_naval_landing_forces", "snlf_paratroopers", "submarines_support_fleet"])
@pytest.mark.parametrize(
    ("turn", "play"), [(JAPAN, ("build_army", "china")), (GERMANY, ("build_navy", "sea_of_japan"))]
)
def test_the_answers_to_a_navy_need_japan_to_build_one(card, turn, play):
    assert not after(card, f"{HOME_WATERS}; DE china", *play, turn=turn).usable


@pytest.mark.parametrize("card", ["special_naval_landing_forces", "snlf_paratroopers", "submarines_support_fleet"])
def test_the_answers_to_a_navy_ignore_a_recruit_and_must_act_at_least_once(card):
    table = Trial(f"japan.{card}", "JP japan", laid=["mobile_force"])
    table.use(JAPAN, "mobile_force", "sea_of_japan")
    assert not table.usable
    table = after(card, "JP japan", "build_navy", "sea_of_japan")
    table.use_it()
    assert (table.question, "done" in table.moves) == ("target", False)


def test_surprise_attack_makes_a_sea_battle_and_then_a_land_battle_anywhere():
    table = after("surprise_attack", f"{HOME_WATERS}; US south_china_sea, china", "sea_battle", "north_pacific")
    table.use_it()
    assert choices(table) == "central_pacific north_pacific south_china_sea"
    table.do("south_china_sea")
    assert choices(table) == "china iwo_jima philippines vladivostok"
    table.do("china")
    assert (table.board, table.question) == (HOME_WATERS, "discard_any")


def test_surprise_attack_does_not_follow_a_land_battle():
    assert not after("surprise_attack", HOME_WATERS, "land_battle", "china").usable


@pytest.mark.parametrize("step", [START_OF_TURN, START_OF_PLAY, START_OF_AIR, START_OF_SUPPLY])
def test_truk_supplies_its_area_and_nothing_beyond(step):
    table = Trial("japan.truk", "JP central_pacific, hawaii, south_china_sea, indonesia", step=step, total_war=True)
    table.do("use:truk")
    table.end_turn()
    assert (table.board, table.supplied(JAPAN)) == ("JP central_pacific, hawaii, south_china_sea", [])


def test_truk_lets_japan_build_in_its_area_without_a_port():
    table = Trial("japan.truk", "JP south_china_sea")
    table.use_it()
    table.play(JAPAN, "build_navy")
    assert choices(table) == "central_pacific sea_of_japan south_pacific"


@pytest.mark.parametrize("when", [{"step": START_OF_VICTORY}, {"turn": GERMANY}])
def test_truk_is_not_offered_later_or_in_another_turn(when):
    assert not Trial("japan.truk", "JP hawaii", **when).usable


def test_chinese_civil_war_eliminates_a_chinese_army_anywhere_and_is_no_battle():
    table = Trial("japan.chinese_civil_war", "JP japan; CN china, india+air; SU china", laid=["china_offensive"])
    table.use_it()
    assert table.offered() == ["eliminate:china:china", "eliminate:india:china"]
    table.do("india")
    table.settle()
    assert (table.pieces(CHINA), table.question, table.offered("use")) == (["china"], "play", [])


def test_chinese_civil_war_spares_other_armies_in_china():
    assert not Trial("japan.chinese_civil_war", "JP japan; US china").usable


def test_imperial_manchukuo_army():
    table = Trial("japan.imperial_manchukuo_army", "JP japan")
    table.use_it()
    assert (table.effects(), table.question) == (["JP recruited china"], "play")
    assert not Trial("japan.imperial_manchukuo_army", "JP japan; CN china").usable


def test_thailand():
    table = Trial("japan.thailand", "JP japan")
    table.use_it()
    assert (table.effects(), table.question) == (["JP recruited southeast_asia"], "play")
    assert not Trial("japan.thailand", "JP japan; UK southeast_asia").usable


def test_japan_arms_indian_nationalists():
    table = after("japan_arms_indian_nationalists", "JP china, szechuan; UK india", "land_battle", "india")
    table.use_it()
    assert table.effects() == ["JP built india"]


@pytest.mark.parametrize(("pieces", "target"), [("UK india; US india", "india:united_states"), ("", "mongolia")])
def test_japan_arms_indian_nationalists_needs_india_battled_and_cleared(pieces, target):
    assert not after("japan_arms_indian_nationalists", f"JP china, szechuan; {pieces}", "land_battle", target).usable


def test_kantai_kessen():
    table = Trial("japan.kantai_kessen", f"{HOME_WATERS}; US north_pacific")
    table.use_it()
    assert choices(table) == "central_pacific north_pacific south_china_sea"
    table.do("north_pacific")
    table.settle()
    assert (table.board, table.question) == (HOME_WATERS, "play")
    assert not Trial("japan.kantai_kessen", "JP sea_of_japan; US north_pacific").usable


def test_marco_polo_bridge_incident():
    table = Trial("japan.marco_polo_bridge_incident", f"{HOME_WATERS}; CN china")
    table.use_it()
    assert choices(table) == "china vladivostok"
    table.do("china")
    table.settle()
    assert (table.board, table.question) == (HOME_WATERS, "play")
    assert not Trial("japan.marco_polo_bridge_incident", "JP japan; CN china").usable


@pytest.mark.parametrize(("second", "left"), [("done", ["china"]), ("battle:china:china", [])])
def test_snlf_paratroopers(second, left):
    table = after("snlf_paratroopers", "JP japan, india; SU china; CN china", "build_navy", "sea_of_japan")
    table.use_it("china:soviet_union")
    assert choices(table) == "china done iwo_jima philippines vladivostok"
    table.do(second)
    table.settle()
    assert (table.pieces(SOVIET_UNION), table.pieces(CHINA), table.question) == ([], left, "air_action")


@pytest.mark.parametrize(("second", "left"), [("done", ["north_pacific"]), ("north_pacific", [])])
def test_submarines_support_fleet(second, left):
    pieces = "JP japan, india; UK north_pacific; US north_pacific"
    table = after("submarines_support_fleet", pieces, "build_navy", "sea_of_japan")
    table.use_it("north_pacific:united_kingdom")
    assert choices(table) == "central_pacific done north_pacific south_china_sea"
    table.do(second)
    table.settle()
    assert (table.pieces(UNITED_KINGDOM), table.pieces(UNITED_STATES), table.question) == ([], left, "air_action")
