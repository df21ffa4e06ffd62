"""Italy's Status, Event and Economic Warfare cards."""

import pytest

from tests.games.quartermaster.cards.trial import Trial, bonus, choices, effects, spoils
from turnkeeper.games.quartermaster.components.countries import (
    AXIS,
    GERMANY,
    ITALY,
    JAPAN,
    SOVIET_UNION,
    UNITED_KINGDOM,
)


@pytest.mark.parametrize(
    ("pieces", "points"), [("IT russia, ukraine", 2), ("IT russia; DE ukraine", 1), ("IT moscow; DE russia", 0)]
)
def test_anti_communist_sentiment(pieces, points):
    assert bonus("italy.anti_communist_sentiment", pieces) == points


@pytest.mark.parametrize(("pieces", "points"), [("IT balkans; DE balkans", 1), ("IT italy; DE balkans", 0)])
def test_balkan_resources(pieces, points):
    assert bonus("italy.balkan_resources", pieces) == points


@pytest.mark.parametrize(
    ("pieces", "points"),
    [("IT north_africa, africa; DE north_africa; JP middle_east", 4), ("IT madagascar; UK africa", 0)],
)
def test_impero_italiano(pieces, points):
    assert bonus("italy.impero_italiano", pieces) == points


@pytest.mark.parametrize(
    ("pieces", "points"),
    [("IT italy, mediterranean_sea, east_pacific", 2), ("IT italy; DE black_sea", 0), ("IT black_sea; US italy", 0)],
)
def test_mare_nostrum(pieces, points):
    assert bonus("italy.mare_nostrum", pieces) == points


@pytest.mark.parametrize(("pieces", "points"), [("IT western_europe", 1), ("IT italy; DE western_europe", 0)])
def test_irredentismo_italiano(pieces, points):
    assert bonus("italy.irredentismo_italiano", pieces) == points


def test_bravado_takes_the_place_of_the_play():
    table = Trial("italy.bravado", "IT italy; DE germany; UK balkans")
    table.use_it()
    assert choices(table) == "balkans western_europe"
    table.do("balkans")
    assert (table.board, table.spoils()) == ("DE germany; IT italy", (0, {ITALY: 2}))
    assert (table.question, len(table.cards(ITALY, "hand"))) == ("discard_any", 7)


def test_bravado_is_paid_in_points_without_cards():
    table = Trial("italy.bravado", "IT italy", hand_size=0)
    table.stack_deck(ITALY, size=0)
    table.use_it("balkans")
    assert (table.points(AXIS, "empty_deck"), table.points(AXIS, "empty_hand")) == (-2, 0)


def test_bravado_needs_a_legal_battle():
    assert not Trial("italy.bravado", "IT balkans").usable


@pytest.mark.parametrize(
    ("turn", "pieces", "reach"),
    [
        (ITALY, "IT italy, mediterranean_sea; UK north_africa", "north_sea"),
        (GERMANY, "DE united_kingdom, north_sea", "mediterranean_sea north_atlantic south_atlantic"),
        (UNITED_KINGDOM, "UK united_kingdom, north_sea", "baltic_sea north_atlantic south_atlantic"),
    ],
)
def test_spanish_troops_seize_gibraltar(turn, pieces, reach):
    table = Trial("italy.spanish_troops_seize_gibraltar", pieces, turn=turn)
    table.play(turn, "sea_battle")
    assert choices(table) == reach


@pytest.mark.parametrize(
    ("turn", "pieces", "supplied"),
    [
        (GERMANY, "DE germany, balkans, middle_east", ["balkans", "germany", "middle_east"]),
        (ITALY, "IT italy, mediterranean_sea, black_sea; DE ukraine", ["black_sea", "italy", "mediterranean_sea"]),
        (UNITED_KINGDOM, "UK india, middle_east, balkans", ["india", "middle_east"]),
        (UNITED_KINGDOM, "UK italy, mediterranean_sea, black_sea; SU ukraine", ["italy", "mediterranean_sea"]),
    ],
)
def test_turkey_opens_the_straits(turn, pieces, supplied):
    assert Trial("italy.turkey_opens_the_straits", pieces, turn=turn).supplied(turn) == supplied


def test_turkey_opens_the_straits_is_switched_off_by_hobarts_funnies():
    table = Trial("italy.turkey_opens_the_straits", "DE germany, balkans, middle_east", turn=UNITED_KINGDOM)
    table.put_on_table(UNITED_KINGDOM, "hobarts_funnies")
    assert table.supplied(GERMANY) == ["balkans", "germany"]
    table.end_turn()
    assert table.supplied(GERMANY) == ["balkans", "germany", "middle_east"]


@pytest.mark.parametrize(
    ("pieces", "result"),
    [
        ("", ["DE recruited north_africa", "DE recruited mediterranean_sea"]),
        ("UK north_africa", ["DE recruited mediterranean_sea"]),
        ("DE baltic_sea, north_sea, black_sea", ["DE recruited north_africa"]),  # Italy cannot lift a German Navy.
    ],
)
def test_afrika_korps(pieces, result):
    assert effects("italy.afrika_korps", pieces) == result


@pytest.mark.parametrize(("lost", "kept"), [("leningrad", "rasputitsa"), ("rasputitsa", "leningrad")])
def test_division_azul(lost, kept):
    table = Trial("italy.division_azul")
    table.put_on_table(SOVIET_UNION, "leningrad", "rasputitsa", "guards")
    table.script(SOVIET_UNION, "face_down", lost)
    table.play_it()
    zones = [table.cards(SOVIET_UNION, zone) for zone in ("face_down", "pile_down", "statuses")]
    assert zones == [[kept], [lost], ["guards"]]
    assert lost not in " ".join(table.seen_by(ITALY))


def test_division_azul_does_nothing_without_a_response():
    assert effects("italy.division_azul", "SU moscow") == []


@pytest.mark.parametrize(
    ("pieces", "answers", "result"),
    [
        ("UK balkans", [], ["UK removed balkans elimination", "DE recruited balkans"]),
        ("IT balkans", [], ["DE recruited balkans"]),
        ("UK balkans; FR balkans", ["france"], ["FR removed balkans elimination"]),
    ],
)
def test_german_aid_in_greece(pieces, answers, result):
    assert effects("italy.german_aid_in_greece", pieces, *answers) == result


@pytest.mark.parametrize(
    ("pieces", "result"),
    [
        ("IT italy, mediterranean_sea", ["IT built north_africa", "IT built bay_of_bengal"]),
        ("IT india; UK north_africa", ["IT built bay_of_bengal"]),
        ("IT india", ["IT built bay_of_bengal"]),  # The Navy comes too late to support the Army.
        ("IT italy; DE mediterranean_sea", []),
    ],
)
def test_italian_east_africa(pieces, result):
    assert effects("italy.italian_east_africa", pieces) == result


@pytest.mark.parametrize(
    ("pieces", "answers", "result"),
    [
        ("IT germany, eastern_europe", ["russia"], ["IT built russia", "IT built ukraine"]),
        ("IT italy, balkans", [], ["IT built ukraine", "IT built russia"]),
        ("IT germany, baltic_sea", [], ["IT built russia", "IT built ukraine"]),
        ("IT germany, eastern_europe; SU ukraine", [], ["IT built russia"]),
        ("IT italy", [], []),
    ],
)
def test_italy_attacks_communists(pieces, answers, result):
    assert effects("italy.italy_attacks_communists", pieces, *answers) == result


@pytest.mark.parametrize(
    ("pieces", "points"),
    [("IT italy, black_sea+air, germany, africa", 3), ("IT ukraine; UK italy", 1), ("IT italy; DE balkans", 0)],
)
def test_plunder(pieces, points):
    assert spoils("italy.plunder", pieces) == (points, {})


@pytest.mark.parametrize("own", ["spain", "giuliani_cappellini_and_torelli"])
def test_giuliani_cappellini_and_torelli(own):
    table = Trial("italy.giuliani_cappellini_and_torelli")
    table.put_in_pile(GERMANY, "plunder", "ju_87")
    table.put_in_pile(JAPAN, "truk", face_up=False)
    table.put_in_pile(ITALY, "spain")
    table.script(GERMANY, "discard_pile", "ju_87")
    table.script(ITALY, "discard_pile", own)
    table.play_it()
    assert [table.cards(country, "deck")[0] for country in (GERMANY, JAPAN, ITALY)] == ["ju_87", "truk", own]
    assert (table.cards(GERMANY, "pile_down"), table.spoils()) == (["plunder"], (1, {}))


def test_giuliani_cappellini_and_torelli_skips_an_empty_pile():
    done = effects("italy.giuliani_cappellini_and_torelli", "")
    assert done == ["IT turned_face_down 1", "IT moved_secretly 1 discard_pile deck", "IT scored 1 cards"]


@pytest.mark.parametrize(
    ("pieces", "result"),
    [
        ("", ["IT recruited mediterranean_sea", "DE recruited mediterranean_sea"]),
        ("DE baltic_sea, north_sea, black_sea", ["IT recruited mediterranean_sea"]),
        ("FR mediterranean_sea", []),
    ],
)
def test_operation_herkules(pieces, result):
    assert effects("italy.operation_herkules", pieces) == result


def test_reza_shah_supports_axis():
    pieces = "UK middle_east+air; CN middle_east"
    assert effects("italy.reza_shah_supports_axis", pieces, "china") == ["CN removed middle_east elimination"]
    assert effects("italy.reza_shah_supports_axis", "DE middle_east; UK north_africa") == []


def test_wafdist_uprising_allows_no_air_defense():
    table = Trial("italy.wafdist_uprising", "UK north_africa; FR north_africa+air, africa")
    table.play_it("france")
    assert "air_defense" not in table.offered()
    assert table.board == "UK north_africa; FR africa+air"
    assert effects("italy.wafdist_uprising", "DE north_africa; UK middle_east") == []


@pytest.mark.parametrize(
    ("pieces", "answers", "result"),
    [
        ("IT italy", ["north_sea"], ["IT built western_europe", "IT built north_sea"]),
        ("IT italy; FR western_europe", [], ["IT built mediterranean_sea"]),
        (
            "IT italy, mediterranean_sea",
            ["north_africa", "north_sea"],
            ["IT built north_africa", "IT built north_sea"],
        ),
        ("IT balkans", [], []),
    ],
)
def test_spain(pieces, answers, result):
    assert effects("italy.spain", pieces, *answers) == result


@pytest.mark.parametrize(
    ("pieces", "lost"), [("US mediterranean_sea", 1), ("FR mediterranean_sea", 1), ("IT mediterranean_sea", 2)]
)
def test_decima_flottiglia_mas(pieces, lost):
    assert spoils("italy.decima_flottiglia_mas", pieces) == (1, {UNITED_KINGDOM: lost})


@pytest.mark.parametrize(
    ("pieces", "result"),
    [("IT italy, black_sea+air, east_pacific", (2, {UNITED_KINGDOM: 2})), ("IT italy; DE black_sea", (0, {}))],
)
def test_regia_marina_closes_shipping_lanes(pieces, result):
    assert spoils("italy.regia_marina_closes_shipping_lanes", pieces) == result


def test_operation_lobster():
    assert spoils("italy.operation_lobster", "") == (0, {UNITED_KINGDOM: 2})


@pytest.mark.parametrize(
    ("pieces", "losses"),
    [
        ("UK ukraine", {SOVIET_UNION: 2}),
        ("UK india, germany", {SOVIET_UNION: 2}),
        ("UK western_europe, black_sea; FR ukraine; US balkans", {}),
    ],
)
def test_operation_pike(pieces, losses):
    assert spoils("italy.operation_pike", pieces) == (1, losses)
