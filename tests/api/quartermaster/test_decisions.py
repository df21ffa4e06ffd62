import pytest

from tests.api.quartermaster.scene import Scene, plain
from tests.support.play import SETUPS, decisions
from tests.support.replies import step_of


def details(scene, move):
    return plain(scene.moves[move].quartermaster)


def test_a_move_says_what_to_click():
    scene = Scene(
        germany={"armies": ["eastern_europe", "germany"], "hand": ["land_battle"]}, soviet_union={"armies": ["russia"]}
    )
    play = details(scene, "play:germany.land_battle")
    assert play.pop("targets")[0] == {
        "move": "battle:russia:soviet_union",
        "space": "russia",
        "country": "soviet_union",
        "verb": "battle",
        "label": "Battle the Soviet Army in Russia",
    }
    assert play == {"verb": "play", "card": "germany.land_battle", "zone": "hand", "target_can_follow": True}
    scene.do("play:germany.land_battle")
    assert (scene.decision.prompt, scene.decision.country) == ("Pick a target for Land Battle.", "germany")
    victim = {"verb": "battle", "space": "russia", "country": "soviet_union", "piece": "army"}
    assert details(scene, "battle:russia:soviet_union") == victim
    assert details(scene, "battle:balkans") == {"verb": "battle", "space": "balkans", "changes_nothing": True}
    assert scene.moves["battle:balkans"].label == "Battle the Balkans (empty)"


def test_labels_give_the_price():
    scene = Scene(total_war=True, active_country="united_states", united_states={"statuses": ["victory_gardens"]})
    assert scene.moves["reallocate"].label == "Reallocate Resources for 1 card, using Victory Gardens"
    scene = Scene(total_war=True, step="discard", germany={"hand": ["plunder", "sea_lion"]})
    assert scene.moves["done"].label == "Discard nothing, and lose 1 VP"
    assert scene.do("discard:germany.plunder").moves["done"].label == "Done"
    scene = Scene(
        active_country="united_kingdom",
        united_kingdom={"hand": ["malta_submarines"]},
        italy={"armies": ["italy"], "navies": ["mediterranean_sea"]},
    ).do("play:united_kingdom.malta_submarines")
    assert [move.label for move in scene.decision.moves] == [
        "Lose 2 cards from the deck",
        "Give up the Italian Navy in the Mediterranean Sea",
    ]


def test_the_opening_prompt_counts_down():
    scene = Scene(step="opening")
    assert scene.decision.prompt == "Discard 3 cards to keep seven for Germany."
    assert scene.do(scene.decision.default_move).decision.prompt == "Discard 2 cards to keep seven for Germany."


@pytest.mark.parametrize(
    ("country", "holdings", "moves", "offered", "zone"),
    [
        ("germany", {"hand": ["production_initiative"]}, ["play:production_initiative"], "play:blitzkrieg", "deck"),
        ("germany", {"hand": ["cloud_cover"]}, [], "use:cloud_cover", "hand"),
        ("germany", {"statuses": ["conscription"]}, [], "use:conscription", "table"),
        (
            "united_states",
            {"hand": ["flexible_resources"], "face_up_discards": ["radar"]},
            ["play:flexible_resources"],
            "play:radar",
            "discard_pile",
        ),
        (
            "united_states",
            {"hand": ["navajo_code_talkers", "eagle_squadrons", "radar"]},
            ["use:navajo_code_talkers", "put:eagle_squadrons", "play:radar"],
            "use:eagle_squadrons",
            "table",
        ),
    ],
)
def test_a_card_is_offered_in_the_zone_where_it_is(country, holdings, moves, offered, zone):
    scene = Scene(total_war=True, step="play", active_country=country, **{country: holdings})
    scene.do(*[move.replace(":", f":{country}.") for move in moves])
    assert details(scene, offered.replace(":", f":{country}."))["zone"] == zone


@pytest.mark.parametrize("seed", range(4))
def test_whatever_a_move_points_at_is_in_the_view(seed):
    for match, seat, _ in decisions(SETUPS["quartermaster-total_war-quick-2"], seed):
        update = step_of(match, match.setup.seats[seat].id).updates[0]
        view = update.view.quartermaster
        cards = {
            "hand": [card for own in view.secrets for card in own.hand],
            "table": [card for own in view.secrets for card in own.face_down]
            + [status.card for country in view.countries for status in country.statuses],
            "discard_pile": [card for own in view.secrets for card in own.face_down_discards]
            + [card for country in view.countries for card in country.face_up_discards],
        }
        standing = {(piece.country, piece.space, piece.kind) for piece in view.pieces}
        standing |= {(piece.country, piece.space, "air_force") for piece in view.pieces if piece.air_force}
        for move in update.decision.moves:
            target = move.quartermaster
            assert move.id.startswith(target.verb)
            if target.card and target.zone != "deck":
                assert target.card in cards[target.zone], move
            if target.piece and target.verb not in ("build", "recruit", "deploy", "marshal"):
                assert (target.country, target.from_space or target.space, target.piece) in standing, move


def test_targets_that_leave_the_board_as_it_is_are_marked():
    germany = {"armies": ["germany", "balkans"], "air_forces": ["germany"], "hand": ["build_army", "air_power"]}
    scene = Scene(total_war=True, step="play", germany=germany)
    shown = scene.moves["play:germany.build_army"].quartermaster.targets
    assert [target.space for target in shown if target.changes_nothing] == ["balkans", "germany"]
    scene.do("discard:germany.build_army")
    useful = [move_id for move_id, move in scene.moves.items() if not move.quartermaster.changes_nothing]
    assert useful == ["deploy:balkans:germany", "marshal:balkans:germany", "pass"]
    assert {"marshal:germany:germany", "air_superiority:italy"} <= set(scene.moves)


def test_a_discard_in_the_play_step_says_why_its_card_cannot_be_played():
    hand = ["build_army", "sea_battle", "air_power", "plunder", "sweden_supports_finland", "ju_87"]
    scene = Scene(total_war=True, step="play", germany={"armies": ["africa"], "hand": hand})
    reasons = [scene.moves[f"discard:germany.{card}"].quartermaster.why_not_played for card in hand]
    assert [bool(reason) for reason in reasons] == [f"play:germany.{card}" not in scene.moves for card in hand]
    assert len(set(reasons) - {""}) == 4
    assert not any(
        move.quartermaster.why_not_played
        for move in Scene(total_war=True, step="discard", germany={"hand": hand}).decision.moves
    )


@pytest.mark.parametrize(
    ("fields", "moves", "due"),
    [
        ({"step": "opening"}, [], 3),
        ({"step": "play"}, ["reallocate"], 4),
        ({"step": "discard"}, [], 0),
        ({"step": "play"}, [], 0),
    ],
)
def test_a_discard_says_how_many_can_be_sent_together(fields, moves, due):
    scene = Scene(**fields).do(*moves)
    assert {move.quartermaster.picks_left for move in scene.decision.moves if move.id.startswith("discard:")} == {due}
    if due:
        scene.match.act("germany", [f"discard:{card}" for card in scene.secrets("germany").hand[:due]])
        assert not scene.update("germany").decision.kind.endswith("discard")
