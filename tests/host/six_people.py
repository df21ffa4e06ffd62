"""How long six people wait in Total War: `python -m tests.host.six_people MATCHES`.

The people answer at once on a simulated clock, so all the time that passes is spent on held prompts.
"""

import random
import sys
import tempfile
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from tests.host.conftest import new_referee
from tests.host.simulation import TOTAL_WAR, Simulation
from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.host.storage import SqliteStore

ROUNDS = 14
_RELUCTANCE = {"discard": 0.02, "reallocate": 0.1, "pass": 0.2, "done": 0.5}


@dataclass
class Figures:
    turns: int = 0
    held_seconds: float = 0.0
    waits: int = 0  # Times that the match came to wait for another person than before, by a decision or a window.
    empty_prompts: int = 0  # That were put to a person.

    @property
    def held_minutes(self):
        """In a match of 14 rounds."""
        return self.held_seconds / 60 / self.turns * 6 * ROUNDS

    @property
    def waits_a_turn(self):
        return self.waits / self.turns


def eager_move(decision, rng):
    """Chooses as someone does who likes to use their cards."""
    return rng.choices(decision.moves, [_RELUCTANCE.get(move.quartermaster.verb, 1) for move in decision.moves])[0].id


def measure(host, matches, with_orders, rounds=ROUNDS):
    figures = Figures()
    for number in range(matches):
        people, rng = host.table(TOTAL_WAR, seed=f"six people {number}"), random.Random(number)
        onlooker = people.pop("spectator").watch()
        if with_orders:
            _order_every_reaction(host, people, rng)
        feeds, began, last = {seat: person.watch() for seat, person in people.items()}, host.now, ""
        while (view := _latest(onlooker, "update").view.quartermaster).round <= rounds and view.step != "over":
            own = {seat: _latest(feed, "table").own_seats[0] for seat, feed in feeds.items()}
            seat = next(seat for seat in own if own[seat].must_decide or own[seat].HasField("window"))
            figures.waits += seat != last and view.step != "opening"
            last = seat
            if own[seat].must_decide:
                decision = _latest(feeds[seat], "update").decision
                figures.empty_prompts += [move.id for move in decision.moves] == ["pass"]
                people[seat].play(eager_move(decision, rng))
            else:
                host.wait(host.next_timer() - host.now)
        figures.held_seconds += host.now - began
        figures.turns += 6 * min(view.round, rounds)
    return figures


def _order_every_reaction(host, people, rng):
    cards = host.call("describe_setup", setup=TOTAL_WAR).catalog.quartermaster.cards
    orders = [api.STANDING_ORDER_ALWAYS] * 4 + [api.STANDING_ORDER_NEVER]
    for seat, person in people.items():
        person.act("set_orders", orders={c.id: rng.choice(orders) for c in cards if c.country == seat and c.triggers})


def _latest(feed, field):
    return getattr(next(message for message in reversed(feed) if message.HasField(field)), field)


def main(matches):
    with (
        tempfile.TemporaryDirectory() as folder,
        new_referee(Path(folder)) as referee,
        closing(SqliteStore(Path(folder, "tables"))) as store,
    ):
        for name, with_orders in (("With the defaults", False), ("With orders on every reaction", True)):
            figures = measure(Simulation(referee, store), matches, with_orders)
            print(
                f"{name}: held prompts add {figures.held_minutes:.1f} minutes to {ROUNDS} rounds; "
                f"{figures.waits_a_turn:.2f} waits for another person a turn; {figures.empty_prompts} empty prompts"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]))
