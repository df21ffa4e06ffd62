"""What both kinds of key file share: lines of two words, written whole, and read again when they change."""

import os
import shutil
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Generic, TypeVar

from turnkeeper.service.telemetry.logs import log

Keys = TypeVar("Keys")


class KeyFileError(Exception):
    """A key file cannot be used. The message names the file and the line, and never holds a secret."""


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise KeyFileError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise KeyFileError(f"{path} is not UTF-8 text; save it as UTF-8") from None


def read_entries(path: Path, label: str, size: int) -> Iterator[tuple[str, str, bytes]]:
    """Each line's place (for messages), lower-case label and value of `size` bytes. `#` begins a comment."""
    for number, line in enumerate(read_text(path).splitlines(), 1):
        words = line.partition("#")[0].lower().split()
        if not words:
            continue
        place = f"{path}, line {number}"
        if len(words) != 2 or len(words[1]) != 2 * size or words[1].strip("0123456789abcdef"):
            raise KeyFileError(f"{place}: expected {label}, a space and {2 * size} hex digits")
        yield place, words[0], bytes.fromhex(words[1])


@contextmanager
def draft(path: Path, text: str) -> Iterator[Path]:
    """A private file beside `path` that has the text on disk, to be moved into place in one step."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            written = Path(folder, path.name)
            written.touch(0o600)
            with written.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            yield written
    except FileExistsError as error:
        raise KeyFileError(f"cannot write {path}: {error.filename} is a file, not a folder") from None
    except OSError as error:
        raise KeyFileError(f"cannot write {path}: {error.strerror}") from None


def write_text(path: Path, text: str) -> None:
    """Replaces the file in one step, keeping its owner and mode, so that a running server never reads half of it."""
    path = path.resolve()
    with draft(path, text) as written:
        if path.exists():
            shutil.copymode(path, written)
            shutil.chown(written, path.stat().st_uid, path.stat().st_gid)
        written.replace(path)


class Watched(Generic[Keys]):
    """The keys in a file. If the file goes bad, the last good keys stay in use."""

    def __init__(self, path: Path, read: Callable[[Path], Keys]) -> None:
        self._path = path
        self._read = read
        self._lock = threading.Lock()
        self._version = self._version_on_disk()
        self._problem = ""
        self.current = read(path)

    def refresh(self) -> None:
        with self._lock:
            version = self._version_on_disk()
            # A fault may pass while the file stays the same, as when the process is out of file descriptors.
            if version == self._version and not self._problem:
                return
            try:
                self.current = self._read(self._path)
            except KeyFileError as error:
                if (version, str(error)) != (self._version, self._problem):
                    log.error("keys_not_reloaded", problem=str(error))
                self._problem = str(error)
            else:
                log.info("keys_reloaded", file=str(self._path))
                self._problem = ""
            self._version = version

    def _version_on_disk(self) -> tuple[int, ...]:
        try:
            status = self._path.stat()
        except OSError:
            return ()
        return status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_size
