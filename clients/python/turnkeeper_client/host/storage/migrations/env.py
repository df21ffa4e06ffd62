"""Alembic runs this file to migrate."""

from alembic import context

context.configure(context.config.attributes["connection"], version_table="turnkeeper_schema")
with context.begin_transaction():
    context.run_migrations()
