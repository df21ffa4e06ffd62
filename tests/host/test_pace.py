"""Pace without tells, on a simulated clock."""

import random

import pytest

from tests.host import six_people
from tests.host.simulation import AGORA, TOTAL_WAR, Simulation, events_of, refused, to_move
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client import Refused, action, deciding, setup
from turnkeeper_client.host.storage import SqliteStore
from turnkeeper_client.host.table.pace import WINDOW_SECONDS

ALWAYS, NEVER = api.STANDING_ORDER_ALWAYS, api.STANDING_ORDER_NEVER
CLOCK = {"bank_seconds": 3600, "increment_seconds": 2}
HOLDS, EMPTY = "stalingrad", "rasputitsa"  # Only the first can answer a battle in Ukraine.


def before_the_battle(face_down, *expansions, **options):
    countries = [
        {"id": "germany", "armies": ["germany", "eastern_europe"], "hand": ["land_battle"], "hand_count": 7},
        {"id": "soviet_union", "armies": ["moscow", "ukraine"], "face_down": [face_down]},
    ]
    game = setup("quartermaster", *expansions, options=options)
    return pb.Position(setup=game, seed="any", quartermaster={"round": 5, "step": "play", "countries": countries})


def battle(people):
    people["germany"].play("play:germany.land_battle")
    people["germany"].play("battle:ukraine:soviet_union")


def all_that_is_sent(messages):
    """With the time of each, and without the table's id or the digest of a match that is over."""
    for message in messages:
        if message.HasField("table"):
            message.table.table_id = ""
        if message.table.HasField("outcome"):
            message.table.outcome.digest = message.update.outcome.digest = ""
    return messages


def probe(person):
    """What a viewer learns by asking, and from the refusals of what it tries."""
    answers = all_that_is_sent([person.call("get_table"), *person.watch()])
    person.stop_watching()
    if not person.moves:
        for method, fields in (("play_move", {"moves": ["pass"]}), ("extend_window", {})):
            with pytest.raises(Refused) as refusal:
                person.call(method, **fields)
            answers.append(str(refusal.value))
    return answers


@pytest.mark.parametrize("time_control", [None, CLOCK])
def test_a_holder_who_declines_or_says_nothing_looks_like_an_empty_hand(referee, store, time_control):
    seen = []
    for face_down, declines_after in ((EMPTY, None), (HOLDS, None), (HOLDS, 0.5), (HOLDS, WINDOW_SECONDS - 0.5)):
        host = Simulation(referee, store)
        people = host.table(position=before_the_battle(face_down), time_control=time_control)
        others = [people[seat] for seat in ("germany", "united_kingdom", "spectator")]
        feeds, answers = [person.watch() for person in others], []
        battle(people)
        assert bool(people["soviet_union"].moves) == (face_down == HOLDS)
        for half_seconds in range(1, 12):
            host.wait(0.5)
            if half_seconds / 2 == declines_after:
                people["soviet_union"].play("pass")
            answers.append(probe(people["germany"].at(Simulation(referee, store, host.now))))
        assert feeds[0][-1].update.decision.moves
        seen.append(([all_that_is_sent(feed) for feed in feeds], answers))
    assert all(each == seen[0] for each in seen)


def test_the_reply_to_a_move_does_not_wait_for_anothers_automatic_pass(host, store):
    people = host.table(position=before_the_battle(EMPTY))
    germany = people["germany"]
    germany.play("play:germany.land_battle")
    before = store.revisions([germany.table_id])[germany.table_id]
    germany.play("battle:ukraine:soviet_union", settle=False)
    assert store.revisions([germany.table_id])[germany.table_id] == before + 1
    host.settle()
    assert store.revisions([germany.table_id])[germany.table_id] == before + 2


def test_curia_julia_takes_as_long_with_a_conspiracy_that_could_do_nothing(referee, store):
    seen = []
    for held in ("sabotage", "blackmail"):
        agora = {"cities": [{"conspiracies": [{"conspiracy": held}]}, {}]}
        table = {"age": 1, "agora": agora, "frames": [{"kind": "trigger_unprepared"}]}
        host = Simulation(referee, store)
        people = host.table(position=pb.Position(setup=AGORA, seed="any", duel=table))
        feed = people["second"].watch()
        host.wait(1)
        assert bool(people["first"].moves) == (held == "blackmail")
        if people["first"].moves:
            people["first"].play("pass")
        host.wait(WINDOW_SECONDS)
        assert feed[-1].update.decision.moves
        seen.append(all_that_is_sent(feed))
    assert seen[0] == seen[1]


def twin_positions(referee, rng):
    """The start of a turn in a random match, and the same with other hidden cards for one country."""
    audience = pb.Audience()
    step = referee.create_match(TOTAL_WAR, f"twins {rng.random()}", audience=audience).step
    last_round = rng.randint(2, 6)
    while (update := deciding(step)).view.quartermaster.round < last_round or update.decision.kind != "play":
        step = referee.apply(step.state, action(update.viewer, six_people.eager_move(update.decision, rng)), audience)
    position, twin = referee.export_position(step.state), referee.export_position(step.state)
    index = rng.choice([index for index, country in enumerate(twin.quartermaster.countries) if country.deck])
    sample = referee.sample_positions(step.state, "spectator", seed=str(rng.random()))[0]
    twin.quartermaster.countries[index].CopyFrom(sample.quartermaster.countries[index])
    return twin.quartermaster.countries[index].id, position, twin


def play_alike(worlds, secretive, rng):
    """Makes the next real move in both worlds. That seat discards where the others would see which card it played."""
    movers = [to_move(people) for people in worlds]
    if movers[0] is None:
        return
    decisions = [mover.update.decision for mover in movers]
    if movers[0].seat != secretive:
        moves = [six_people.eager_move(decisions[0], rng)] * 2
    else:
        common = [move for move in movers[0].moves if move in movers[1].moves and move != "reallocate"]
        moves = (
            [rng.choice(common)] * 2 if common else [next(m for m in each.moves if "discard:" in m) for each in movers]
        )
    for mover, move in zip(movers, moves, strict=True):
        mover.play(move)


def test_two_matches_that_differ_in_one_seats_cards_look_the_same_to_all_others(referee, tmp_path):
    asked_in_one_only = 0
    for seed in range(4):
        rng = random.Random(seed)
        secretive, *positions = twin_positions(referee, rng)
        hosts = [Simulation(referee, SqliteStore(tmp_path / f"{seed}-{world}")) for world in range(2)]
        worlds = [host.table(position=each, time_control=CLOCK) for host, each in zip(hosts, positions, strict=True)]
        feeds = [{seat: people[seat].watch() for seat in people if seat != secretive} for people in worlds]
        for _ in range(70):
            for _ in range(8):  # All within one window.
                asked = [people[secretive].update.decision.timing_is_secret for people in worlds]
                if not any(asked):
                    break
                asked_in_one_only += asked[0] != asked[1]
                pause = rng.uniform(0, 0.3)
                for host, people, is_asked in zip(hosts, worlds, asked, strict=True):
                    host.wait(pause)
                    if is_asked:
                        people[secretive].play(people[secretive].update.decision.default_move)
            if to_move(worlds[0]):
                play_alike(worlds, secretive, rng)
            else:
                for host in hosts:
                    host.wait(1)
        for seat in feeds[0]:
            assert all_that_is_sent(feeds[0][seat]) == all_that_is_sent(feeds[1][seat]), (seed, seat)
    assert asked_in_one_only >= 3


def test_in_their_own_turn_a_player_goes_on_at_once_and_the_others_follow_with_the_next_move(host):
    country = {"id": "japan", "hand": ["build_army"], "hand_count": 7, "face_down_count": 0}
    table = {"round": 5, "step": "play", "active_country": "japan", "countries": [country]}
    people = host.table(position=pb.Position(setup=TOTAL_WAR, seed="any", quartermaster=table))
    japan, onlooker = people["japan"], people["spectator"]
    japan.play("discard:japan.build_army")
    while japan.update.decision.timing_is_secret:
        host.wait(60)  # Nobody passes for a player in their own turn.
        japan.play("pass")
    held = onlooker.update
    assert japan.update.decision.kind == "discard_any"
    host.wait(60)
    assert onlooker.update == held
    assert held.view.quartermaster.step != japan.update.view.quartermaster.step
    japan.play()
    assert onlooker.update.view.quartermaster.step == japan.update.view.quartermaster.step


@pytest.mark.parametrize("face_down", [HOLDS, EMPTY])
def test_a_window_can_be_extended_whatever_the_hand(host, face_down):
    people = host.table(position=before_the_battle(face_down))
    soviet = people["soviet_union"]
    battle(people)
    assert soviet.own.window.passes == (face_down == HOLDS)
    soviet.act("extend_window")
    host.wait(20)
    assert not people["germany"].moves
    soviet.play("pass") if face_down == HOLDS else soviet.act("extend_window", release=True)
    assert people["germany"].moves
    with refused("NOT_ALLOWED"):
        soviet.act("extend_window")


def test_using_a_card_ends_the_window_at_once(host):
    people = host.table(position=before_the_battle(HOLDS))
    feed = people["spectator"].watch()
    battle(people)
    people["soviet_union"].play("use:soviet_union.stalingrad")
    assert "Stalingrad" in " ".join(events_of(feed))


@pytest.mark.parametrize("order", [ALWAYS, NEVER])
def test_orders_that_cover_a_window_leave_nothing_to_wait_for(host, order):
    people = host.table(position=before_the_battle(HOLDS))
    cards = host.call("describe_setup", setup=setup("quartermaster")).catalog.quartermaster.cards
    people["soviet_union"].act("set_orders", orders={card.id: order for card in cards if card.triggers})
    feed = people["spectator"].watch()
    battle(people)
    assert people["germany"].moves
    assert ("Stalingrad" in " ".join(events_of(feed))) == (order == ALWAYS)
    assert people["germany"].record.actions[-1].by == "orders"
    assert not people["germany"].own.orders


def test_an_order_that_covers_only_the_card_held_still_waits(host):
    people = host.table(position=before_the_battle("heavy_tanks", "total_war"))
    people["soviet_union"].act("set_orders", orders={"soviet_union.heavy_tanks": NEVER})
    battle(people)
    while people["spectator"].update.waiting_for != ["soviet_union"]:
        mover.play("pass") if (mover := to_move(people)) else host.wait(0.5)
    assert not to_move(people)
    assert people["soviet_union"].own.window.ends_at > host.now


@pytest.mark.parametrize("options", [{"shared": True}, {"time_control": {"days_per_move": 2}}])
def test_where_no_window_can_hide_an_empty_hand_the_player_passes(host, options):
    people = host.table(position=before_the_battle(EMPTY), **options)
    battle(people)
    host.wait(3600)
    assert people["soviet_union"].moves == ["pass"]


def test_alone_against_bots_nothing_is_held(host):
    bots = dict.fromkeys(("japan", "italy", "united_kingdom", "soviet_union", "united_states"), "random")
    germany = host.table(TOTAL_WAR, bots=bots, seed="alone")["germany"]
    for _ in range(20):
        assert germany.moves not in ([], ["pass"])
        germany.play(germany.update.decision.default_move)


@pytest.mark.parametrize("face_down", [HOLDS, EMPTY])
def test_a_bot_takes_as_long_over_an_empty_hand(host, face_down):
    people = host.table(position=before_the_battle(face_down), bots={"soviet_union": "greedy"})
    battle(people)
    host.wait(0.29)
    assert people["spectator"].update.waiting_for == ["soviet_union"]
    before = people["spectator"].update.sequence
    host.wait(0.02)
    assert people["spectator"].update.sequence > before


def test_a_quick_prompt_shows_in_no_clock_and_cannot_stop_the_match(host):
    people = host.table(position=before_the_battle(HOLDS, prompts="quick"), time_control=CLOCK)
    battle(people)
    feed, before = people["spectator"].watch(), people["spectator"].table.seats
    assert people["soviet_union"].moves
    assert not any(seat.runs_out_at or seat.abandoned_at for seat in before)
    host.wait(61)
    assert people["germany"].moves
    assert [seat.clock_seconds for seat in feed[-1].table.seats] == [seat.clock_seconds for seat in before]


def test_six_people_click_no_empty_prompt_and_wait_little(host):
    plain, ordered = (six_people.measure(host, 2, with_orders) for with_orders in (False, True))
    assert plain.empty_prompts == ordered.empty_prompts == 0
    assert 1 < plain.held_minutes <= 4
    assert ordered.waits_a_turn <= 1.25


def test_a_match_that_ends_behind_a_hold_ends_for_everyone_at_once(host):
    people = host.table(TOTAL_WAR, seed="to the end")
    last, onlooker = people["united_states"], people["spectator"]
    feed = last.watch()
    while not last.record.digest:  # A casual table's players can look behind a Hold.
        mover.play(mover.update.decision.default_move) if (mover := to_move(people)) else host.wait(WINDOW_SECONDS)
    assert last.own.window.ends_at > host.now
    assert not any(person.update.HasField("outcome") for person in people.values())
    assert not feed[-1].update.HasField("outcome")
    host.wait(WINDOW_SECONDS)
    assert all(person.update.HasField("outcome") for person in people.values())
    assert onlooker.record.digest == feed[-1].update.outcome.digest
    assert events_of(feed) == events_of(last.watch())
