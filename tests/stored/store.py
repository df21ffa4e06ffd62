"""Writes the stored matches and permanent numbers of the current state format.

Run `python -m tests.stored.store` once for a new format. The files of a released format must never change.
"""

import base64
import gzip
import json
from collections import Counter
from pathlib import Path

from google.protobuf import json_format

from tests.support.play import FAIR_SEED, VARIANTS, decisions
from tests.support.replies import TEST_RING, step_of
from turnkeeper.api.records import begin_record
from turnkeeper.games.registry import GAME_IDS, find_game
from turnkeeper.matches.forfeits import REASONS
from turnkeeper.matches.sealing import STATE_FORMAT
from turnkeeper_client import action

FOLDER = Path(__file__).parent
NUMBERS = FOLDER / "numbers.json"
MATCHES = {"duel": 4, "quartermaster": 1}
STATES_PER_KIND = 2


def permanent_numbers():
    """Every list whose indexes stand in stored states."""
    lists = {"games": list(GAME_IDS), "forfeits": list(REASONS)}
    for game in map(find_game, GAME_IDS):
        own = {"expansions": game.expansions, "options": game.options, "countries": game.roles}
        own |= {f"options.{name}": values for name, values in game.options.items()} | game.numbers()
        lists |= {f"{game.id}.{name}": list(values) for name, values in own.items()}
    return lists


def stored_match(setup, seed):
    """A record, its outcome, and sealed states at each kind of decision and at the longest chain of causes."""
    record, states, kinds = begin_record(setup, f"{FAIR_SEED} {seed}", []), {}, Counter()
    deepest = (0, 0, b"")
    for match, seat, move_id in decisions(setup, seed):
        seat_id, kind = setup.seats[seat].id, match.state.decision_kind(seat)
        step = step_of(match, seat_id)
        deepest = max(deepest, (len(step.updates[0].decision.causes), match.number(), step.state))
        kinds[kind] += 1
        if kinds[kind] <= STATES_PER_KIND:
            states[match.number()] = step.state
        record.actions.append(action(seat_id, move_id))
    states |= {deepest[1]: deepest[2], match.number(): TEST_RING.seal(match)}
    record.digest = match.digest()
    return {
        "record": json_format.MessageToDict(record),
        "outcome": json_format.MessageToDict(step_of(match).outcome),
        "states": {number: base64.b64encode(state).decode() for number, state in sorted(states.items())},
    }


if __name__ == "__main__":
    lines = [f" {json.dumps(name)}: {json.dumps(values)}" for name, values in permanent_numbers().items()]
    NUMBERS.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    folder = FOLDER / f"format_{STATE_FORMAT}"
    folder.mkdir(exist_ok=True)
    for name, setup in VARIANTS.items():
        matches = [stored_match(setup, f"stored {index}") for index in range(MATCHES[setup.game.id])]
        (folder / f"{name}.json.gz").write_bytes(gzip.compress(json.dumps(matches).encode(), mtime=0))
