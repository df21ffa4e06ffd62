"""Serves a tournament entrant that is a Python function, from a process of its own.

There it is like any outside bot: it has a clock, is sent only what its seat knows, and cannot crash the runner.
"""

import multiprocessing
import operator
import os
import pkgutil
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import SupportsIndex

import grpc

from turnkeeper import Match
from turnkeeper.engine.errors import Refusal
from turnkeeper.v1 import player_pb2, player_pb2_grpc
from turnkeeper_client.tournament.plan import TournamentError


@contextmanager
def served(function: str, threads: int) -> Iterator[str]:
    """The loopback address at which `module:function` answers. Raises TournamentError."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(function, threads, theirs))
    process.start()
    theirs.close()
    try:
        try:
            address, problem = ours.recv()
        except EOFError:
            address, problem = "", "its process ended"
        if problem:
            raise TournamentError(f"cannot load {function}: {problem}")
        yield address
    finally:
        process.kill()
        process.join()


class _Player(player_pb2_grpc.PlayerServiceServicer):
    def __init__(self, choose: Callable[[Match], str | SupportsIndex]) -> None:
        self._choose = choose

    def ChooseMove(
        self, request: player_pb2.ChooseMoveRequest, context: grpc.ServicerContext
    ) -> player_pb2.ChooseMoveResponse:
        match = Match.from_position(request.sample)
        try:
            answer = self._choose(match.copy())
        except Exception:
            traceback.print_exc()
            context.abort(grpc.StatusCode.INTERNAL, "the function raised an exception")
        return player_pb2.ChooseMoveResponse(move=_move_id(match, answer))


def _move_id(match: Match, answer: str | SupportsIndex) -> str:
    """Empty if the answer is no legal move, which the runner counts as a fault."""
    try:
        if isinstance(answer, str):
            return answer if answer == "resign" else match.move_id(match.move_number(answer))
        return match.move_id(answer) if operator.index(answer) in match.legal_numbers() else ""
    except (Refusal, TypeError):
        return ""


def _serve(function: str, threads: int, runner: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The runner decides when to stop.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # What the function prints stays out of the standings.
    sys.stdout = sys.stderr
    sys.path.insert(0, os.getcwd())
    try:
        choose = pkgutil.resolve_name(function)
    except Exception as error:
        return runner.send(("", f"{type(error).__name__}: {error}"))
    if not callable(choose):
        return runner.send(("", "it is not a function"))
    server = grpc.server(ThreadPoolExecutor(threads))
    player_pb2_grpc.add_PlayerServiceServicer_to_server(_Player(choose), server)  # type: ignore[no-untyped-call]
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    runner.send((f"127.0.0.1:{port}", ""))
    runner.poll(None)  # Returns when the runner has gone, even if it was killed.
    os._exit(0)  # Without waiting for a function that never returns.
