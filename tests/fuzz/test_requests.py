"""Every method, and so every parser behind it, on damaged requests: a reply or a refusal, and never a fault.

Each example is INPUTS_PER_EXAMPLE requests. `FUZZ_EXAMPLES=3200 pytest tests/fuzz` sends over a million.
"""

import random
from collections import Counter, defaultdict
from contextlib import suppress

import pytest
from google.protobuf import json_format
from hypothesis import given
from hypothesis import strategies as st

from tests.fuzz.mutate import mutate, mutate_bytes, words_in
from tests.support.play import FAIR_SEED, VARIANTS, decisions, random_move
from tests.support.replies import TEST_KEY, TEST_RING, reply_bytes
from turnkeeper.api.positions import export_position
from turnkeeper.api.records import begin_record
from turnkeeper.api.setups import setup_message
from turnkeeper.engine.errors import Refusal
from turnkeeper.service.calls import Call
from turnkeeper.service.dispatcher import Dispatcher
from turnkeeper.service.keys.watched import WatchedRing
from turnkeeper.service.processes.bot_pool import BotPool
from turnkeeper.service.referee import Referee
from turnkeeper.service.settings import Settings
from turnkeeper.service.telemetry.recorder import Recorder
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import BadFile, action, load

INPUTS_PER_EXAMPLE = 25
FAULTS = ("refusals", "FAULT")
METHODS = [method.name for method in pb.DESCRIPTOR.services_by_name["RefereeService"].methods]
noise = st.lists(st.text(max_size=40), max_size=5)
seeds = st.integers(0, 2**64)


@pytest.fixture(scope="module")
def dispatcher(tmp_path_factory):
    file = tmp_path_factory.mktemp("fuzz") / "ring"
    file.write_text(f"write {TEST_KEY.secret.hex()}")
    recorder = Recorder(log_calls=False)
    return Dispatcher(Referee(WatchedRing(file), recorder), None, recorder, BotPool(Settings()))


@pytest.fixture(scope="module")
def corpus():
    """Good requests from all through a match of each variant, by method; and the words in them."""
    good = defaultdict(list, ListGames=[pb.ListGamesRequest()])
    for setup in VARIANTS.values():
        good["GetCatalog"].append(pb.GetCatalogRequest(setup=setup_message(setup), language="ja"))
        good["CheckSetup"].append(pb.CheckSetupRequest(setup=setup_message(setup)))
        good["CreateMatch"].append(pb.CreateMatchRequest(setup=setup_message(setup), seed=FAIR_SEED, salts=["salt"]))
        record, kinds = begin_record(setup, f"{FAIR_SEED} fuzz", []), Counter()
        for match, seat, move_id in decisions(setup, "fuzz"):
            seat_id, state = setup.seats[seat].id, TEST_RING.seal(match)
            record.actions.append(action(seat_id, move_id, match.decision_id(seat)))
            if match.number() == 40:
                good["VerifyMatch"].append(pb.VerifyMatchRequest(record=record, audience={}, first_step=39))
            kinds[match.state.decision_kind(seat)] += 1
            if kinds[match.state.decision_kind(seat)] % 10 in (1, 2):
                applied = pb.ApplyRequest(state=state, action=record.actions[-1], audience={"viewers": [seat_id]})
                good["Apply"].append(applied)
                good["StreamApply"].append(applied)
                good["BatchApply"].append(pb.BatchApplyRequest(requests=[applied] * 2))
                good["Observe"].append(pb.ObserveRequest(state=state, audience=applied.audience))
                good["ExportPosition"].append(pb.ExportPositionRequest(state=state))
                good["ImportPosition"].append(pb.ImportPositionRequest(position=export_position(match)))
                good["SamplePositions"].append(pb.SamplePositionsRequest(state=state, seat=seat_id, seed="s"))
                good["SuggestMove"].append(pb.SuggestMoveRequest(state=state, seat=seat_id, bot="random", iterations=2))
    words = {word for method in ("Apply", "ImportPosition") for request in good[method] for word in words_in(request)}
    return good, sorted(words | {"resign", "abort", "spectator"})


def damaged(requests, rng, words):
    request = rng.choice(requests)
    request = type(request).FromString(request.SerializeToString())
    own = sorted(words_in(request))
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        mutate(request, rng, rng.choice([own or words, words]))
    return request


def answer_to(dispatcher, method, payload):
    try:
        return dispatcher.methods[method].response_type.FromString(dispatcher.answer(Call(method, ()), payload))
    except Refusal as refusal:
        return refusal


def play_on(state, rng):
    match = TEST_RING.open(state)
    for _ in range(12):
        if match.outcome() is None:
            seat, move = random_move(match.state, rng)
            match.act(match.setup.seats[seat].id, [match.state.move_id(move)])
            match.state.check()
    reply_bytes(match)


@pytest.mark.parametrize("method", METHODS)
@given(seeds, noise)
def test_no_request_causes_a_fault(dispatcher, corpus, method, seed, texts):
    rng, (good, words) = random.Random(seed), corpus
    words = words + texts * 20
    faults = dispatcher.recorder.counters.values().get(FAULTS)
    for _ in range(INPUTS_PER_EXAMPLE):
        request = damaged(good[method], rng, words)
        payload = request.SerializeToString()
        answer = answer_to(dispatcher, method, mutate_bytes(payload, rng) if rng.random() < 0.15 else payload)
        assert dispatcher.recorder.counters.values().get(FAULTS) == faults, request
        if isinstance(answer, Refusal):
            assert 0 < len(str(answer).encode()) < 2000, request
        elif method == "ImportPosition":
            play_on(answer.step.state, rng)


@given(seeds)
def test_a_damaged_file_is_read_or_refused(corpus, tmp_path_factory, seed):
    rng, (good, _) = random.Random(seed), corpus
    file = tmp_path_factory.getbasetemp() / "damaged.json"
    message = rng.choice([rng.choice(good["VerifyMatch"]).record, rng.choice(good["ImportPosition"]).position])
    text = json_format.MessageToJson(message, indent=None).encode()
    for _ in range(INPUTS_PER_EXAMPLE):
        file.write_bytes(mutate_bytes(text, rng))
        with suppress(BadFile):
            assert isinstance(load(file, type(message)), type(message))
