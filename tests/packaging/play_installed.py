"""Starts an installed server and plays every game to its end with this Python's client.

Usage: play_installed.py TURNKEEPER_COMMAND
"""

import json
import subprocess
import sys

from turnkeeper_client import Client, Refused, action, deciding, setup

command = [sys.argv[1], "serve", "--workers=1", "--port=0", "--http-port=0", "--metrics-port=0"]
with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
    try:
        client = Client(next(line["grpc"] for line in map(json.loads, server.stderr) if line["event"] == "serving"))
        for game in client.list_games():
            assert client.get_catalog(setup(game.id, *game.expansions), "ja").ByteSize() > 1000
            step = client.create_match(setup(game.id, *game.expansions)).step
            while step.waiting_for:
                update = deciding(step)
                step = client.apply(step.state, action(update.viewer, update.decision.default_move))
            print(f"{game.id}: {step.number} moves, {step.outcome.reason}")
        try:
            client.apply(step.state, action(update.viewer, "resign"))
        except Refused as refusal:
            reason = refusal.reason
        assert reason == "MATCH_OVER"
    finally:
        server.terminate()
