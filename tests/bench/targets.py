"""The interfaces that have a target, each as a ratio to a reference of the same run."""

import os
import random
from functools import partial

import turnkeeper
from tests.bench import drive
from tests.bench.report import Row
from tests.bench.workload import WARM_UP

BATCH = 64
# For Duel, and for Quartermaster General.
TARGETS = {
    "Apply, one viewer": (1.5, 1.9),
    "Apply, all viewers": (1.8, 2.6),
    "StreamApply, one viewer, from Node": (0.45, 0.65),
    "StreamApply, one viewer, from Python": (0.45, 0.65),
    "Batch item, one viewer": (0.2, 0.5),
    "Batch item, moves_only": (0.12, 0.3),
    "Library: legal moves + apply": (2.5, 8),
    "Library: copy": (2, 5),
}


def target_rows(rig, workload, seed):
    one, everyone = workload.requests(), workload.requests("all viewers")
    floor, bare, hearts = ("floors", rig.floor_for(one)), rig.floor_for(one, rig.bare), ("hearts", rig.hearts)
    floor_for_all, bare_for_all = ("floors", rig.floor_for(everyone)), rig.floor_for(everyone, rig.bare)
    library = Library(workload.setup, seed, workload.size)
    rig.batch(workload.requests(size=WARM_UP), BATCH)

    def streams(send):
        bare_stream = rig.floor_for(one, partial(rig.bare.stream, send))
        return lambda: rig.streams(send, workload.requests()), ("boardgame.io", rig.boardgame), bare_stream

    measurements = [
        (lambda: rig.unary("Apply", workload.requests()), floor, bare),
        (lambda: rig.unary("Apply", workload.requests("all viewers")), floor_for_all, bare_for_all),
        streams(drive.streams_from_node),
        streams(drive.streams_from_python),
        (lambda: rig.batch(workload.requests(), BATCH), floor, bare),
        (lambda: rig.batch(workload.requests("moves_only"), BATCH), floor, bare),
        (library.play, hearts, None),
        (library.copy, hearts, None),
    ]
    column = 0 if workload.setup.game == "duel" else 1
    return [
        Row(name, workload.name, measure, *reference, targets[column], bare)
        for (name, targets), (measure, reference, bare) in zip(TARGETS.items(), measurements, strict=True)
    ]


class Library:
    """Random matches, replayed by move number just as hearts is."""

    def __init__(self, setup, seed, size):
        rng = random.Random(seed)
        self.games, self.positions = [], []
        while len(self.positions) < 3 * size:
            match = turnkeeper.Match(setup.game, *setup.expansions, seed=f"{seed} {len(self.games)}", **setup.options)
            self.games.append((match.copy(), []))
            while numbers := match.legal_numbers():
                self.positions.append(match.copy())
                self.games[-1][1].append(rng.choice(numbers))
                match.apply(self.games[-1][1][-1])

    def play(self):
        games = [(dealt.copy(), moves) for dealt, moves in self.games]

        def replay():
            for match, moves in games:
                for move in moves:
                    match.legal_numbers()
                    match.apply(move)

        return drive.microseconds(os.getpid(), len(self.positions), replay)

    def copy(self):
        positions = self.positions[::20]

        def copy_all():
            for match in positions:
                for _ in range(20):
                    match.copy()

        return drive.microseconds(os.getpid(), 20 * len(positions), copy_all)
