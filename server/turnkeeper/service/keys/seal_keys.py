"""The key ring's file, and the three steps of a rotation: add, promote, retire."""

import secrets
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_state_path

from turnkeeper.matches.sealing import SECRET_BYTES, KeyRing, SealKey
from turnkeeper.service.keys.key_files import KeyFileError, draft, read_entries, write_text

_HEADING = "# Turnkeeper seal keys, oldest first. Keep this file secret, and back it up: without it no state opens.\n"


def read_ring(path: Path) -> KeyRing:
    keys: dict[bytes, SealKey] = {}
    writers: list[SealKey] = []
    for place, role, secret in read_entries(path, "'write' or 'read'", SECRET_BYTES):
        if role not in ("write", "read"):
            raise KeyFileError(f"{place}: the first word must be 'write' or 'read'")
        key = keys[secret] = _key(secret)
        if role == "write" and key not in writers:
            writers.append(key)
    if len(writers) != 1:
        raise KeyFileError(f"{path} must have exactly one 'write' key, and has {len(writers)}")
    return KeyRing(list(keys.values()), writers[0])


def default_ring_file() -> Path:
    """The ring in the user's state folder, made on first use."""
    path = user_state_path("turnkeeper") / "seal-keys"
    if not path.exists():
        key = _fresh_key()
        # A link fails if a server that started at the same moment has made the file, where a rename would replace it.
        with draft(path, _text([key], key)) as written, suppress(FileExistsError):
            path.hardlink_to(written)
    return path


def add_key(path: Path) -> KeyRing:
    """Creates the ring, or adds a key that only reads until it is promoted."""
    key = _fresh_key()
    if not path.exists() or path.stat().st_size == 0:
        return _save(path, [key], key)
    ring = read_ring(path)
    return _save(path, [*ring.keys, key], ring.writer)


def promote_key(path: Path, key_id: str | None) -> KeyRing:
    """Makes a key, by default the newest, the one that seals."""
    ring = read_ring(path)
    return _save(path, ring.keys, _find(ring, key_id) if key_id else ring.keys[-1])


def retire_key(path: Path, key_id: str | None) -> KeyRing:
    """Removes a key: by default the only one that is older than the key that seals."""
    ring = read_ring(path)
    older = ring.keys[: ring.keys.index(ring.writer)]
    if not key_id and len(older) != 1:
        raise KeyFileError(f"{len(older)} keys are older than the one that seals; name the one to retire")
    key = _find(ring, key_id) if key_id else older[0]
    if key is ring.writer:
        raise KeyFileError(f"key {key.id} is the one that seals; promote another first")
    return _save(path, [other for other in ring.keys if other is not key], ring.writer)


def role_of(key: SealKey, writer: SealKey) -> str:
    return "write" if key is writer else "read"


@cache
def _key(secret: bytes) -> SealKey:
    """One object for each key, so that its count of opened states survives a reload."""
    return SealKey(secret)


def _fresh_key() -> SealKey:
    return SealKey(secrets.token_bytes(SECRET_BYTES))


def _find(ring: KeyRing, key_id: str) -> SealKey:
    for key in ring.keys:
        if key.id == key_id.strip().lower():
            return key
    raise KeyFileError(f"the ring has no such key; it has {', '.join(key.id for key in ring.keys)}")


def _text(keys: list[SealKey], writer: SealKey) -> str:
    return _HEADING + "".join(f"{role_of(key, writer)} {key.secret.hex()}  # {key.id}\n" for key in keys)


def _save(path: Path, keys: list[SealKey], writer: SealKey) -> KeyRing:
    write_text(path, _text(keys, writer))
    return KeyRing(keys, writer)
