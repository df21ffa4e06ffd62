"""Who may see what (Q12), read off the updates that the viewers get."""

import pytest

from tests.api.quartermaster.scene import COUNTRIES, Scene, plain

EVERYONE = [*COUNTRIES, "spectator"]
EAST = {"armies": ["germany", "eastern_europe"], "hand": ["land_battle", "plunder"]}
BATTLE = ("play:germany.land_battle", "battle:ukraine:soviet_union")


def test_q12_1_the_table_the_face_up_discards_and_all_counts_are_public():
    japan = {
        "hand_count": 4,
        "deck_count": 20,
        "face_down_count": 2,
        "statuses": ["forward_bases"],
        "face_up_discards": ["build_navy", "build_navy"],
    }
    scene = Scene(japan=japan)
    seen = scene.country("japan")
    assert (seen.hand_count, seen.deck_count, seen.face_down_count, seen.discard_count) == (4, 20, 2, 7)
    assert seen.face_up_discards == ["japan.build_navy"] * 2
    assert scene.who_sees("japan.forward_bases") == EVERYONE


def test_q12_1_a_card_is_public_as_it_is_played_but_a_response_is_not():
    scene = Scene(germany={"hand": ["plunder"]}).do("play:germany.plunder")
    assert scene.who_sees("germany.plunder") == EVERYONE
    scene = Scene(active_country="japan", japan={"hand": ["kamikaze"]}).do("play:japan.kamikaze")
    assert scene.who_sees("japan.kamikaze") == scene.who_sees("Kamikaze") == ["japan"]
    assert scene.texts("italy")[0] == "Japan lays 1 card face down"


@pytest.mark.parametrize("zone", ["hand", "face_down", "face_down_discards"])
def test_q12_2_only_the_owner_sees_its_hidden_cards_and_teammates_do_not(zone):
    scene = Scene(japan={zone: ["truk"]})
    assert scene.who_sees("japan.truk") == ["japan"]
    assert getattr(scene.secrets("japan"), zone) == ["japan.truk"]


def test_q12_2_a_player_sees_all_its_countries_and_no_others():
    scene = Scene(players=4, round=2)
    assert [secrets.country for secrets in scene.view("germany_italy").secrets] == ["germany", "italy"]
    assert not scene.view("spectator").secrets


def test_q12_3_nobody_sees_a_deck_and_only_the_owner_what_it_draws():
    scene = Scene(step="discard", germany={"hand_count": 6, "deck": ["plunder", "wolf_packs"]})
    assert scene.who_sees("germany.plunder") == []
    scene.do("done")
    assert (scene.who_sees("germany.plunder"), scene.who_sees("germany.wolf_packs")) == (["germany"], [])


def test_q12_3_superior_planning_shows_the_top_to_its_owner_until_a_shuffle():
    top = ["plunder", "wolf_packs", "v_weapons", "volkssturm"]
    scene = Scene(germany={"statuses": ["superior_planning"], "deck": [*top, "blitzkrieg"]})
    scene.do("use:germany.superior_planning", "put:germany.v_weapons", "done")
    assert scene.secrets("germany").deck_top == [f"germany.{top[place]}" for place in (2, 0, 1, 3)]
    assert (scene.who_sees("germany.v_weapons"), scene.who_sees("germany.blitzkrieg")) == (["germany"], [])
    scene.do("reallocate")
    while scene.decision.kind != "play":
        scene.do(scene.decision.default_move)
    assert not scene.secrets("germany").deck_top


def test_q12_3_rosie_the_riveter_leaves_known_cards_at_the_bottom():
    united_states = {"statuses": ["rosie_the_riveter"], "hand": ["radar", "guadalcanal", "lend_lease"]}
    scene = Scene(active_country="united_states", step="discard", united_states=united_states)
    scene.do("use:united_states.rosie_the_riveter", "put:united_states.radar", "put:united_states.guadalcanal")
    assert scene.secrets("united_states").deck_bottom == ["united_states.radar", "united_states.guadalcanal"]
    assert scene.who_sees("united_states.radar") == ["united_states"]


@pytest.mark.parametrize("step", ["opening", "play", "discard"])
def test_q12_4_a_discard_from_the_hand_is_face_down(step):
    scene = Scene(step=step, germany={"hand": ["plunder"], "hand_count": 10}).do("discard:germany.plunder")
    assert scene.who_sees("germany.plunder") == ["germany"]
    assert scene.country("germany").discard_count == 1


def test_q12_4_cards_lost_from_a_deck_are_seen_by_their_owner_alone():
    scene = Scene(germany={"hand": ["submarines_of_the_monsoon_group"]}, soviet_union={"deck": ["guards", "moscow"]})
    scene.do("play:germany.submarines_of_the_monsoon_group", "name:soviet_union")
    assert scene.who_sees("soviet_union.guards") == ["soviet_union"]
    lost, seen = scene.facts("cards_moved", "soviet_union")[0], scene.facts("cards_moved", "germany")[0]
    assert lost.pop("cards") == ["soviet_union.guards", "soviet_union.moscow"]
    assert (lost, seen["count"]) == (seen, 2)


def test_q12_4_an_announced_card_is_face_up_even_if_cancelled_and_the_card_paid_is_not():
    scene = Scene(
        total_war=True, germany={"hand": ["cloud_cover", "plunder"]}, united_kingdom={"hand": ["bletchley_park", "raf"]}
    )
    scene.do("use:germany.cloud_cover", "use:united_kingdom.bletchley_park")
    assert scene.facts("card_cancelled")[0]["card"] == "germany.cloud_cover"
    assert scene.country("germany").face_up_discards == ["germany.cloud_cover"]
    assert scene.who_sees("united_kingdom.raf") == ["united_kingdom"]


def test_q12_4_air_power_is_spent_face_up_but_a_marshal_is_paid_face_down():
    germany = {"armies": ["germany", "balkans"], "air_forces": ["germany"], "hand": ["air_power", "plunder"]}
    scene = Scene(total_war=True, step="air", germany=germany).do("deploy:balkans:germany")
    assert scene.country("germany").face_up_discards == ["germany.air_power"]
    scene = Scene(total_war=True, step="air", germany=germany).do(
        "marshal:balkans:germany", "discard:germany.air_power"
    )
    assert scene.who_sees("germany.air_power") == ["germany"]


def test_q12_4_a_build_army_card_that_attrition_scores_is_face_up():
    soviet_union = {"statuses": ["attrition"], "hand": ["build_army", "land_battle", "guards"]}
    scene = Scene(total_war=True, active_country="soviet_union", step="discard", soviet_union=soviet_union)
    scene.do("discard:soviet_union.build_army", "discard:soviet_union.land_battle")
    assert scene.country("soviet_union").face_up_discards == ["soviet_union.build_army"]


def test_q12_4_others_learn_only_the_type_of_a_response_paid_as_a_cost():
    scene = Scene(total_war=True, active_country="japan", step="victory", japan={"hand": ["island_fortresses", "truk"]})
    scene.do("use:japan.island_fortresses", "discard:japan.truk")
    assert scene.who_sees("japan.truk") == ["japan"]
    assert scene.facts("cards_moved")[0]["card_type"] == "response"
    assert scene.country("japan").discarded_types == ["response"]


def test_q12_5_a_reallocated_card_is_shown_and_remembered_until_it_may_have_left():
    hand = ["plunder", "v_weapons", "volkssturm", "wolf_packs"]
    scene = Scene(germany={"hand": [*hand, "blitzkrieg", "conscription"]})
    scene.do("reallocate", *[f"discard:germany.{card}" for card in hand], "take:germany.sea_battle")
    assert scene.who_sees("germany.plunder") == ["germany"]
    assert scene.do("play:germany.blitzkrieg").country("germany").shown_in_hand == ["germany.sea_battle"]
    assert not scene.do("discard:germany.conscription").country("germany").shown_in_hand


def test_q12_5_strategic_planning_does_not_show_what_it_takes():
    scene = Scene(total_war=True, germany={"hand": ["strategic_planning", "plunder"]})
    scene.do("play:germany.strategic_planning", "take:germany.blitzkrieg")
    assert scene.who_sees("germany.blitzkrieg") == ["germany"]


def test_q12_5_women_conscripts_leaves_a_card_on_the_deck_for_all_to_see():
    soviet_union = {"statuses": ["women_conscripts"], "hand": ["build_army", "guards"]}
    scene = Scene(active_country="soviet_union", soviet_union=soviet_union)
    scene.do("play:soviet_union.build_army", "use:soviet_union.women_conscripts")
    assert scene.country("soviet_union").shown_on_deck == ["soviet_union.build_army"]
    assert scene.do("build:russia:soviet_union", "done").country("soviet_union").shown_in_hand == [
        "soviet_union.build_army"
    ]


def test_q12_5_fortress_rebuilt_hides_every_response_that_it_could_have_taken():
    soviet_union = {
        "hand": ["fortress_rebuilt", "build_army"],
        "face_up_discards": ["leningrad", "stalingrad", "guards"],
    }
    scene = Scene(total_war=True, active_country="soviet_union", step="draw", soviet_union=soviet_union)
    scene.do("use:soviet_union.fortress_rebuilt", "take:soviet_union.stalingrad")
    assert scene.who_sees("soviet_union.stalingrad") == scene.who_sees("soviet_union.leningrad") == ["soviet_union"]
    assert scene.who_sees("soviet_union.guards") == EVERYONE


def test_q12_5_a_card_returned_at_random_hides_the_whole_pile_and_only_its_owner_knows_it():
    italy = {"hand": ["giuliani_cappellini_and_torelli", "spain"]}
    scene = Scene(total_war=True, active_country="italy", italy=italy, japan={"face_up_discards": ["truk", "thailand"]})
    scene.do("play:italy.giuliani_cappellini_and_torelli")
    secrets = scene.secrets("japan")
    assert sorted([*secrets.deck_top, *secrets.face_down_discards]) == ["japan.thailand", "japan.truk"]
    assert len(secrets.deck_top) == 1
    assert scene.who_sees("japan.truk") == scene.who_sees("japan.thailand") == ["japan"]


def test_q12_6_a_response_lost_at_random_is_not_shown_to_the_enemy_who_picked_it():
    scene = Scene(active_country="italy", italy={"hand": ["division_azul"]}, soviet_union={"face_down": ["leningrad"]})
    scene.do("play:italy.division_azul")
    assert scene.who_sees("soviet_union.leningrad") == ["soviet_union"]
    assert scene.secrets("soviet_union").face_down_discards == ["soviet_union.leningrad"]


def battled(response, prompts):
    soviet_union = {"armies": ["moscow", "ukraine"], "face_down": [response]}
    return Scene(prompts=prompts, germany=EAST, soviet_union=soviet_union).do(*BATTLE)


def test_q12_7_being_asked_and_passing_are_public_and_the_choices_are_not():
    holder, bluffer = battled("stalingrad", "public"), battled("rasputitsa", "public")
    assert (list(holder.moves), list(bluffer.moves)) == (["use:soviet_union.stalingrad", "pass"], ["pass"])
    for viewer in ("germany", "united_kingdom", "spectator"):
        assert holder.update(viewer).waiting_for == ["soviet_union"]
        assert not holder.update(viewer).HasField("decision")
        assert holder.update(viewer) == bluffer.update(viewer)
    assert holder.do("pass").texts("germany")[0] == "The Soviet Union does not react"


def test_q12_7_quick_prompts_keep_the_question_and_the_pass_from_others():
    holder, bluffer = battled("stalingrad", "quick"), battled("rasputitsa", "quick")
    assert plain(holder.view("soviet_union").causes[-1])["id"] == "defence"
    assert [cause.kind for cause in holder.view("germany").causes] == ["step", "card"]
    assert not holder.update("germany").waiting_for
    before = holder.texts("germany")
    assert before + holder.do("pass").texts("germany") == bluffer.texts("germany")
    assert holder.view("germany") == bluffer.view("germany")
    assert holder.update("germany").sequence == bluffer.update("germany").sequence
