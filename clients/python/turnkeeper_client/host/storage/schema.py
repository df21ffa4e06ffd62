"""The schema that the migrations lead to."""

from sqlalchemy import Column, Double, Index, Integer, LargeBinary, MetaData, Table, Text

metadata = MetaData()

# One row for each table, replaced by compare-and-swap on its revision. A host must look at it at `due`.
tables = Table(
    "turnkeeper_tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("due", Double),
    Column("body", LargeBinary, nullable=False),
    Index("turnkeeper_tables_due", "due"),
)

# What each revision added to a table's actions and chat. A row never changes.
entries = Table(
    "turnkeeper_entries",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("revision", Integer, primary_key=True),
    Column("body", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)
