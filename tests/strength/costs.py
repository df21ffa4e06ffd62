"""What a default move, a review and the largest search cost on a real server."""

import random
import tempfile
import time
from statistics import mean

import psutil

import turnkeeper
from tests.support.server import Server
from turnkeeper.bots.advice import most_iterations
from turnkeeper_client.review.history import History
from turnkeeper_client.review.reviewer import Reviewer

MOVES = 40


def _record(setup):
    """A match between middling players, who leave a review much to find."""
    match = turnkeeper.Match(setup.game.id, *setup.expansions, **setup.stated_options)
    while match.waiting_for:
        match.apply(match.suggest("level3", match.waiting_for[0]), match.waiting_for[0])
    return match.record()


def measure(setup, reviews):
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, server.client() as client:

        def cpu_of(work):
            """Of this process, the server and its bot."""

            def so_far():
                processes = [psutil.Process(server.process.pid), *server.children()]
                return time.process_time() + sum(sum(process.cpu_times()[:2]) for process in processes)

            before = so_far()
            work()
            return so_far() - before

        def review():
            reviewer = Reviewer(client, history)
            while not reviewer.done:
                reviewer.advance()

        history = History.of_record(client, _record(setup))
        questions = [choice.question for choice in history.replay(client)[0]]
        if reviews:
            print(f"A review of {len(questions)} choices: {cpu_of(review):.1f} s")
        early = questions[len(questions) // 4]
        client.suggest_move(early.state, early.seat, iterations=most_iterations(setup))
        print(f"The bot's peak at the largest budget: {max(map(server.peak_memory, server.children())) / 1e6:.0f} MB")
        picked = random.sample(questions, min(MOVES, len(questions)))
        moves = [cpu_of(lambda each=each: client.suggest_move(each.state, each.seat)) for each in picked]
        print(f"A default move: mean {mean(moves):.2f} s, slowest of {len(moves)} {max(moves):.2f} s")
