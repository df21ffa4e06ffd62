"""The statements that both databases run. A store knows nothing of what is in a table's body or entries."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple

from alembic.util import CommandError
from sqlalchemy import Connection, Engine, Executable, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from turnkeeper_client.host.storage import migrations
from turnkeeper_client.host.storage.schema import entries, tables

CONNECTIONS = 12
_MOST_IDS = 1000

_READ = select(tables.c.revision, tables.c.body).where(tables.c.id == bindparam("table_id"))
_DUE = select(tables.c.id, tables.c.due)
_ENTRIES = (
    select(entries.c.body)
    .where(entries.c.table_id == bindparam("table_id"))
    .where(entries.c.revision.between(bindparam("first"), bindparam("last")))
    .order_by(entries.c.revision)
)
SWAP = (
    update(tables)
    .where(tables.c.id == bindparam("table"), tables.c.revision == bindparam("next") - 1)
    .values(revision=bindparam("next"), due=bindparam("next_due"), body=bindparam("next_body"))
)


class BadDatabase(Exception):
    """The database cannot be used. The message names the cause, and has no password."""


class Revision(NamedTuple):
    """One change to a table. The first has the number 1."""

    table: str
    next: int
    next_due: float | None
    next_body: bytes
    entry: bytes


class Stored(NamedTuple):
    revision: int
    body: bytes
    entries: Sequence[bytes]


class Store(ABC):
    """Safe to share between threads and between hosts. A method returns only when its change is on disk."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        try:
            with self._transaction() as connection:
                self._lock_schema(connection)
                migrations.upgrade(connection)
        except CommandError:
            raise BadDatabase("the database was made by a newer release of Turnkeeper; upgrade this one") from None

    def close(self) -> None:
        self._engine.dispose()

    def create(self, first: Revision) -> bool:
        """False if there is a table with that id already."""
        row = {"id": first.table, "revision": first.next, "due": first.next_due, "body": first.next_body}
        try:
            with self._transaction() as connection:
                connection.execute(insert(tables), row)
                self._append(connection, first)
        except IntegrityError:
            return False
        return True

    def swap(self, revision: Revision) -> bool:
        """Stores the revision, if the one before it is still the latest."""
        with self._transaction() as connection:
            swapped = connection.execute(SWAP, revision._asdict()).rowcount == 1
            if swapped:
                self._append(connection, revision)
        return swapped

    def delete(self, table_id: str, revision: int) -> bool:
        with self._transaction() as connection:
            deleted = connection.execute(delete(tables).filter_by(id=table_id, revision=revision)).rowcount == 1
            if deleted:
                connection.execute(delete(entries).filter_by(table_id=table_id))
        return deleted

    def read(self, table_id: str, known: int) -> Stored | None:
        """The table, with the entries after the revision `known`."""
        with self._engine.connect() as connection:
            row = connection.execute(_READ, {"table_id": table_id}).first()
            if row is None:
                return None
            span = {"table_id": table_id, "first": known + 1, "last": row.revision}
            return Stored(*row, connection.scalars(_ENTRIES, span).all() if row.revision > known else ())

    def bodies(self, table_ids: Collection[str]) -> dict[str, bytes]:
        with self._engine.connect() as connection:
            rows = connection.execute(select(tables.c.id, tables.c.body).where(tables.c.id.in_(table_ids)))
            return {row.id: row.body for row in rows}

    def revisions(self, table_ids: Sequence[str]) -> dict[str, int]:
        found: dict[str, int] = {}
        with self._engine.connect() as connection:
            for first in range(0, len(table_ids), _MOST_IDS):
                query = select(tables.c.id, tables.c.revision).where(tables.c.id.in_(table_ids[first:][:_MOST_IDS]))
                found |= {row.id: row.revision for row in connection.execute(query)}
        return found

    def due_between(self, start: float, end: float) -> dict[str, float]:
        """The tables that a host must look at soonest."""
        return self._due(_DUE.where(tables.c.due.between(start, end)).order_by(tables.c.due).limit(_MOST_IDS))

    def some_due_before(self, time: float, most: int) -> dict[str, float]:
        """Chosen at random, so that tables which stay due cannot keep the others out."""
        return self._due(_DUE.where(tables.c.due < time).order_by(func.random()).limit(most))

    def listen(self, changed: Callable[[str], None]) -> None:
        """From now on, calls `changed` with the id of each table that another host changes, if the database tells."""

    @abstractmethod
    def _transaction(self) -> AbstractContextManager[Connection]: ...

    @abstractmethod
    def _lock_schema(self, connection: Connection) -> None:
        """Makes hosts that start at the same moment migrate one after the other."""

    def _due(self, query: Executable) -> dict[str, float]:
        with self._engine.connect() as connection:
            return {row.id: row.due for row in connection.execute(query)}

    def _append(self, connection: Connection, revision: Revision) -> None:
        if revision.entry:
            row = {"table_id": revision.table, "revision": revision.next, "body": revision.entry}
            connection.execute(insert(entries), row)
