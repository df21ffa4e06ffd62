"""The tournament's SQLite file. Each move is one transaction, so a run can be killed at any moment."""

import json
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.host.match import BY_BOT, BY_CLOCK
from turnkeeper_client.tournament.plan import Entrant, Plan
from turnkeeper_client.tournament.results import Fault, FaultKind, Fixture, Result

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS plan (only INTEGER PRIMARY KEY CHECK (only = 1), json TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS matches (
    id TEXT PRIMARY KEY, record BLOB NOT NULL, revision INTEGER NOT NULL, state BLOB NOT NULL, outcome BLOB,
    seconds_0 REAL NOT NULL DEFAULT 0, faults_0 INTEGER NOT NULL DEFAULT 0, unseen_0 BLOB NOT NULL,
    seconds_1 REAL NOT NULL DEFAULT 0, faults_1 INTEGER NOT NULL DEFAULT 0, unseen_1 BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS actions (
    match_id TEXT NOT NULL, revision INTEGER NOT NULL, seat TEXT NOT NULL, move TEXT NOT NULL, fault TEXT NOT NULL,
    PRIMARY KEY (match_id, revision)
) WITHOUT ROWID;
"""


@dataclass
class Side:
    """One entrant's clock and faults in a match, and the events that it has yet to be told (a serialized Update)."""

    seconds: float = 0.0
    faults: int = 0
    unseen: bytes = b""


@dataclass
class StoredMatch:
    """`record` has no actions, and `revision` counts them."""

    id: str
    record: pb.MatchRecord
    revision: int
    state: bytes
    outcome: pb.Outcome | None = None
    sides: tuple[Side, Side] = field(default_factory=lambda: (Side(), Side()))


class Store:
    """Safe to share between threads, and between runners: only one of two racing moves is kept."""

    def __init__(self, path: Path) -> None:
        path.touch(0o600)  # It has the seeds. SQLite gives its journal files the same mode.
        self._connection = sqlite3.connect(path, timeout=60, check_same_thread=False)
        self._connection.executescript(_SCHEMA)
        self._lock = threading.Lock()

    def close(self) -> None:
        self._connection.close()

    def plan(self) -> Plan | None:
        with self._transaction() as database:
            row = database.execute("SELECT json FROM plan").fetchone()
        if row is None:
            return None
        fields = json.loads(row[0])
        entrants = [Entrant(**entrant | {"addresses": tuple(entrant["addresses"])}) for entrant in fields["entrants"]]
        tuples = {"expansions": tuple(fields["expansions"]), "options": tuple(map(tuple, fields["options"]))}
        return Plan(**fields | tuples | {"entrants": tuple(entrants)})

    def adopt(self, plan: Plan) -> None:
        """Stores the plan, unless there is one."""
        with self._transaction() as database:
            database.execute("INSERT OR IGNORE INTO plan VALUES (1, ?)", [json.dumps(asdict(plan))])

    def begin(self, match: StoredMatch) -> None:
        """Stores a new match, unless it is there."""
        values = [match.id, match.record.SerializeToString(), match.state, *(side.unseen for side in match.sides)]
        with self._transaction() as database:
            database.execute(
                "INSERT OR IGNORE INTO matches (id, record, revision, state, unseen_0, unseen_1) "
                "VALUES (?, ?, 0, ?, ?, ?)",
                values,
            )

    def match(self, match_id: str) -> StoredMatch | None:
        with self._transaction() as database:
            row = database.execute("SELECT * FROM matches WHERE id = ?", [match_id]).fetchone()
        if row is None:
            return None
        outcome = None if row[4] is None else pb.Outcome.FromString(row[4])
        return StoredMatch(
            match_id, pb.MatchRecord.FromString(row[1]), row[2], row[3], outcome, (Side(*row[5:8]), Side(*row[8:]))
        )

    def advance(self, match: StoredMatch, played: pb.Action, fault: FaultKind | None) -> bool:
        """Compare-and-swap: stores the match as the action left it, if its revision is still the stored one."""
        outcome = None if match.outcome is None else match.outcome.SerializeToString()
        sides = [value for side in match.sides for value in (side.seconds, side.faults, side.unseen)]
        with self._transaction() as database:
            swapped = database.execute(
                "UPDATE matches SET revision = revision + 1, state = ?, outcome = ?, seconds_0 = ?, faults_0 = ?, "
                "unseen_0 = ?, seconds_1 = ?, faults_1 = ?, unseen_1 = ? WHERE id = ? AND revision = ?",
                [match.state, outcome, *sides, match.id, match.revision],
            ).rowcount
            if swapped:
                values = [match.id, match.revision, played.seat, played.moves[0], fault or ""]
                database.execute("INSERT INTO actions VALUES (?, ?, ?, ?, ?)", values)
        match.revision += swapped
        return swapped == 1

    def result(self, fixture: Fixture) -> Result | None:
        match = self.match(fixture.id)
        if match is None or match.outcome is None:
            return None
        seats, winners = [seat.id for seat in match.record.setup.seats], match.outcome.winners
        first = float(seats[0] in winners) if winners else 0.5
        query = "SELECT seat, revision, fault, move FROM actions WHERE match_id = ? AND fault != '' ORDER BY revision"
        with self._transaction() as database:
            faults = tuple(
                Fault(seats.index(seat), revision + 1, FaultKind(kind), forfeits=move == match.outcome.reason)
                for seat, revision, kind, move in database.execute(query, [match.id])
            )
        return Result(fixture, (first, 1 - first), match.outcome.reason, match.record.seed, faults)

    def finished_count(self) -> int:
        with self._transaction() as database:
            return int(database.execute("SELECT count(outcome) FROM matches").fetchone()[0])

    def record(self, match: StoredMatch) -> pb.MatchRecord:
        """The record with the actions that led to the match's state, and its digest if it is over."""
        record = pb.MatchRecord(digest=match.outcome.digest if match.outcome else "")
        record.MergeFrom(match.record)
        query = "SELECT seat, move, fault FROM actions WHERE match_id = ? AND revision < ? ORDER BY revision"
        with self._transaction() as database:
            rows = database.execute(query, [match.id, match.revision])
            for seat, move, fault in rows:
                record.actions.add(seat=seat, moves=[move], by=BY_CLOCK if fault else BY_BOT)
        return record

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._connection:
            yield self._connection
