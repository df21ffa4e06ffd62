"""The calls, against real server processes."""

import random
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

from tests.support.play import FAIR_SEED, VARIANTS, play_through, random_action
from tests.support.replies import refused
from tests.support.server import Server
from turnkeeper.api.setups import setup_message
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import action, deciding, setup

AGORA = setup("duel", "agora")


@pytest.fixture(scope="module")
def replicas(tmp_path_factory):
    folder = tmp_path_factory.mktemp("replicas")
    with Server(folder) as one, Server(folder) as two, Server(folder) as three:
        yield [one, two, three]


@pytest.fixture
def opening(client):
    return client.create_match(AGORA, FAIR_SEED).step


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_whole_match_with_each_move_on_another_process(replicas, variant):
    clients = [replica.client() for replica in replicas]
    steps, record = play_through(clients, setup_message(variant))
    assert [step.number for step in steps] == list(range(len(steps)))
    verdict = clients[0].verify_match(record)
    assert verdict.valid
    assert verdict.outcome == steps[-1].outcome
    assert len(verdict.outcome.scores) == 2


def test_a_repeated_call_gives_identical_bytes_on_every_process(replicas):
    steps, record = play_through([replicas[0].client()], AGORA, actions=40)
    channels = [grpc.insecure_channel(replica.address) for replica in replicas]
    for step, played in zip(steps, record.actions, strict=False):
        request = pb.ApplyRequest(state=step.state, action=played).SerializeToString()
        replies = {channel.unary_unary("/turnkeeper.v1.RefereeService/Apply")(request) for channel in channels * 2}
        assert len(replies) == 1


def test_a_match_goes_on_across_a_restart_on_the_same_port(tmp_path):
    with Server(tmp_path) as first:
        steps, record = play_through([first.client()], AGORA, actions=20)
    with Server(tmp_path, "--port", first.address.partition(":")[2]) as second:
        assert second.client().apply(steps[-2].state, record.actions[-1]) == steps[-1]


def test_list_games_and_catalogs(client):
    games = {game.id: game for game in client.list_games()}
    assert games["duel"].expansions == ["agora", "pantheon"]
    assert [seating.players for seating in games["quartermaster"].seatings] == [2, 3, 4, 5, 6]
    assert games["quartermaster"].options[0].values == ["public", "quick"]
    for game in games.values():
        everything = setup(game.id, *game.expansions)
        catalogs = [client.get_catalog(everything), client.get_catalog(everything, "ja-JP")]
        assert catalogs[0].WhichOneof("game") == game.id
        assert catalogs[1] != catalogs[0] != client.get_catalog(setup(game.id))


def test_with_no_seed_each_match_gets_its_own(client):
    one, two = client.create_match(AGORA), client.create_match(AGORA)
    assert one.record.seed != two.record.seed
    assert len(bytes.fromhex(one.record.seed)) == 32
    assert not one.step.updates[0].view.practice


def test_the_audience_chooses_viewers_and_language(client, opening):
    assert [update.viewer for update in opening.updates] == ["first", "second", "spectator"]
    step = client.observe(opening.state, pb.Audience(viewers=["Spectator", "first"], language="ja"))
    assert [update.viewer for update in step.updates] == ["spectator", "first"]
    assert not step.updates[1].decision.prompt.isascii()
    assert (step.state, list(step.updates[1].events)) == (opening.state, [])


def test_refusals_have_their_status_reason_and_cause_and_the_state_stays_good(client, opening):
    state, move = opening.state, deciding(opening).decision.default_move
    over = client.apply(state, action("first", "resign")).state
    cases = [
        (state, action("first", "fly"), "FAILED_PRECONDITION", "ILLEGAL_MOVE", move),
        (state, action("first", []), "FAILED_PRECONDITION", "ILLEGAL_MOVE", "no moves"),
        (state, action("second", move), "FAILED_PRECONDITION", "NOT_YOUR_TURN", "waiting for first"),
        (state, action("third", move), "INVALID_ARGUMENT", "UNKNOWN_SEAT", "first, second"),
        (state, action("spectator", move), "INVALID_ARGUMENT", "UNKNOWN_SEAT", "first, second"),
        (state, action("first", move, "first.9"), "ABORTED", "STALE_DECISION", "first.9"),
        (over, action("first", move), "FAILED_PRECONDITION", "MATCH_OVER", "resign"),
        (b"", action("first", move), "INVALID_ARGUMENT", "BAD_STATE", "empty"),
        (state[:-1], action("first", move), "INVALID_ARGUMENT", "BAD_STATE", "cut short"),
        (state[::-1], action("first", move), "INVALID_ARGUMENT", "BAD_STATE", "altered"),
    ]
    for bad_state, bad_action, *expected in cases:
        with refused(*expected):
            client.apply(bad_state, bad_action)
    with refused("INVALID_ARGUMENT", "BAD_SETUP", "no game 'chess'"):
        client.create_match(setup("chess"))
    with refused("INVALID_ARGUMENT", "BAD_REQUEST", "en, ja"):
        client.observe(state, pb.Audience(language="fr"))
    with refused("INVALID_ARGUMENT", "UNKNOWN_SEAT"):
        client.observe(state, pb.Audience(viewers=["third"]))
    with refused("INVALID_ARGUMENT", "BAD_POSITION", "chance_key"):
        client.import_position(pb.Position(setup=AGORA, chance_key=b"x"))
    assert client.apply(state, action("first", move)).number == 1


def test_a_state_from_another_key_ring_names_the_key(replicas, opening):
    with refused("FAILED_PRECONDITION", "UNKNOWN_KEY", opening.state[1:5].hex()):
        replicas[0].client().observe(opening.state)


@pytest.mark.parametrize("through", ["batch", "stream"])
def test_items_succeed_or_fail_alone(client, opening, through):
    good = random_action(opening, random.Random(0))
    items = [{"state": opening.state, "action": good}, {"state": b"bad", "action": good}] * 2
    if through == "batch":
        results = client.batch_apply([pb.ApplyRequest(**item) for item in items])
    else:
        results = list(client.stream_apply(pb.StreamApplyRequest(**item) for item in items))
    assert [result.step for result in results[::2]] == [client.apply(opening.state, good)] * 2
    assert [(result.error.code, result.error.reason) for result in results[1::2]] == [(3, "BAD_STATE")] * 2


def test_calls_and_streams_that_arrive_together_each_get_their_own_answer(client):
    steps, record = play_through([client], AGORA, actions=40)

    def converse(index):
        good = {"state": steps[index].state, "action": record.actions[index]}
        results = list(client.stream_apply(pb.StreamApplyRequest(**item) for item in [good, {"state": b"bad"}] * 5))
        assert [result.error.reason for result in results] == ["", "BAD_STATE"] * 5
        with refused("INVALID_ARGUMENT", "BAD_STATE"):
            client.apply(b"bad", good["action"])
        return [*(result.step for result in results[::2]), *(client.apply(**good) for _ in range(5))]

    with ThreadPoolExecutor(40) as pool:
        assert list(pool.map(converse, range(40))) == [[step] * 10 for step in steps[1:]]


def test_an_empty_batch_has_no_results(client):
    assert not client.batch_apply([])


def test_positions_through_the_server(client):
    steps, _ = play_through([client], AGORA, actions=30)
    imported = client.import_position(client.export_position(steps[-1].state))
    assert deciding(imported).decision == deciding(steps[-1]).decision
    assert client.observe(imported.state).updates[0].view.practice
    samples = client.sample_positions(imported.state, "first", 3, "seed")
    assert samples == client.sample_positions(steps[-1].state, "first", 3, "seed")
    assert client.sample_positions(imported.state, "first") != client.sample_positions(imported.state, "first")


def test_health_and_reflection(server):
    with grpc.insecure_channel(server.address) as channel:
        for service in ("", "turnkeeper.v1.RefereeService"):
            answer = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(service=service))
            assert answer.status == answer.SERVING
        database = ProtoReflectionDescriptorDatabase(channel)
        assert "turnkeeper.v1.RefereeService" in database.get_services()
        assert database.FindFileContainingSymbol("turnkeeper.v1.DuelView").name == "turnkeeper/v1/duel.proto"


def test_every_method_of_the_service_is_answered(server):
    with grpc.insecure_channel(server.address) as channel:
        for method in pb.DESCRIPTOR.services_by_name["RefereeService"].methods:
            if not method.client_streaming:
                with pytest.raises(grpc.RpcError) as caught:
                    channel.unary_unary(f"/turnkeeper.v1.RefereeService/{method.name}")(b"\xff")
                assert caught.value.code() == grpc.StatusCode.INVALID_ARGUMENT, method.name
