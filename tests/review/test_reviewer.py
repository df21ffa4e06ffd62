import gzip
import json

import pytest
from google.protobuf import json_format

from tests.stored.matches import FILES
from tests.support.blunders import LOSING, WINNING, last_card
from tests.support.play import VARIANTS, play_through
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import Refused, action, deciding, setup
from turnkeeper_client.host.match import Match
from turnkeeper_client.review.history import History
from turnkeeper_client.review.judge import Budgets, Judge
from turnkeeper_client.review.reviewer import MOST_EFFORT, Reviewer, budgets_for

TINY = Budgets(scan=4, compare=4, confirm=4)


class Watched:
    """A referee whose searches are listed."""

    def __init__(self, client):
        self.client, self.searches = client, []

    def __getattr__(self, name):
        return getattr(self.client, name)

    def suggest_move(self, *arguments, **options):
        self.searches.append((options, self.client.suggest_move(*arguments, **options)))
        return self.searches[-1][1]


def from_position(client, position, *actions):
    match = Match.from_position(client, position)
    for each in actions:
        match = match.played(each)
    return History.of_match(match)


def reviewed(client, history, language=""):
    reviewer, progress = Reviewer(client, history, language, effort=1), [0]
    while not reviewer.done:
        reviewer.advance()
        progress.append(reviewer.progress)
    assert progress == sorted(progress)
    assert progress[-1] == 1
    return reviewer.review


def test_a_planted_blunder_is_found_with_the_better_move_and_its_reason(client):
    history = from_position(client, last_card(), action("first", LOSING))
    review = reviewed(client, history)
    [mistake] = review.seats[0].mistakes
    assert (mistake.step, mistake.played.move.id, mistake.better.move.id) == (0, LOSING, WINNING)
    assert (mistake.grade, mistake.cost) == ("blunder", pytest.approx(1, abs=0.01))
    assert "win" in mistake.better.why
    assert [point.chances[0] for point in review.chances] == pytest.approx([1, 0], abs=0.01)
    [in_japanese] = reviewed(client, history, "ja").seats[0].mistakes
    assert not in_japanese.better.why.isascii()
    assert not in_japanese.better.move.label.isascii()


@pytest.mark.parametrize("written", [WINNING, " Build:Arsenal@0", "build:arsenal"])
def test_the_bots_own_move_costs_nothing_however_it_is_written(client, written):
    referee = Watched(client)
    first = reviewed(referee, from_position(client, last_card(), action("first", written))).seats[0]
    assert (first.decisions, first.agreed, len(first.mistakes), len(referee.searches)) == (1, 1, 0, 1)


def test_a_verdict_follows_from_what_the_seat_knew_and_not_from_the_luck_that_followed(client):
    state = play_through([client], setup("duel"), actions=13)[0][-1].state
    update = deciding(client.observe(state))
    worlds = client.sample_positions(state, update.viewer, count=2, seed="two worlds")
    assert worlds[0].duel != worlds[1].duel
    verdicts = []
    for world in worlds:
        referee = Watched(client)
        judge = Judge(referee, TINY, "en")
        for move in update.decision.moves[:2]:
            [choice], _ = from_position(client, world, action(update.viewer, move.id)).replay(client)
            if doubt := judge.doubt(choice, judge.scan(choice.question).move):
                judge.confirm(doubt)
        verdicts.append(referee.searches)
    assert any(options["among"] for options, _ in verdicts[0])
    assert verdicts[0] == verdicts[1]


def test_the_bots_discards_in_another_order_are_no_mistake(client):
    match = start = Match.deal(client, setup("quartermaster"), "any")
    judge, picks = Judge(client, TINY, "en"), []
    for _ in range(3):
        _, question = History.of_match(match).replay(client)
        picks.append(judge.scan(question).move)
        match = match.played(action("germany", picks[-1]))
    assert picks != picks[::-1]
    choices, _ = History.of_match(start.played(pb.Action(seat="germany", moves=picks[::-1]))).replay(client)
    assert [choice.later_picks for choice in choices] == [[picks[1], picks[0]], [picks[0]], []]
    assert [choice.earlier_moves for choice in choices] == [(), (picks[2],), (picks[2], picks[1])]
    assert judge.doubt(choices[0], judge.scan(choices[0].question).move) is None


@pytest.mark.parametrize("ending", [None, action("second", "resign"), action("first", "timeout"), action("", "abort")])
def test_a_match_that_the_rules_did_not_end_is_plotted_up_to_its_last_position(client, ending):
    _, record = play_through([client], setup("duel"), actions=1)
    record.actions.extend([ending] if ending else [])
    review = reviewed(client, History.of_record(client, record))
    assert [(point.step, point.seat) for point in review.chances] == [(0, "first"), (1, "second")]
    assert [seat.decisions for seat in review.seats] == [1, 0]
    assert review == reviewed(client, History.of_record(client, record))


def test_a_forced_move_costs_no_search_and_every_seat_of_a_team_is_judged(client):
    steps, record = play_through([client], setup("quartermaster", "total_war", players=4), actions=45)
    offers = [deciding(step) for step in steps[:-1]]
    choices, _ = History.of_record(client, record).replay(client)
    real = [(number, update.viewer) for number, update in enumerate(offers) if len(update.decision.moves) > 1]
    assert [(choice.step, choice.question.seat) for choice in choices] == real
    assert len(real) < len(offers)
    assert len({seat for _, seat in real}) == 4


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_the_records_of_earlier_releases_are_read_to_their_end(client, file):
    stored = min(json.loads(gzip.decompress(file.read_bytes())), key=lambda each: len(each["record"]["actions"]))
    history = History.of_record(client, json_format.ParseDict(stored["record"], pb.MatchRecord()))
    choices, left_open = history.replay(client)
    assert choices
    assert (left_open is None) == (history.played == history.actions)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_highest_effort_is_within_the_referees_limit(variant):
    heuristic = variant.game.heuristic()
    assert budgets_for(heuristic.iterations(variant), MOST_EFFORT, 1).confirm <= heuristic.most_iterations(variant)


def test_a_record_that_is_not_valid_is_refused_with_the_cause(client):
    _, record = play_through([client], setup("duel"), actions=3)
    record.actions[2].moves[0] = "take:nothing"
    with pytest.raises(Refused, match="not valid after 2 actions"):
        History.of_record(client, record)
