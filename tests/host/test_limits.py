from tests.host.simulation import DUEL, Simulation, refused
from turnkeeper_client.host.live.bots import BotQueue
from turnkeeper_client.host.table.chat import MOST_LINES_FOR_A_SEAT


def test_one_callers_tables_are_limited_and_the_allowance_comes_back(referee, store):
    host = Simulation(referee, store, tables_per_hour=3)
    for _ in range(3):
        host.call("create_table", setup=DUEL)
    with refused("OVER_LIMIT"):
        host.call("create_table", setup=DUEL)
    host.call("create_table", address="elsewhere", setup=DUEL)
    host.wait(1201)
    host.call("create_table", setup=DUEL)


def test_feeds_hints_replays_and_chat_are_limited(referee, store, monkeypatch):
    monkeypatch.setattr("turnkeeper_client.host.service._HINT_MILLISECONDS", 1)
    limits = dict.fromkeys(("feeds_per_minute", "hints_per_minute", "replays_per_minute", "chat_per_minute"), 1)
    host = Simulation(referee, store, **limits)
    person = host.table(bots={"second": "random"})["first"]
    for act in (
        person.watch,
        lambda: person.call("get_hint"),
        lambda: host.call("replay_record", replay={"record": person.record}),
        lambda: person.call("send_chat", text="hello"),
    ):
        act()
        with refused("OVER_LIMIT"):
            act()
    with refused("TOO_LARGE"):
        host.call("list_tables", tables=[{"table_id": person.table_id}] * 101)


def test_a_seat_cannot_fill_the_chat_for_the_others(referee, store):
    people = Simulation(referee, store, chat_per_minute=1000).table()
    for _ in range(MOST_LINES_FOR_A_SEAT):
        people["first"].call("send_chat", text="again")
    with refused("OVER_LIMIT"):
        people["first"].call("send_chat", text="again")
    people["second"].call("send_chat", text="enough")


def test_one_callers_searches_do_not_hold_up_anothers(host):
    order, queue = [], BotQueue(host.service.parts.thinkers, searches_at_once=2)
    for caller in ["greedy caller"] * 10 + ["another"]:
        queue.submit(caller, True, lambda caller=caller: order.append(caller))
    host.settle()
    assert (order.index("another"), len(order)) == (2, 11)
