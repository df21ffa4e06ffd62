"""The Soviet Response and Bolster cards."""

import pytest

from tests.games.quartermaster.table import CN, DE, IT, JP, SU, Table
from turnkeeper.games.quartermaster.components.countries import ALLIES
from turnkeeper.games.quartermaster.model.moments import START_OF_AIR, START_OF_DISCARD, START_OF_DRAW, START_OF_SUPPLY


def laid(card, pieces="", **options):
    table = Table(pieces, total_war=True, **options)
    table.put_on_table(SU, card)
    return table


def held(card, pieces="", build_armies=1, turn=SU, **options):
    table = Table(pieces, total_war=True, turn=turn, **options)
    table.give(SU, card, *["build_army"] * build_armies)
    return table


def test_defense_of_the_motherland():
    table = laid("defense_of_the_motherland", "DE moscow, ukraine", turn=SU)
    table.use(SU, "defense_of_the_motherland")
    assert table.spaces("recruit") == "kazakhstan, russia, siberia"
    table.do("russia")
    assert (table.board, table.question) == ("DE ukraine; SU russia", "play")


def test_defense_of_the_motherland_does_either_part_alone():
    table = laid("defense_of_the_motherland", "DE moscow, ukraine, russia, siberia, kazakhstan", turn=SU)
    table.use(SU, "defense_of_the_motherland")
    assert table.done_by(SU, "defense_of_the_motherland") == "DE removed moscow elimination"
    table = laid("defense_of_the_motherland", turn=SU)
    table.use(SU, "defense_of_the_motherland", "moscow")
    assert table.board == "SU moscow"


def test_defense_of_the_motherland_waits_for_the_next_soviet_turn():
    table = Table(turn=SU)
    table.play(SU, "defense_of_the_motherland")
    assert not table.can_use(SU, "defense_of_the_motherland")


def holds_the_city(card, space):
    table = laid(card, f"DE china, mongolia, siberia, kazakhstan; SU {space}")
    table.put_on_table(DE, "dive_bombers")
    table.play(DE, "land_battle", space, f"use:{card}", "use:dive_bombers", space)
    table.end_turn()
    assert table.pieces(SU) == [space]
    assert not any(table.state.board.protected)

    for victim in (f"UK {space}", "SU vladivostok"):
        table = laid(card, f"DE china, mongolia, siberia, kazakhstan; {victim}")
        table.play(DE, "land_battle", victim[3:])
        assert not table.can_use(SU, card)


def test_leningrad():
    holds_the_city("leningrad", "russia")


def test_moscow():
    holds_the_city("moscow", "moscow")


def test_stalingrad():
    holds_the_city("stalingrad", "ukraine")


def test_stalingrad_answers_an_elimination():
    table = laid("stalingrad", "SU ukraine")
    table.play(DE, "military_dictatorships_in_the_balkans", "use:stalingrad")
    table.settle()
    assert table.pieces(SU) == ["ukraine"]


@pytest.mark.parametrize("space", ["moscow", "russia", "kazakhstan"])
def test_rasputitsa(space):
    table = laid("rasputitsa", "DE ukraine")
    table.play(DE, "build_army", space, "use:rasputitsa")
    assert table.board == "DE ukraine"


def test_rasputitsa_answers_a_recruit():
    table = laid("rasputitsa", "DE ukraine; SU moscow", turn=SU)
    table.put_on_table(IT, "romanian_reinforcements")
    table.play(SU, "land_battle", "ukraine", "use:romanian_reinforcements", "use:rasputitsa")
    assert table.done_by(SU, "rasputitsa") == "IT removed ukraine elimination"


def test_rasputitsa_ignores_a_build_further_off():
    table = laid("rasputitsa", "DE ukraine")
    table.play(DE, "build_army", "eastern_europe")
    assert not table.can_use(SU, "rasputitsa")


def test_endless_expanses():
    table = laid("endless_expanses", "SU siberia, kazakhstan, mongolia", turn=SU, step=START_OF_SUPPLY)
    table.use(SU, "endless_expanses")
    table.settle()
    assert table.pieces(SU) == ["kazakhstan", "siberia"]


def test_endless_expanses_covers_a_later_arrival():
    table = laid("endless_expanses", "DE germany, eastern_europe, russia, china, mongolia; SU siberia, moscow")
    table.put_on_table(SU, "retreat_and_regroup")
    table.put_on_table(DE, "dive_bombers")
    table.give(DE, "air_power", "ju_87")
    table.play(DE, "land_battle", "siberia", "use:endless_expanses", "use:dive_bombers", "moscow")
    table.do("use:retreat_and_regroup", "pass", "deploy:mongolia", "use:ju_87", "kazakhstan")
    table.settle()
    assert table.done_by(DE, "ju_87") == "DE battled kazakhstan SU"
    assert table.pieces(SU) == ["kazakhstan", "siberia"]


def test_endless_expanses_ignores_other_spaces():
    assert not laid("endless_expanses", "SU mongolia", turn=SU, step=START_OF_SUPPLY).can_use(SU, "endless_expanses")


@pytest.mark.parametrize(("answer", "left", "hand"), [("pay", [], 2), ("pass", ["balkans"], 6)])
def test_heavy_tanks(answer, left, hand):
    table = laid("heavy_tanks", "DE germany; SU balkans")
    table.play(DE, "land_battle", "balkans", "use:heavy_tanks")
    assert (table.asked, table.moves) == (DE, ["pay", "pass"])
    table.do(answer)
    if answer == "pay":
        table.pay()
    table.settle()
    assert (table.pieces(SU), len(table.cards(DE, "hand"))) == (left, hand)


def test_heavy_tanks_cannot_be_paid_with_three_cards():
    table = laid("heavy_tanks", "DE germany; SU balkans")
    table.give(DE, "land_battle", hand_size=4)
    table.play(DE, "land_battle", "balkans", "use:heavy_tanks")
    table.settle()
    assert (table.pieces(SU), len(table.cards(DE, "hand"))) == (["balkans"], 3)


@pytest.mark.parametrize("play", [["military_dictatorships_in_the_balkans"], ["sea_battle", "baltic_sea"]])
def test_heavy_tanks_ignores_an_elimination_and_a_navy(play):
    table = laid("heavy_tanks", "DE germany; SU ukraine, baltic_sea")
    table.play(DE, *play)
    assert not table.can_use(SU, "heavy_tanks")


@pytest.mark.parametrize("space", ["moscow", "ukraine"])
def test_retreat_and_regroup(space):
    table = laid("retreat_and_regroup", f"DE germany, eastern_europe, russia; SU {space}")
    table.play(DE, "land_battle", space, "use:retreat_and_regroup")
    assert table.pieces(SU) == ["kazakhstan", "siberia"]


def test_retreat_and_regroup_can_place_the_army_just_lost():
    table = laid("retreat_and_regroup", "JP siberia; SU ukraine, moscow, russia, mongolia, china, india, szechuan")
    table.play(DE, "military_dictatorships_in_the_balkans", "use:retreat_and_regroup")
    assert table.done_by(SU, "retreat_and_regroup") == "SU recruited kazakhstan"


@pytest.mark.parametrize("answers", [["russia"], ["ukraine", "air_defense"]])
def test_retreat_and_regroup_needs_a_loss_in_its_two_spaces(answers):
    table = laid("retreat_and_regroup", "DE germany, eastern_europe; SU ukraine+air, russia")
    table.play(DE, "land_battle", *answers)
    assert not table.can_use(SU, "retreat_and_regroup")


@pytest.mark.parametrize(("answers", "taken"), [(["take", "take"], 2), (["take", "done"], 1)])
def test_asian_reserves(answers, taken):
    table = held("asian_reserves", build_armies=3, step=START_OF_DISCARD)
    table.stack_deck(SU, "guards", "moscow", "leningrad")
    table.do("build_army", "build_army", "build_army", "done", "use:asian_reserves", *answers)
    table.do("pass")  # The hand could also hold Fortress Rebuilt.
    hand = table.cards(SU, "hand")
    assert (hand.count("build_army"), len(hand)) == (taken, 7)


def test_asian_reserves_needs_a_build_army_card_in_the_pile():
    table = held("asian_reserves", step=START_OF_DISCARD)
    table.put_in_pile(SU, "land_battle", face_up=False)
    assert not table.can_use(SU, "asian_reserves")


def test_battle_of_moscow():
    table = held(
        "battle_of_moscow", "DE germany, ukraine, russia, eastern_europe; SU moscow, caspian_sea; CN china", turn=DE
    )
    table.play(DE, "land_battle", "moscow", "use:battle_of_moscow")
    assert table.spaces("eliminate") == "russia, ukraine"
    table.do("ukraine")
    assert table.pieces(DE) == ["eastern_europe", "germany", "russia"]
    assert table.cards(SU, "pile_up") == ["battle_of_moscow", "build_army"]


def test_battle_of_moscow_answers_a_loss_of_supply():
    table = held("battle_of_moscow", "DE moscow; SU siberia, russia", step=START_OF_SUPPLY)
    table.use(SU, "battle_of_moscow")
    assert table.board == ""


@pytest.mark.parametrize(("pieces", "build_armies"), [("moscow, mongolia", 1), ("moscow", 0)])
def test_battle_of_moscow_needs_the_last_army_gone_and_its_cost(pieces, build_armies):
    table = held("battle_of_moscow", f"DE ukraine; SU {pieces}", build_armies, turn=DE)
    table.play(DE, "land_battle", "moscow")
    assert not table.can_use(SU, "battle_of_moscow")


def test_cavalry_corps():
    table = held("cavalry_corps", "SU moscow, russia, baltic_sea")
    table.put_on_table(SU, "leningrad")
    table.use(SU, "cavalry_corps")
    assert table.offered() == ["give_up:moscow", "give_up:russia"]
    table.do("russia")
    assert table.spaces("build") == "kazakhstan, moscow, russia, siberia, ukraine"
    table.do("ukraine")
    assert (table.board, table.question) == ("SU baltic_sea, moscow, ukraine", "play")
    assert table.cards(SU, "pile_up") == ["build_army", "cavalry_corps"]


def test_cavalry_corps_may_give_up_an_army_whose_loss_leaves_no_build():
    table = held("cavalry_corps", "SU ukraine, russia; DE moscow")
    table.use(SU, "cavalry_corps", "give_up:ukraine")
    assert (table.pieces(SU), table.question) == (["russia"], "play")


@pytest.mark.parametrize(("pieces", "build_armies"), [("", 1), ("SU moscow", 0), ("SU ukraine; DE moscow", 1)])
def test_cavalry_corps_needs_its_whole_cost_and_a_build_after_it(pieces, build_armies):
    assert not held("cavalry_corps", pieces, build_armies).can_use(SU, "cavalry_corps")


def test_fortress_rebuilt():
    table = held("fortress_rebuilt", step=START_OF_DRAW)
    table.put_in_pile(SU, "stalingrad", "guards")
    table.put_in_pile(SU, "moscow", face_up=False)
    table.use(SU, "fortress_rebuilt")
    assert table.offered() == ["take:soviet_union.moscow", "take:soviet_union.stalingrad"]
    table.do("moscow")
    assert (table.cards(SU, "face_down"), table.cards(SU, "pile_down")) == (["moscow"], ["stalingrad"])
    assert table.cards(SU, "pile_up") == ["build_army", "fortress_rebuilt", "guards"]
    assert not any("moscow" in line for line in table.seen_by(DE))


@pytest.mark.parametrize(("pile", "build_armies"), [("guards", 1), ("stalingrad", 0)])
def test_fortress_rebuilt_needs_a_response_and_its_cost(pile, build_armies):
    table = held("fortress_rebuilt", build_armies=build_armies, step=START_OF_DISCARD)
    table.put_in_pile(SU, pile, face_up=False)
    assert not table.can_use(SU, "fortress_rebuilt")


def test_operation_zet():
    table = held("operation_zet", "SU moscow; CN china, szechuan", step=START_OF_AIR)
    table.give(SU, "paratroops", "air_power")
    table.use(SU, "operation_zet")
    assert (table.asked, table.offered()) == (SU, ["deploy:china:china", "deploy:szechuan:china"])
    table.do("szechuan")
    assert (table.pieces(CN), table.offered("deploy")) == (["china", "szechuan+air"], ["moscow:soviet_union"])


def test_operation_zet_gains_air_superiority():
    table = held("operation_zet", "CN china+air; JP sea_of_japan+air, japan+air", step=START_OF_AIR)
    table.use(SU, "operation_zet")
    assert table.spaces("air_superiority") == "mongolia, sea_of_japan, southeast_asia, szechuan, vladivostok"
    table.do("sea_of_japan")
    assert (table.pieces(JP), table.pieces(CN)) == (["japan+air", "sea_of_japan"], ["china+air"])


def test_operation_zet_needs_chinese_supply():
    assert not held("operation_zet", "CN szechuan+air; JP china+air").can_use(SU, "operation_zet")


@pytest.mark.parametrize(
    ("russia", "flight"), [("russia", ["deploy:russia"]), ("russia+air", ["marshal:russia", "discard:sea_battle"])]
)
def test_paratroops(russia, flight):
    table = held("paratroops", f"SU moscow, {russia}; DE ukraine", step=START_OF_AIR)
    table.give(SU, "air_power")
    table.do(*flight, "use:paratroops")
    assert table.spaces("build") == "eastern_europe, moscow, scandinavia, siberia"
    table.do("scandinavia")
    assert table.pieces(SU) == ["moscow", "russia+air", "scandinavia"]
    assert "build_army" in table.cards(SU, "pile_up")


def test_paratroops_ignores_a_reposition():
    table = held("paratroops", "SU moscow, ukraine+air", turn=DE)
    table.play(DE, "military_dictatorships_in_the_balkans")
    assert not table.can_use(SU, "paratroops")
    table.settle()
    assert table.pieces(SU) == ["moscow+air"]


def test_vitebsk_gate():
    table = held("vitebsk_gate", "SU ukraine; DE moscow, russia, siberia", step=START_OF_SUPPLY)
    table.use(SU, "vitebsk_gate")
    table.pay()
    assert table.spaces("eliminate") == "moscow, russia"
    table.do("moscow")
    assert (table.pieces(DE), table.points(ALLIES), len(table.cards(SU, "hand"))) == (["russia", "siberia"], 2, 3)
    assert table.cards(SU, "pile_up") == ["build_army", "vitebsk_gate"]


@pytest.mark.parametrize(("build_armies", "hand_size"), [(0, 7), (1, 3)])
def test_vitebsk_gate_needs_its_whole_cost(build_armies, hand_size):
    table = held("vitebsk_gate", "DE russia", build_armies, step=START_OF_SUPPLY)
    table.give(SU, hand_size=hand_size)
    assert not table.can_use(SU, "vitebsk_gate")


@pytest.mark.parametrize("space", ["russia", "eastern_europe", "ukraine", "balkans"])
def test_zhukov_drives_west(space):
    table = held("zhukov_drives_west", "SU moscow, germany")
    table.play(SU, "land_battle", space, "use:zhukov_drives_west")
    assert table.done_by(SU, "zhukov_drives_west") == f"SU built {space}"
    assert table.cards(SU, "pile_up") == ["build_army", "land_battle", "zhukov_drives_west"]


@pytest.mark.parametrize("target", ["siberia", "russia:italy"])
def test_zhukov_drives_west_needs_one_of_its_spaces_cleared(target):
    table = held("zhukov_drives_west", "SU moscow; DE russia; IT russia")
    table.play(SU, "land_battle", target)
    assert not table.can_use(SU, "zhukov_drives_west")
