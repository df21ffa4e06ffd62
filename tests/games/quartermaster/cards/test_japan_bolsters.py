import pytest

from tests.games.quartermaster.cards.trial import Trial, bonus, choices
from turnkeeper.games.quartermaster.components.countries import AXIS, JAPAN, SOVIET_UNION, UNITED_STATES
from turnkeeper.games.quartermaster.model.moments import START_OF_AIR

HOME_WATERS = "JP japan, sea_of_japan"
FEE = "banzai_charge"


def with_fee(card, pieces, **options):
    """With an Air Power card and the Response card that most of Japan's Bolsters cost."""
    return Trial(f"japan.{card}", pieces, hand=[FEE, "air_power"], **options)


def test_code_of_bushido_saves_an_unsupplied_army_from_one_battle():
    table = with_fee("code_of_bushido", "JP siberia; SU moscow", turn=SOVIET_UNION)
    table.put_on_table(SOVIET_UNION, "frontal_assault")
    table.play(SOVIET_UNION, "land_battle", "siberia", "use:code_of_bushido", FEE)
    table.use(SOVIET_UNION, "frontal_assault")
    assert (table.pieces(JAPAN), table.cards(JAPAN, "pile_down")) == (["siberia"], [FEE])
    table.pay()
    table.do("siberia")
    table.settle()
    assert table.pieces(JAPAN) == []


@pytest.mark.parametrize("play", [("mao_tse_tung",), ("sea_battle", "caspian_sea"), ("land_battle", "siberia")])
def test_code_of_bushido_needs_a_japanese_army_battled(play):
    table = with_fee("code_of_bushido", "JP china, caspian_sea; DE siberia; SU moscow, ukraine", turn=SOVIET_UNION)
    table.play(SOVIET_UNION, *play)
    assert not table.usable


def test_code_of_bushido_cannot_be_paid_from_the_table():
    table = Trial("japan.code_of_bushido", "JP siberia; SU moscow", laid=[FEE], turn=SOVIET_UNION)
    table.play(SOVIET_UNION, "land_battle", "siberia")
    assert not table.usable


def test_imperial_japanese_navy_builds_anywhere_and_is_a_fresh_trigger():
    table = with_fee("imperial_japanese_navy", "JP japan, india, iwo_jima", laid=["special_naval_landing_forces"])
    table.play(JAPAN, "build_navy", "sea_of_japan")
    table.use_it(FEE)
    assert choices(table) == "bay_of_bengal central_pacific north_pacific sea_of_japan"
    table.do("bay_of_bengal", "use:special_naval_landing_forces", "africa", "done")
    assert table.board == "JP africa, bay_of_bengal, india, iwo_jima, japan, sea_of_japan"


def test_imperial_japanese_navy_does_not_follow_a_recruit():
    table = with_fee("imperial_japanese_navy", "JP japan", laid=["mobile_force"])
    table.use(JAPAN, "mobile_force", "sea_of_japan")
    assert not table.usable


def test_island_fortresses_outlives_the_supply_step_and_scores_at_once():
    table = with_fee("island_fortresses", "JP japan", laid=["imperial_designs"])
    table.use_it(FEE)
    assert choices(table) == "indonesia iwo_jima new_guinea philippines"
    table.do("iwo_jima")
    table.end_turn()
    assert (table.board, table.points(AXIS, "cards")) == ("JP iwo_jima, japan", 1)


def test_island_fortresses_needs_a_response_and_a_free_island():
    assert not Trial("japan.island_fortresses", "JP japan").usable
    assert not with_fee("island_fortresses", "US indonesia, iwo_jima, new_guinea, philippines").usable


def test_mitsubishi_j8m_strikes_before_the_draw_and_is_no_air_superiority():
    pieces = "JP sea_of_japan+air, japan; CN china+air; US central_pacific+air, hawaii+air"
    table = Trial("japan.mitsubishi_j8m", pieces, hand=["tora_tora_tora", FEE])
    table.use_it()
    assert choices(table) == "central_pacific china"
    table.do("central_pacific")
    table.settle()
    assert (table.pieces(UNITED_STATES), table.asked) == (["central_pacific", "hawaii+air"], SOVIET_UNION)
    assert len(table.cards(JAPAN, "hand")) == 7


def test_mitsubishi_j8m_needs_an_allied_air_force_beside_a_japanese_one():
    assert not Trial("japan.mitsubishi_j8m", "JP japan+air, sea_of_japan; DE sea_of_japan+air; CN china+air").usable


@pytest.mark.parametrize(
    ("flight", "target"),
    [(("deploy:sea_of_japan",), "china"), (("marshal:sea_of_japan", "air_power"), "north_pacific")],
)
def test_nagumo_commands_the_first_air_fleet(flight, target):
    pieces = f"{HOME_WATERS}, india+air; US china, north_pacific"
    table = with_fee("nagumo_commands_the_first_air_fleet", pieces, step=START_OF_AIR)
    table.do(*flight)
    table.use_it(FEE)
    assert choices(table) == "central_pacific china iwo_jima north_pacific philippines south_china_sea vladivostok"
    table.do(target)
    assert table.effects() == ["JP paid_unseen response", f"JP battled {target} US", f"US removed {target} battle"]


def test_nagumo_commands_the_first_air_fleet_only_at_sea():
    table = with_fee("nagumo_commands_the_first_air_fleet", "JP china", step=START_OF_AIR)
    table.do("deploy:china")
    assert not table.usable


@pytest.mark.parametrize(
    ("pieces", "points"),
    [
        ("JP north_pacific, east_pacific, central_pacific, south_pacific, southeast_pacific", 5),
        ("JP sea_of_japan, south_china_sea, pacific_northwest; DE east_pacific", 0),
        ("JP north_pacific; US japan", 0),
    ],
)
def test_the_pacific_empire(pieces, points):
    assert bonus("japan.the_pacific_empire", pieces) == points


@pytest.mark.parametrize("enemy", ["central_pacific+air", "philippines+air", "north_pacific"])
def test_tora_tora_tora_battles_the_space_targeted(enemy):
    target = enemy.removesuffix("+air")
    table = with_fee("tora_tora_tora", f"{HOME_WATERS}+air; US {enemy}", step=START_OF_AIR)
    table.do(f"air_superiority:{target}")
    table.use_it(FEE)
    assert table.effects() == ["JP paid_unseen response", f"JP battled {target} US", f"US removed {target} battle"]


def test_tora_tora_tora_looks_at_the_target_and_not_at_the_air_force():
    table = with_fee("tora_tora_tora", f"{HOME_WATERS}+air; CN china+air", step=START_OF_AIR)
    table.do("air_superiority:china")
    assert not table.usable


def test_yamamoto_aboard_the_yamato_leaves_the_play_and_the_air_step():
    table = with_fee("yamamoto_aboard_the_yamato", f"{HOME_WATERS}, east_pacific")
    table.use_it(FEE)
    assert (table.effects(), table.question) == (["JP paid_unseen response", "JP deployed sea_of_japan"], "play")
    table.play(JAPAN, "sea_battle", "north_pacific", "deploy:japan")
    assert table.board == "JP japan+air, sea_of_japan+air"


@pytest.mark.parametrize("pieces", ["JP japan, east_pacific; DE china, sea_of_japan", f"{HOME_WATERS}+air"])
def test_yamamoto_aboard_the_yamato_needs_a_supplied_navy_without_an_air_force(pieces):
    assert not with_fee("yamamoto_aboard_the_yamato", pieces).usable


def test_yamamoto_aboard_the_yamato_with_an_empty_reserve_may_take_an_air_force_from_the_board():
    table = with_fee("yamamoto_aboard_the_yamato", "JP japan+air, sea_of_japan, china+air")
    table.use_it(FEE)
    assert choices(table) == "pass sea_of_japan"
    table.do("sea_of_japan", "lift:china")
    assert table.board == "JP china, japan+air, sea_of_japan+air"
