"""Writes log lines from a thread of its own, so that no call waits for whoever reads standard error."""

import atexit
import os
import threading
from queue import SimpleQueue

_STDERR = 2
_PIPE_BYTES = 4096  # So many go into a pipe in one piece, so that the lines of several workers do not mix.
_MOST_WAITING_LINES = 1024
_FLUSH_SECONDS = 1


class LogWriter:
    """A logger for structlog. A stalled reader, a full disk or a closed pipe loses lines, and they are counted."""

    def __init__(self) -> None:
        self.dropped = 0
        self._waiting: SimpleQueue[bytes | threading.Event] = SimpleQueue()
        self._thread = threading.Thread(target=self._write_forever, name="log", daemon=True)

    def start(self) -> None:
        if not self._thread.is_alive():
            self._thread.start()
            atexit.register(self.flush)

    def msg(self, line: str) -> None:
        if self._waiting.qsize() < _MOST_WAITING_LINES:
            self._waiting.put(f"{line}\n".encode())
        else:
            self.dropped += 1

    info = warning = error = msg

    def flush(self) -> None:
        """Waits a moment for the lines so far to be written."""
        written = threading.Event()
        self._waiting.put(written)
        written.wait(_FLUSH_SECONDS)

    def _write_forever(self) -> None:
        lines = b""
        while True:
            item = self._waiting.get()
            if isinstance(item, threading.Event) or len(lines) + len(item) > _PIPE_BYTES:
                self._write(lines)
                lines = b""
            if isinstance(item, threading.Event):
                item.set()
            elif self._waiting.empty():
                self._write(lines + item)
                lines = b""
            else:
                lines += item

    def _write(self, lines: bytes) -> None:
        try:
            while lines:
                lines = lines[os.write(_STDERR, lines) :]
        except OSError:
            self.dropped += lines.count(b"\n")
