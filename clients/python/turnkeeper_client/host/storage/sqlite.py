"""Tables in a file."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine

from turnkeeper_client.host.storage.store import CONNECTIONS, Store


class SqliteStore(Store):
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        path.touch(0o600)  # It has the seeds. SQLite gives its journal files the same mode.
        url = URL.create("sqlite", database=str(path))
        engine = create_engine(url, pool_size=CONNECTIONS, hide_parameters=True, connect_args={"timeout": 30})
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        self._writing = threading.Lock()  # SQLite has one writer, and would make the others sleep and try again.
        super().__init__(engine)

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with self._writing, self._engine.begin() as connection:
            yield connection

    def _lock_schema(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
