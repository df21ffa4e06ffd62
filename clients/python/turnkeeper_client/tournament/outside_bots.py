"""Calls the bots that entrants serve themselves, and judges their answers."""

import time
from collections.abc import Iterable
from dataclasses import dataclass

import grpc

from turnkeeper.v1 import player_pb2
from turnkeeper.v1.player_pb2_grpc import PlayerServiceStub
from turnkeeper_client.channels import proxy_options
from turnkeeper_client.host.match import RESIGN, is_offered
from turnkeeper_client.tournament.results import FaultKind

# A bot that restarts is found again at once.
_RECONNECT = [("grpc.initial_reconnect_backoff_ms", 100), ("grpc.max_reconnect_backoff_ms", 1000)]
_PROBE_SECONDS = 2


@dataclass(frozen=True)
class Answer:
    """A `move` or a `fault`, and the time that it took off the bot's clock."""

    move: str = ""
    fault: FaultKind | None = None
    seconds: float = 0.0


class OutsideBots:
    def __init__(self, addresses: Iterable[str]) -> None:
        self._channels = {address: _channel(address) for address in set(addresses)}

    def close(self) -> None:
        for channel in self._channels.values():
            channel.close()

    def ask(self, address: str, request: player_pb2.ChooseMoveRequest, seconds: float) -> Answer:
        """The move is one that the request offers, or `resign`: a bot can neither abort nor act for another seat."""
        player = PlayerServiceStub(self._channels[address])  # type: ignore[no-untyped-call]
        started = time.monotonic()
        try:
            move = player.ChooseMove(request, timeout=seconds, wait_for_ready=True).move
        except grpc.RpcError as error:
            if error.code() != grpc.StatusCode.DEADLINE_EXCEEDED:
                return Answer(fault=FaultKind.FAILED, seconds=time.monotonic() - started)
            # A call waits for a bot that is down, so that too ends at the deadline.
            is_up = is_reachable(address, _PROBE_SECONDS)
            return Answer(fault=FaultKind.SLOW if is_up else FaultKind.UNREACHABLE, seconds=seconds)
        if move == RESIGN or is_offered(request.update.decision, [move]):
            return Answer(move, seconds=time.monotonic() - started)
        return Answer(fault=FaultKind.ILLEGAL, seconds=time.monotonic() - started)


def is_reachable(address: str, seconds: float) -> bool:
    with _channel(address) as channel:
        try:
            grpc.channel_ready_future(channel).result(seconds)
        except grpc.FutureTimeoutError:
            return False
    return True


def _channel(address: str) -> grpc.Channel:
    return grpc.insecure_channel(address, [*_RECONNECT, *proxy_options(address)])
