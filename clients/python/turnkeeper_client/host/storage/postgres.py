"""Tables that several hosts share. The database's notifications tell each host of the others' moves."""

import secrets
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, closing, suppress

import psycopg
from sqlalchemy import URL, Connection, LargeBinary, bindparam, create_engine, func, insert, select
from sqlalchemy.exc import OperationalError

from turnkeeper_client.host.storage.schema import entries, tables
from turnkeeper_client.host.storage.store import CONNECTIONS, SWAP, Revision, Store

_CHANNEL = "turnkeeper_tables"
_SCHEMA_LOCK = 0x7475726E
_RETRY_SECONDS = 1.0
# Without these, a database that has vanished from the network would hold a thread for a quarter of an hour.
_TIMEOUTS = {"connect_timeout": "5", "tcp_user_timeout": "10000", "keepalives_idle": "10"}

# A move takes one statement, and so one round trip: it swaps the row, adds the entry and tells the other hosts.
_swapped = SWAP.returning(tables.c.id, tables.c.revision).cte("swapped")
_entry = bindparam("entry", type_=LargeBinary)
_appended = insert(entries).from_select(entries.c.keys(), select(*_swapped.c, _entry).where(func.length(_entry) > 0))
_SWAP_AND_TELL = select(func.pg_notify(_CHANNEL, bindparam("notice"))).select_from(_swapped).add_cte(_appended.cte())


class PostgresStore(Store):
    def __init__(self, url: URL) -> None:
        url = url.set(drivername="postgresql", query={**_TIMEOUTS, **url.query})
        self._address = url.render_as_string(hide_password=False)
        self._name = secrets.token_hex(4)
        self._closed = threading.Event()
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            isolation_level="AUTOCOMMIT",
            pool_size=CONNECTIONS,
            hide_parameters=True,
        )
        self._transactions = engine.execution_options(isolation_level="READ COMMITTED")
        super().__init__(engine)
        compiled = _SWAP_AND_TELL.compile(engine)
        self._swap, self._swap_constants = str(compiled), compiled.params

    def close(self) -> None:
        self._closed.set()
        super().close()

    def swap(self, revision: Revision) -> bool:
        """Hands the compiled statement straight to the driver, which takes under half the CPU of `execute`."""
        values = self._swap_constants | revision._asdict() | {"notice": f"{self._name} {revision.table}"}
        with closing(self._engine.raw_connection()) as connection:
            try:
                cursor = connection.cursor()
                cursor.execute(self._swap, values)
            except psycopg.Error as error:
                connection.invalidate()
                raise OperationalError(None, None, error) from None
            return cursor.rowcount == 1

    def listen(self, changed: Callable[[str], None]) -> None:
        threading.Thread(target=self._listen, args=[changed], name="notifications", daemon=True).start()

    def _listen(self, changed: Callable[[str], None]) -> None:
        while not self._closed.is_set():
            with suppress(psycopg.Error), psycopg.connect(self._address, autocommit=True) as connection:
                connection.execute(f"LISTEN {_CHANNEL}")
                while not self._closed.is_set():
                    for notice in connection.notifies(timeout=_RETRY_SECONDS):
                        sender, _, table_id = notice.payload.partition(" ")
                        if sender != self._name:
                            changed(table_id)
            self._closed.wait(_RETRY_SECONDS)

    def _transaction(self) -> AbstractContextManager[Connection]:
        return self._transactions.begin()

    def _lock_schema(self, connection: Connection) -> None:
        connection.execute(select(func.pg_advisory_xact_lock(_SCHEMA_LOCK)))
