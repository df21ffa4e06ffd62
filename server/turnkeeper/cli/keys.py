"""`turnkeeper keys` and `turnkeeper api-keys`"""

from pathlib import Path

import click

from turnkeeper.matches.sealing import KeyRing
from turnkeeper.service.keys import seal_keys
from turnkeeper.service.keys.api_keys import issue_key, read_api_keys

_PATH = click.Path(dir_okay=False, path_type=Path)
_ring_file = click.argument("file", type=_PATH, envvar="TURNKEEPER_SEAL_KEYS")
_api_file = click.argument("file", type=_PATH, envvar="TURNKEEPER_API_KEYS")
_key_id = click.argument("key_id", required=False)


@click.group()
def keys() -> None:
    """Make and rotate the keys that seal states."""


@keys.command()
@_ring_file
def new(file: Path) -> None:
    """Create a key ring, or add a key that only reads until it is promoted."""
    _show(seal_keys.add_key(file))


@keys.command()
@_ring_file
@_key_id
def promote(file: Path, key_id: str | None) -> None:
    """Seal with this key (by default the newest), once every replica has it."""
    _show(seal_keys.promote_key(file, key_id))


@keys.command()
@_ring_file
@_key_id
def retire(file: Path, key_id: str | None) -> None:
    """Remove a key (by default the one old key). States that it sealed will no longer open."""
    _show(seal_keys.retire_key(file, key_id))


@keys.command("list")
@_ring_file
def list_keys(file: Path) -> None:
    """Show each key's id and role."""
    _show(seal_keys.read_ring(file))


@click.group("api-keys")
def api_keys() -> None:
    """Issue the keys that callers present."""


@api_keys.command("new")
@_api_file
@click.option("--tenant", default="default", show_default=True, help="Only this tenant's keys open its states.")
def new_api_key(file: Path, tenant: str) -> None:
    """Print a new API key, and add its hash to the file."""
    click.echo(issue_key(file, tenant))


@api_keys.command("list")
@_api_file
def list_api_keys(file: Path) -> None:
    """Show the tenant of each key."""
    for tenant in read_api_keys(file).tenants():
        click.echo(tenant)


def _show(ring: KeyRing) -> None:
    for key in ring.keys:
        click.echo(f"{key.id} {seal_keys.role_of(key, ring.writer)}")
