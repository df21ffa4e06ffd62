"""What both kinds of key file share: lines of two words, changed by one writer at a time and replaced whole."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class KeyFileError(Exception):
    """A key file cannot be used. The message names the file and the line, and never holds a secret."""


def read_text(path: Path) -> str:
    """Bytes that are not UTF-8 spoil only their own line, and are written back as they were."""
    try:
        return path.read_text(encoding="utf-8-sig", errors="surrogateescape")
    except OSError as error:
        raise KeyFileError(f"cannot read {path}: {error.strerror}") from None


def read_lines(path: Path) -> Iterator[tuple[str, list[str]]]:
    """The place (for messages) and the lower-case words of each line that has any. `#` begins a comment."""
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if words := line.partition("#")[0].lower().split():
            yield f"{path}, line {number}", words


def read_entry(place: str, words: list[str], label: str, size: int) -> tuple[str, bytes]:
    """A line's first word, and its value of `size` bytes."""
    if len(words) != 2 or len(words[1]) != 2 * size or words[1].strip("0123456789abcdef"):
        raise KeyFileError(
            f"{place}: expected {label}, a space and {2 * size} hex digits; if the line looks right, save it as UTF-8"
        )
    return words[0], bytes.fromhex(words[1])


@contextmanager
def editing(path: Path) -> Iterator[None]:
    """Holds other writers off while the file is read and replaced, and makes the change survive a power cut.

    The lock is on the folder, since the file itself is replaced.
    """
    folder = path.resolve().parent
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
    except FileExistsError as error:
        raise KeyFileError(f"cannot write {path}: {error.filename} is a file, not a folder") from None
    except OSError as error:
        raise KeyFileError(f"cannot write {path}: {error.strerror}") from None


def write_text(path: Path, text: str) -> None:
    """Replaces a file while `editing` it. Its owner and mode stay, and a running server never reads half of it."""
    path = path.resolve()
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.touch(0o600)
        with draft.open("w", encoding="utf-8", errors="surrogateescape") as file:
            file.write(text)
            file.flush()
            if path.exists():
                shutil.copymode(path, draft)
                shutil.chown(draft, path.stat().st_uid, path.stat().st_gid)
            os.fsync(file.fileno())
        draft.replace(path)
