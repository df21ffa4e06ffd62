"""The three references: the floor, boardgame.io, and OpenSpiel's hearts. Each call gives microseconds of CPU."""

import os
import random
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import grpc
import pyspiel

from tests.bench import drive
from tests.bench.empty_server import PATH, STREAM_PATH

BOARDGAME = Path(__file__).with_name("boardgame")
MOVES_PER_MATCH = 100


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1, **options
    ) as process:
        try:
            yield process
        finally:
            process.kill()


class Floor:
    """The empty handler, on whichever of these kinds of server proves cheapest."""

    def __init__(self, stack, *kinds):
        servers = {}
        for kind in kinds:
            process = stack.enter_context(_running(sys.executable, "-m", "tests.bench.empty_server", kind))
            address = f"127.0.0.1:{process.stdout.readline().strip()}"
            servers[kind] = process.pid, grpc.insecure_channel(address), address
        trial = [bytes(400)] * 2000
        self.trials = {
            kind: median(_cost(pid, channel, drive.unary, PATH, trial, 3000) for _ in range(3))
            for kind, (pid, channel, _) in servers.items()
        }
        self._pid, self._channel, self._address = servers[min(kinds, key=self.trials.get)]

    def __call__(self, payloads, reply_size):
        return _cost(self._pid, self._channel, drive.unary, PATH, payloads, reply_size)

    def stream(self, send, payloads, reply_size):
        return _cost(self._pid, self._address, send, STREAM_PATH, payloads, reply_size)


def _cost(pid, destination, send, path, payloads, reply_size):
    payloads = [reply_size.to_bytes(4) + payload[4:] for payload in payloads]
    return drive.microseconds(pid, len(payloads), send, destination, path, payloads)


class BoardgameIo:
    """Server CPU for a move of a trivial two-player game over WebSocket, with its default in-memory store.

    With the URL of a `database`, the store is bgio-postgres.
    """

    def __init__(self, stack, database=""):
        options = {"cwd": BOARDGAME, "env": {**os.environ, "NODE_ENV": "production"}}
        self._server = stack.enter_context(_running("node", "server.js", database, **options))
        sizes = self._server.stdout.readline().strip(), str(drive.IN_FLIGHT), str(MOVES_PER_MATCH)
        self._driver = stack.enter_context(_running("node", "drive.js", *sizes, **options))
        assert self._driver.stdout.readline() == "ready\n"
        for _ in range(3):
            self()  # Warms up the JIT compiler.

    def __call__(self):
        cost = drive.microseconds(self._server.pid, drive.IN_FLIGHT * MOVES_PER_MATCH, self._go_on, "done\n")
        self._go_on("ready\n")
        return cost

    def _go_on(self, answer):
        print(file=self._driver.stdin)
        assert self._driver.stdout.readline() == answer


class Hearts:
    """Legal moves + apply, from Python, on the players' moves of random games."""

    def __init__(self, seed):
        rng, game = random.Random(seed), pyspiel.load_game("hearts")
        self._games = []
        for _ in range(300):
            state = game.new_initial_state()
            while state.is_chance_node():
                state.apply_action(rng.choice(state.legal_actions()))
            dealt, moves = state.clone(), []
            while not state.is_terminal():
                moves.append(rng.choice(state.legal_actions()))
                state.apply_action(moves[-1])
            self._games.append((dealt, moves))

    def __call__(self):
        games = [(dealt.clone(), moves) for dealt, moves in self._games]

        def replay():
            for state, moves in games:
                for move in moves:
                    state.legal_actions()
                    state.apply_action(move)

        return drive.microseconds(os.getpid(), sum(len(moves) for _, moves in games), replay)
