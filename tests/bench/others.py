"""The other calls and ports, and the small and large inputs."""

import os
import time
from functools import partial
from statistics import median

import grpc
import psutil
import trustme
from librt.strings import BytesWriter

from tests.bench import drive
from tests.bench.report import Row
from tests.bench.workload import WARM_UP, batches, request_for, serialized
from turnkeeper.api.turns import apply
from turnkeeper.api.wire.json_text import json_of
from turnkeeper.matches.sealing import DEFAULT_TENANT
from turnkeeper.service.referee import MOST_BATCH_ITEMS
from turnkeeper.v1 import referee_pb2 as pb

FEW = 512
SLOWEST_APPLY_TARGET = 5


def other_rows(rig, workload):
    floor, turns = rig.floor_for(workload.requests()), workload.turns()
    measurements = {**_sizes(rig, workload, turns), **_calls(rig, workload), **_ports(rig, workload)}
    rows = [Row(name, workload.name, measurement, "floors", floor) for name, measurement in measurements.items()]
    slowest = partial(rig.unary, "Apply", [_slowest(rig, turns)] * FEW)
    return [*rows, Row("Apply, the slowest", workload.name, slowest, "floors", floor, SLOWEST_APPLY_TARGET)]


def _sizes(rig, workload, turns):
    def apply_on(few):
        return partial(rig.unary, "Apply", [request_for(turn) for turn in (few * FEW)[:FEW]])

    def verify(actions, audience=None):
        """Past its end the record begins again, since no match is that long. So it is read whole, and found illegal."""
        record = pb.MatchRecord(setup=longest.setup, seed=longest.seed, actions=([*longest.actions] * 10)[:actions])
        return partial(rig.unary, "VerifyMatch", [pb.VerifyMatchRequest(record=record, audience=audience)] * 32)

    def depth(turn):
        step = rig.client.observe(turn.state, pb.Audience(viewers=[turn.action.seat]))
        return len(step.updates[0].decision.causes)

    by_number, twentieth = sorted(turns, key=lambda turn: turn.number), len(turns) // 20
    deepest, longest = max(turns, key=depth), workload.longest_record
    length = len(longest.actions)
    return {
        "Apply, first twentieth of play": apply_on(by_number[:twentieth]),
        "Apply, last twentieth of play": apply_on(by_number[-twentieth:]),
        f"Apply, deepest stack ({depth(deepest)} causes)": apply_on([deepest]),
        "Batch of 1": lambda: rig.batch(workload.requests(size=FEW), 1),
        f"Batch of {MOST_BATCH_ITEMS}, item": lambda: rig.batch(workload.requests(), MOST_BATCH_ITEMS),
        **{f"VerifyMatch of {actions} actions": verify(actions) for actions in (length // 10, length, 10 * length)},
        f"VerifyMatch of {length} actions, with steps": verify(length, pb.Audience(viewers=["spectator"])),
    }


def _slowest(rig, turns):
    """The request whose handler takes longest in this process, at the best of three tries."""

    def seconds(request):
        started = time.thread_time()
        apply(BytesWriter(), rig.ring, DEFAULT_TENANT, rig.ring.open(request.state), request)
        return time.thread_time() - started

    return max(map(request_for, turns), key=lambda request: min(seconds(request) for _ in range(3)))


def _calls(rig, workload):
    one = pb.Audience(viewers=["spectator"])
    forms = {
        "ListGames": lambda turn: pb.ListGamesRequest(),
        "GetCatalog": lambda turn: pb.GetCatalogRequest(setup=workload.setup),
        "CheckSetup": lambda turn: pb.CheckSetupRequest(setup=workload.setup),
        "CreateMatch": lambda turn: pb.CreateMatchRequest(setup=workload.setup, audience=one),
        "Observe": lambda turn: pb.ObserveRequest(state=turn.state, audience={"viewers": [turn.action.seat]}),
        "ExportPosition": lambda turn: pb.ExportPositionRequest(state=turn.state),
        "ImportPosition": lambda turn: pb.ImportPositionRequest(
            position=rig.client.export_position(turn.state), audience=one
        ),
        "SamplePositions": lambda turn: pb.SamplePositionsRequest(state=turn.state, seat=turn.action.seat),
    }
    return {
        method: lambda method=method: rig.unary(method, [*map(forms[method], workload.turns(FEW))]) for method in forms
    }


def _ports(rig, workload):
    def over_http(media_type, encode):
        bodies = [encode(request) for request in workload.requests(size=2 * FEW)]
        headers = {"content-type": media_type, **dict(rig.metadata)}
        return rig.cost(len(bodies), drive.http, rig.server.http, "Apply", bodies, headers)

    def through_the_client():
        calls = [(request.state, request.action, request.audience) for request in workload.requests(size=FEW)]
        return drive.microseconds(os.getpid(), FEW, lambda: [rig.client.apply(*call) for call in calls])

    def through_grpcio():
        apply, payloads = rig.channel.unary_unary(drive.SERVICE + "Apply"), serialized(workload.requests(size=FEW))
        return drive.microseconds(os.getpid(), FEW, lambda: [apply(each, metadata=rig.metadata) for each in payloads])

    return {
        "Apply over TLS": _over_tls(rig, workload),
        "Apply over HTTP, binary": partial(over_http, "application/proto", pb.ApplyRequest.SerializeToString),
        "Apply over HTTP, JSON": partial(over_http, "application/json", json_of),
        "Python client's own CPU for Apply": through_the_client,
        "The same for plain grpcio, on bytes": through_grpcio,
    }


def _over_tls(rig, workload):
    authority, pem = trustme.CA(), rig.folder / "tls.pem"
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    server = rig.stack.enter_context(rig.start("--tls-cert", pem, "--tls-key", pem))
    channel = grpc.secure_channel(server.address, grpc.ssl_channel_credentials(authority.cert_pem.bytes()))
    warm_up = serialized(batches(workload.requests(size=WARM_UP), 64))
    drive.unary(channel, drive.SERVICE + "BatchApply", warm_up, rig.metadata)

    def measure():
        work = drive.unary, channel, drive.SERVICE + "Apply", serialized(workload.requests()), rig.metadata
        return drive.microseconds(server.process.pid, workload.size, *work)

    return measure


def print_footprint(rig):
    def start_up():
        started = time.monotonic()
        with rig.start() as server:
            server.client(api_key=rig.api_key).list_games()
            return time.monotonic() - started

    print(f"Start to first answer: {median(start_up() for _ in range(3)):.2f} s")
    time.sleep(1)  # A worker gives back free memory once a second.
    print(f"Worker's memory by now: {psutil.Process(rig.server.process.pid).memory_info().rss / 1e6:.0f} MB")
