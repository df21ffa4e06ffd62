"""Tables and their entries."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "turnkeeper_tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("due", sa.Double),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.create_index("turnkeeper_tables_due", "turnkeeper_tables", ["due"])
    op.create_table(
        "turnkeeper_entries",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
