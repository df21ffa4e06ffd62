"""The keys that a running server uses, read again when their file changes.

Trouble with a file must lose no match and let in no revoked caller. So a doubtful ring is ignored, while a doubtful API
key is dropped. These objects can be pickled, so that a new worker starts from the keys that the others have.
"""

import threading
from abc import abstractmethod
from pathlib import Path
from typing import Generic, TypeVar

from turnkeeper.matches.sealing import KeyRing
from turnkeeper.service.keys.api_keys import ApiKeys, read_api_keys, salvage_api_keys
from turnkeeper.service.keys.key_files import KeyFileError
from turnkeeper.service.keys.seal_keys import read_ring
from turnkeeper.service.telemetry.logs import log

Keys = TypeVar("Keys")

_lock = threading.Lock()


class Watched(Generic[Keys]):
    """Raises KeyFileError if the file is bad from the start."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._version = self._version_on_disk()
        self.current = self._load()
        self.problem = ""  # What is wrong with the file now.

    def refresh(self) -> None:
        with _lock:
            version = self._version_on_disk()
            # A fault may pass while the file stays the same, as when the process is out of file descriptors.
            if version == self._version and not self.problem:
                return
            self.current, problem = self._reload()
            if not problem:
                log.info("keys_reloaded", file=str(self._path))
            elif (version, problem) != (self._version, self.problem):
                log.error("keys_not_reloaded", problem=problem)
            self._version, self.problem = version, problem

    @abstractmethod
    def _load(self) -> Keys: ...

    @abstractmethod
    def _reload(self) -> tuple[Keys, str]:
        """The keys to use from now on, and what is wrong with the file if anything is."""

    def _version_on_disk(self) -> tuple[int, ...]:
        try:
            status = self._path.stat()
        except OSError:
            return ()
        return status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_size


class WatchedRing(Watched[KeyRing]):
    def _load(self) -> KeyRing:
        return read_ring(self._path)

    def _reload(self) -> tuple[KeyRing, str]:
        ours = self.current
        try:
            ring = read_ring(self._path)
        except KeyFileError as error:
            return ours, f"{error}; the server keeps the keys that it had"
        # A rotation keeps the key that seals until a later one has taken over. Another ring or an old backup does not.
        if {key.id for key in ring.keys}.isdisjoint(key.id for key in ours.keys[ours.keys.index(ours.writer) :]):
            return ours, (
                f"{self._path} lacks key {ours.writer.id}, which seals today's matches, and any key that follows it; "
                "the server keeps the keys that it had, so restore the file before it is restarted"
            )
        return ring, ""


class WatchedApiKeys(Watched[ApiKeys]):
    def _load(self) -> ApiKeys:
        return read_api_keys(self._path)

    def _reload(self) -> tuple[ApiKeys, str]:
        if not self._version_on_disk():  # A missing file has no line that was deleted.
            return self.current, f"{self._path} is missing; the server keeps the keys that it had"
        keys, problems = salvage_api_keys(self._path)
        if problems:
            return keys, f"{problems[0]}; only the keys on good lines are accepted"
        return keys, "" if keys.tenants() else f"{self._path} has no keys, so every call is refused"
