"""The key ring's file, and the three steps of a rotation: add, promote, retire."""

import copyreg
import secrets
from functools import cache
from pathlib import Path

from platformdirs import user_state_path

from turnkeeper.matches.sealing import SECRET_BYTES, KeyRing, SealKey
from turnkeeper.service.keys.key_files import KeyFileError, editing, read_entry, read_lines, write_text
from turnkeeper.service.telemetry.logs import log

_HEADING = "# Turnkeeper seal keys, oldest first. Keep this file secret, and back it up: without it no state opens.\n"


def read_ring(path: Path) -> KeyRing:
    keys: dict[bytes, SealKey] = {}
    writers: list[SealKey] = []
    for place, words in read_lines(path):
        role, secret = read_entry(place, words, "'write' or 'read'", SECRET_BYTES)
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
        with editing(path):
            if not path.exists():  # Another server may have started at the same moment.
                key = _create(path).writer
                log.warning(
                    "key_ring_created", file=str(path), key_id=key.id, advice="back it up: no state opens without it"
                )
    return path


def add_key(path: Path) -> KeyRing:
    """Creates the ring, or adds a key that only reads until it is promoted."""
    with editing(path):
        if not path.exists():
            return _create(path)
        if not any(read_lines(path)):
            raise KeyFileError(
                f"{path} has no keys, and a new ring would open no stored state; restore it from a backup, "
                "or delete it to begin a new ring"
            )
        ring = read_ring(path)
        return _save(path, [*ring.keys, _fresh_key()], ring.writer)


def promote_key(path: Path, key_id: str | None) -> KeyRing:
    """Makes a key, by default the newest, the one that seals."""
    with editing(path):
        ring = read_ring(path)
        return _save(path, ring.keys, _find(ring, key_id) if key_id else ring.keys[-1])


def retire_key(path: Path, key_id: str | None) -> KeyRing:
    """Removes a key: by default the only one that is older than the key that seals."""
    with editing(path):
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


# A ring goes to a new worker as its secrets.
copyreg.pickle(SealKey, lambda key: (_key, (key.secret,)))
copyreg.pickle(KeyRing, lambda ring: (KeyRing, (ring.keys, ring.writer)))


def _create(path: Path) -> KeyRing:
    key = _fresh_key()
    return _save(path, [key], key)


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
