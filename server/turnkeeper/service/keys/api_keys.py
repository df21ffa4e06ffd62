"""API keys: each names a tenant. The file holds only their SHA-256, which is enough for 256 random bits."""

import re
import secrets
from hashlib import sha256
from hmac import compare_digest
from pathlib import Path

from turnkeeper.service.keys.key_files import KeyFileError, editing, read_entry, read_lines, read_text, write_text

_HEADING = "# Turnkeeper API keys: a tenant and the SHA-256 of its key. Delete a line to revoke the key.\n"
_TENANT = re.compile(r"[a-z0-9_.-]{1,64}")
_TENANT_RULE = "a tenant is 1 to 64 of a-z, 0-9, '_', '.' and '-'"
_DIGEST_BYTES = 32
_INDEX_BYTES = 8


class ApiKeys:
    def __init__(self, tenants: dict[bytes, str]) -> None:
        """Takes each key's digest with its tenant."""
        self._entries = {digest[:_INDEX_BYTES]: (digest, tenant.encode()) for digest, tenant in tenants.items()}

    def tenants(self) -> list[str]:
        """The tenant of each key."""
        return [tenant.decode() for _, tenant in self._entries.values()]

    def tenant_of(self, authorization: str) -> bytes | None:
        """The tenant named by a header's value, `Bearer <key>`."""
        scheme, _, key = authorization.strip().partition(" ")
        digest = sha256(key.strip().encode(errors="replace")).digest()
        # The look-up goes by the hash, so its time says nothing about any key.
        entry = self._entries.get(digest[:_INDEX_BYTES])
        if entry is None or not compare_digest(entry[0], digest) or scheme.lower() != "bearer":
            return None
        return entry[1]


def read_api_keys(path: Path) -> ApiKeys:
    """Raises KeyFileError unless the whole file is good."""
    keys, problems = salvage_api_keys(path)
    if problems:
        raise KeyFileError(problems[0])
    return keys


def salvage_api_keys(path: Path) -> tuple[ApiKeys, list[str]]:
    """The keys on the good lines, and what is wrong with the others."""
    try:
        lines = list(read_lines(path))
    except KeyFileError as error:
        return ApiKeys({}), [str(error)]
    tenants: dict[bytes, str] = {}
    disputed: set[bytes] = set()
    problems: list[str] = []
    for place, words in lines:
        try:
            tenant, digest = read_entry(place, words, "a tenant", _DIGEST_BYTES)
            if not _TENANT.fullmatch(tenant):
                raise KeyFileError(f"{place}: {_TENANT_RULE}")
            if tenants.setdefault(digest, tenant) != tenant:
                disputed.add(digest)
                raise KeyFileError(f"{place}: the same key is on an earlier line for another tenant")
        except KeyFileError as error:
            problems.append(str(error))
    return ApiKeys({digest: tenant for digest, tenant in tenants.items() if digest not in disputed}), problems


def issue_key(path: Path, tenant: str) -> str:
    """Adds a key for the tenant to the file, and returns it. It cannot be recovered later."""
    tenant = tenant.strip().lower()
    if not _TENANT.fullmatch(tenant):
        raise KeyFileError(_TENANT_RULE)
    key = "tk_" + secrets.token_urlsafe(32)
    with editing(path):
        text = _HEADING
        if path.exists():
            read_api_keys(path)  # Refuses to add to a file of another kind.
            text = read_text(path).rstrip("\n") + "\n"
        write_text(path, f"{text}{tenant} {sha256(key.encode()).hexdigest()}\n")
    return key
