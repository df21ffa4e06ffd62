"""`search` as an outside bot with a limit on its CPU for a move. Every release from 0.1.0 on can run this file.

    python player.py SECONDS [AIM]

It prints two addresses, one for each side of a deal, and keeps nothing from call to call. When its input ends, it
prints its mean CPU for a move. With an aim it is a sparring partner, which only this release has.
"""

import gc
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import grpc

from turnkeeper.api.positions import import_position
from turnkeeper.bots.advice import most_iterations, suggest
from turnkeeper.v1 import player_pb2, player_pb2_grpc

ZEAL = 0.9  # The share of a sparring partner's judgement that goes by its aim alone.


def think(state, seat, seed, out_of_time, aim):
    if not aim:
        return suggest(state, seat, "search", seed, most_iterations(state.setup), out_of_time)
    from turnkeeper.bots.evaluator import Evaluator
    from turnkeeper.bots.search import search
    from turnkeeper.bots.worlds import Worlds

    zealot = Evaluator(state.setup.game.heuristic(), state.setup.seats[seat].team, aim, ZEAL)
    return search(zealot, Worlds(state, seat, seed), most_iterations(state.setup), out_of_time)


class Player(player_pb2_grpc.PlayerServiceServicer):
    def __init__(self, seconds, aim=""):
        self.seconds, self.aim, self.costs = float(seconds), aim, []

    def ChooseMove(self, request, context):
        decision, state = request.update.decision, import_position(request.sample).state
        if len(decision.moves) == 1:
            return player_pb2.ChooseMoveResponse(move=decision.moves[0].id)
        state.setup.game.heuristic()  # Loading the weights is not thinking.
        seat, started = state.setup.seat_by_id[request.update.viewer], time.thread_time()
        gc.disable()  # As in a server's bot process.
        best = think(state, seat, decision.decision_id, lambda: time.thread_time() - started >= self.seconds, self.aim)[
            0
        ]
        self.costs.append(time.thread_time() - started)
        gc.enable()
        return player_pb2.ChooseMoveResponse(move=state.move_id(best.move))


if __name__ == "__main__":
    player, server = Player(*sys.argv[1:]), grpc.server(ThreadPoolExecutor(1))
    player_pb2_grpc.add_PlayerServiceServicer_to_server(player, server)
    addresses = [f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}" for _ in range(2)]
    server.start()
    print(",".join(addresses), flush=True)
    sys.stdin.read()
    print(f"{1000 * sum(player.costs) / max(len(player.costs), 1):.0f} ms")
