import pytest

from tests.host.simulation import DUEL, Simulation, refused
from tests.support.blunders import LOSING, WINNING, last_card
from tests.support.host import Browser, CallRefused, HostProcess
from tests.support.play import play_through
from tests.support.server import wait_until
from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.host.live.reviews import MOST_TAKING_TURNS
from turnkeeper_client.host.refusals import Reason


@pytest.fixture
def host(referee, store):
    return Simulation(referee, store, review_effort=1, reviews_per_hour=MOST_TAKING_TURNS + 1)


def ask(host, address="here", **fields):
    return host.service.reviews.watch(host.call("review_match", settle=False, **fields), address)


def short_record(referee, seed=0, actions=1):
    return play_through([referee], DUEL, seed, actions=actions)[1]


def test_a_match_between_devices_is_reviewed_only_once_it_is_over(host):
    people = host.table()
    people["first"].play()
    for person in people.values():
        with refused("NOT_ALLOWED"):
            person.call("review_match")
    people["second"].play("resign")
    job = ask(host, table_id=people["spectator"].table_id)
    host.settle()
    assert job.latest.done
    assert ask(host, record=people["first"].record) is job


def test_a_casual_match_is_reviewed_at_any_time_but_only_for_its_players(host):
    people = host.table(bots={"second": "level1"})
    people["first"].call("review_match")
    with refused("NOT_ALLOWED"):
        people["spectator"].call("review_match")


def test_the_work_stops_with_its_last_watcher_and_goes_on_from_there(host, referee):
    record, reviews = short_record(referee, actions=2), host.service.reviews
    job = ask(host, record=record)
    assert ask(host, "elsewhere", record=record) is job
    reviews.leave(job)
    host.work(2)
    reviews.leave(job)
    half_done = job.latest
    host.settle()
    assert job.latest is half_done
    assert 0 < half_done.progress < 1
    assert ask(host, record=record).latest is half_done
    host.settle()
    assert job.latest.done


def test_reviews_take_turns_at_one_search_and_a_caller_starts_only_so_many(host, referee):
    jobs = [ask(host, record=short_record(referee, seed, 0)) for seed in range(MOST_TAKING_TURNS + 1)]
    with refused("OVER_LIMIT"):
        ask(host, record=short_record(referee))
    assert [host.service.reviews.news(job).waiting for job in jobs] == [False] * MOST_TAKING_TURNS + [True]
    assert host.work(MOST_TAKING_TURNS) == 1
    assert [bool(job.latest.review.teams) for job in jobs] == [True] * MOST_TAKING_TURNS + [False]
    host.settle()
    assert all(job.latest.done for job in jobs)


def test_a_busy_referee_stops_a_review_and_asking_again_goes_on(host, referee, monkeypatch):
    def busy(*arguments, **options):
        raise Reason.OVERLOADED.because("busy")

    record = short_record(referee)
    job = ask(host, record=record)
    host.work(2)
    with monkeypatch.context() as patch:
        patch.setattr(referee, "suggest_move", busy)
        host.settle()
    with refused("OVERLOADED"):
        host.service.reviews.news(job)
    assert ask(host, record=record) is job
    host.settle()
    assert [point.step for point in host.service.reviews.news(job).review.chances] == [0, 1]


def test_bad_requests_start_nothing(host, referee):
    record = short_record(referee)
    for fields in ({}, {"record": record, "language": "xx"}):
        with refused("BAD_REQUEST"):
            ask(host, **fields)
    record.digest = "0" * 64
    with refused("BAD_REQUEST"):
        ask(host, record=record)


def test_the_lobby_offers_levels_that_it_seats_and_a_hint_says_why(host, monkeypatch):
    monkeypatch.setattr("turnkeeper_client.host.service._HINT_MILLISECONDS", 50)
    games = host.call("get_games")
    assert set(games.levels) < set(games.bots)
    assert games.bots[-1] == "search"
    person = host.table(position=last_card(), bots={"second": games.levels[0]})["first"]
    [best, *_] = person.call("get_hint", language="ja").advice.candidates
    assert best.move == WINNING
    assert not best.why.isascii()


def test_a_real_host_streams_a_review_and_stops_work_that_nobody_waits_for(tmp_path, referee):
    with HostProcess(tmp_path, "--limit", "reviews_at_once=1", "--limit", "review_effort=200") as process:
        browser = Browser(process.url)
        created = browser.call("CreateTable", position=last_card(), bots={"second": "random"})
        browser.join(created.invite).call("PlayMove", table_id=created.table_id, moves=[LOSING])
        long_record = short_record(referee, actions=40)
        with browser.stream("ReviewMatch", record=long_record) as messages:
            assert next(messages) == api.ReviewMatchResponse(review={"actions": 40})
            with (
                browser.stream("ReviewMatch", table_id=created.table_id) as second,
                pytest.raises(CallRefused) as error,
            ):
                next(second)
            assert (error.value.reason, process.metric("turnkeeper_host_reviews")) == ("OVER_LIMIT", 1)
        wait_until(lambda: not process.metric("turnkeeper_host_reviews"))
        with Browser(process.url).stream("ReviewMatch", table_id=created.table_id) as messages:
            *_, last = messages
        assert (last.done, last.progress, last.review.seats[0].mistakes[0].better.move.id) == (True, 1, WINNING)
        with browser.stream("ReviewMatch", table_id=created.table_id) as messages:
            assert list(messages) == [last]
        with browser.stream("ReviewMatch", record=long_record) as messages:
            assert not next(messages).done
    assert process.process.returncode == 0
    assert "host_fault" not in process.log_file.read_text()
