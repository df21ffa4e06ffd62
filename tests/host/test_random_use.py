"""People do anything at any time, through two hosts. Nothing may fault or get stuck, and every feed must be whole."""

import os
import random
from contextlib import suppress

import pytest

from tests.host.simulation import TOTAL_WAR, Simulation, events_of, to_move
from tests.host.six_people import eager_move
from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client import Refused, setup

GAMES = [
    TOTAL_WAR,
    setup("duel", "agora", "pantheon"),
    setup("quartermaster", "total_war", players=3, options={"prompts": "quick"}),
]
CLOCKS = [None, {"bank_seconds": 200, "increment_seconds": 1}, None, {"days_per_move": 1}]
SEEDS = range(int(os.environ.get("FUZZ_EXAMPLES", "3")))


def do_something(person, people, rng):
    cards = person.update.decision.possible_cards
    proposals = person.table.proposals
    rng.choice(
        [
            lambda: person.act("extend_window", release=rng.random() < 0.5),
            lambda: person.act("set_orders", orders={card: rng.choice(api.StandingOrder.values()) for card in cards}),
            lambda: person.call("set_bot", seat=rng.choice(list(people)), bot=rng.choice(["random", "", ""])),
            lambda: person.act("propose", kind=api.PROPOSAL_KIND_TAKE_BACK),
            lambda: person.call(
                "answer_proposal", proposal_id=proposals[0].proposal_id if proposals else "", agree=True
            ),
            lambda: person.call("send_chat", text="hello"),
        ]
    )()


@pytest.mark.parametrize("seed", SEEDS)
def test_any_use_leaves_the_feeds_whole_and_the_record_true(referee, store, seed, monkeypatch):
    monkeypatch.setattr("turnkeeper_client.host.table.stand_ins._STAND_IN", "random")
    rng, hosts = random.Random(seed), [Simulation(referee, store) for _ in range(2)]
    options = {"time_control": CLOCKS[seed % 4], "shared": seed % 5 == 4, "seed": f"random use {seed}"}
    viewers = hosts[0].table(GAMES[seed % 3], **options)
    people = {seat: person for seat, person in viewers.items() if person.token}
    feeds = {seat: person.at(rng.choice(hosts)).watch() for seat, person in viewers.items()}

    def wait(seconds):
        for host in hosts:
            host.wait(seconds)

    for _ in range(150):
        host, mover, chance = rng.choice(hosts), to_move(people), rng.random()
        if viewers["spectator"].table.HasField("outcome"):
            break
        if chance < 0.3:
            with suppress(Refused):
                do_something(rng.choice([mover, None]) or rng.choice(list(people.values())).at(host), people, rng)
        elif mover and chance < 0.9:
            mover.at(host).play(eager_move(mover.update.decision, rng))
        else:
            assert mover or host.next_timer() < host.now + 61, "nobody can move, and nothing is due"
            wait(rng.choice([0.5, 2, 4, 40]))
    for person in people.values():
        with suppress(Refused):
            person.play("resign")
    wait(2)
    record = viewers["spectator"].record
    replay = {"record": record, "audience": {"viewers": list(viewers), "events_only": True}}
    verdict = hosts[1].call("replay_record", replay=replay).replay
    assert verdict.confirmed
    for index, feed in enumerate(feeds.values()):
        assert events_of(feed) == [event.text for step in verdict.steps for event in step.updates[index].events]
