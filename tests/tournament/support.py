"""Runs `turnkeeper tournament` with real bot servers, and reads what it leaves."""

import csv
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import grpc

from tests.support.play import FAIR_SEED
from tests.support.server import turnkeeper
from turnkeeper.v1 import player_pb2, player_pb2_grpc
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import load

DUEL = ["--game", "duel", "--with", "agora", "--seed", FAIR_SEED]


def entrants(*players):
    return [part for player in players for part in ("--entrant", player)]


def run(folder, *arguments):
    finished = turnkeeper("tournament", folder, *arguments)
    assert finished.returncode == 0, finished.stderr
    return finished.stdout


def rows(file):
    with file.open(encoding="utf-8-sig", newline="") as lines:
        return list(csv.DictReader(lines))


def records(folder):
    return {file.stem: load(file, pb.MatchRecord) for file in sorted(folder.glob("records/*.json"))}


@contextmanager
def outside_bot(choose):
    class Player(player_pb2_grpc.PlayerServiceServicer):
        def ChooseMove(self, request, context):
            return player_pb2.ChooseMoveResponse(move=choose(request))

    server = grpc.server(ThreadPoolExecutor(8))
    player_pb2_grpc.add_PlayerServiceServicer_to_server(Player(), server)
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    try:
        yield f"127.0.0.1:{port}"
    finally:
        server.stop(0)


def default_move(request):
    return request.update.decision.default_move
