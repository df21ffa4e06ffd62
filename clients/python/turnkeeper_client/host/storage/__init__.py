"""Tables in a database: SQLite for one host, or PostgreSQL for any number."""

from pathlib import Path

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from turnkeeper_client.host.storage.postgres import PostgresStore
from turnkeeper_client.host.storage.sqlite import SqliteStore
from turnkeeper_client.host.storage.store import BadDatabase, Store

__all__ = ["BadDatabase", "SqliteStore", "Store", "open_store"]

_FORMS = "sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME"


def open_store(address: str) -> Store:
    """Opens the database at a URL, and brings its schema up to date. Raises BadDatabase."""
    try:
        url = make_url(address.strip())
    except (ArgumentError, ValueError):
        raise BadDatabase(f"the database is not given as {_FORMS}") from None
    kind = url.get_backend_name()
    try:
        if kind in ("postgresql", "postgres"):
            return PostgresStore(url)
        if kind == "sqlite" and url.database not in (None, "", ":memory:"):
            return SqliteStore(Path(url.database or ""))
    except DBAPIError as error:
        raise BadDatabase(f"cannot open the database: {' '.join(str(error.orig).split())}") from None
    raise BadDatabase(f"the database must be {_FORMS}")
