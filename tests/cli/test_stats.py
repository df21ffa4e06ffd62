"""`turnkeeper stats`, checked against counts from the matches' final views and moves."""

import random
from collections import Counter
from statistics import mean

import pytest

from tests.support.server import turnkeeper
from tests.tournament.support import rows
from turnkeeper import Match
from turnkeeper_client import action, save

NAMES = ["=1+1", "<script>\x1b[2J"]


def played(game, seed, **options):
    match, dice = Match(game, seed=seed, **options), random.Random(seed)
    while moves := match.legal_moves():
        match.apply(dice.choice(moves))
    return match


@pytest.fixture(scope="module")
def counted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("records")
    duels, war = [played("duel", seed) for seed in range(30)], played("quartermaster", 0, players=4)
    for index, match in enumerate(duels):
        record = match.record()
        record.tags.update({"player.first": NAMES[index % 2], "player.second": NAMES[1 - index % 2]})
        save(folder / f"{index}.json", record)
    save(folder / "copy.json", record)
    save(folder / "war.json", war.record())
    begun = Match("duel").record()
    save(folder / "begun.json", begun)
    begun.actions.append(action("", "abort"))
    save(folder / "aborted.json", begun)
    (folder / "broken.json").write_text("{")
    run = turnkeeper("stats", folder, "--csv", folder / "stats.csv", "--html", folder / "stats.html")
    return folder, run, duels, war


def section(folder, variant, name):
    return {
        row["id"]: row for row in rows(folder / "stats.csv") if row["section"] == name and variant in row["variant"]
    }


def test_wins_endings_and_means_are_those_of_the_matches(counted):
    folder, _, duels, _ = counted
    wins = Counter(seat for match in duels for seat in match.outcome().winners)
    sides = section(folder, "duel", "side")
    assert {side: (int(row["count"]), row["out_of"]) for side, row in sides.items()} == {
        side: (wins[side], "30") for side in ("first", "second")
    }
    assert all(float(row["low"]) < float(row["value"]) < float(row["high"]) for row in sides.values())
    endings = {ending: int(row["count"]) for ending, row in section(folder, "duel", "ending").items()}
    assert endings == Counter(match.outcome().reason for match in duels)
    first_names_wins = sum(match.outcome().winners == (match.seats[n % 2],) for n, match in enumerate(duels))
    assert int(section(folder, "duel", "entrant")["'=1+1"]["count"]) == first_names_wins
    means = {name: float(row["value"]) for name, row in section(folder, "duel", "mean").items()}
    assert means["score_first"] == pytest.approx(mean(match.scores()["first"].total for match in duels), abs=1e-3)
    assert means["actions"] == pytest.approx(mean(len(match.record().actions) for match in duels), abs=1e-3)


def test_each_component_has_how_often_it_was_taken_and_won(counted):
    folder, _, duels, war = counted
    built = [
        (wonder.wonder, city.seat in match.outcome().winners)
        for match in duels
        for city in match.view().duel.cities
        for wonder in city.wonders
        if wonder.built
    ]
    times, won = Counter(wonder for wonder, _ in built), Counter(wonder for wonder, wins in built if wins)
    assert {
        wonder: (int(row["count"]), int(row["out_of"]), round(30 * float(row["taken"])))
        for wonder, row in section(folder, "duel", "wonder_built").items()
    } == {wonder: (won[wonder], times[wonder], times[wonder]) for wonder in times}

    cards = section(folder, "quartermaster", "card_played")
    axis_won = war.teams[war.outcome().winners[0]] == "axis"
    assert cards["germany.build_army"]["name"] == "Build Army (Germany)"
    for card, row in cards.items():
        assert int(row["count"]) == (card.startswith(("germany", "japan", "italy")) == axis_won)


def test_what_is_left_out_is_said_and_names_stay_text(counted):
    folder, run, _, _ = counted
    assert run.returncode == 1
    assert "broken.json" in run.stderr
    page = (folder / "stats.html").read_text()
    for report in (run.stdout, page):
        assert "left out: 1 aborted, 1 not finished, 1 not valid, 1 repeated." in report
        assert "\x1b" not in report
    assert "<script" not in page
    assert "&lt;script&gt;" in page


def test_it_neither_replaces_a_record_nor_reports_on_nothing(counted):
    folder = counted[0]
    assert turnkeeper("stats", folder, "--csv", folder / "0.json").returncode == 2
    run = turnkeeper("stats", folder / "begun.json")
    assert (run.returncode, "no finished match" in run.stderr) == (1, True)
