"""The tournament's SQLite file. Each move is one transaction, so a run can be killed at any moment."""

import json
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.requests import action
from turnkeeper_client.tournament.pairing import Fixture, Result
from turnkeeper_client.tournament.plan import Entrant, Plan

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
class Table:
    """A match as stored. `record` has no actions."""

    id: str
    record: pb.MatchRecord
    revision: int
    state: bytes
    outcome: pb.Outcome | None = None
    sides: tuple[Side, Side] = field(default_factory=lambda: (Side(), Side()))


class Store:
    """Safe to share between threads, and between runners: only one of two racing moves is kept."""

    def __init__(self, path: Path) -> None:
        path.touch(0o600)  # It has the seeds.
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

    def begin(self, table: Table) -> None:
        """Stores a new match, unless it is there."""
        values = [table.id, table.record.SerializeToString(), table.state, *(side.unseen for side in table.sides)]
        with self._transaction() as database:
            database.execute(
                "INSERT OR IGNORE INTO matches (id, record, revision, state, unseen_0, unseen_1) "
                "VALUES (?, ?, 0, ?, ?, ?)",
                values,
            )

    def table(self, match_id: str) -> Table | None:
        with self._transaction() as database:
            row = database.execute("SELECT * FROM matches WHERE id = ?", [match_id]).fetchone()
        if row is None:
            return None
        outcome = None if row[4] is None else pb.Outcome.FromString(row[4])
        return Table(
            match_id, pb.MatchRecord.FromString(row[1]), row[2], row[3], outcome, (Side(*row[5:8]), Side(*row[8:]))
        )

    def advance(self, table: Table, played: pb.Action, fault: str) -> bool:
        """Compare-and-swap: stores the table as the action left it, if its revision is still the stored one."""
        outcome = None if table.outcome is None else table.outcome.SerializeToString()
        sides = [value for side in table.sides for value in (side.seconds, side.faults, side.unseen)]
        with self._transaction() as database:
            swapped = database.execute(
                "UPDATE matches SET revision = revision + 1, state = ?, outcome = ?, seconds_0 = ?, faults_0 = ?, "
                "unseen_0 = ?, seconds_1 = ?, faults_1 = ?, unseen_1 = ? WHERE id = ? AND revision = ?",
                [table.state, outcome, *sides, table.id, table.revision],
            ).rowcount
            if swapped:
                values = [table.id, table.revision, played.seat, played.moves[0], fault]
                database.execute("INSERT INTO actions VALUES (?, ?, ?, ?, ?)", values)
        table.revision += swapped
        return swapped == 1

    def result(self, fixture: Fixture) -> Result | None:
        table = self.table(fixture.id)
        if table is None or table.outcome is None:
            return None
        first = 0.5 if not table.outcome.winners else float(table.record.setup.seats[0].id in table.outcome.winners)
        return Result(fixture, (first, 1 - first), table.outcome.reason, (table.sides[0].faults, table.sides[1].faults))

    def finished_count(self) -> int:
        with self._transaction() as database:
            return int(database.execute("SELECT count(outcome) FROM matches").fetchone()[0])

    def actions(self, table: Table) -> list[pb.Action]:
        """Those that led to the table's state."""
        query = "SELECT seat, move FROM actions WHERE match_id = ? AND revision < ? ORDER BY revision"
        with self._transaction() as database:
            return [action(seat, move) for seat, move in database.execute(query, [table.id, table.revision])]

    def record(self, match_id: str) -> pb.MatchRecord:
        """The whole record of a finished match."""
        table = self.table(match_id)
        assert table is not None
        assert table.outcome is not None
        table.record.actions.extend(self.actions(table))
        table.record.digest = table.outcome.digest
        return table.record

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._connection:
            yield self._connection
