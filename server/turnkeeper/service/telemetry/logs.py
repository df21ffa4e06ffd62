"""JSON logs on standard error. They never hold a state, a seed, a move, or a refusal's message.

The message of a refusal may list a hand.
"""

import logging
import os
import sys
import time
import traceback
from pathlib import Path

from turnkeeper.service.telemetry.log_writer import LogWriter

# structlog loads rich, if it can, for a console format that we never use. That would cost every worker 10 MB.
_rich_is_hidden = sys.modules.setdefault("rich", None) is None  # type: ignore[arg-type]
import structlog  # noqa: E402
from structlog.typing import FilteringBoundLogger  # noqa: E402

if _rich_is_hidden:
    del sys.modules["rich"]

log: FilteringBoundLogger = structlog.get_logger()
writer = LogWriter()


def configure_logs(quiet: bool = False) -> None:
    """`quiet` keeps only warnings and faults, for a server inside another command."""
    writer.start()
    structlog.configure(
        processors=[
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso", utc=True),
            structlog.processors.JSONRenderer(),
        ],
        logger_factory=lambda *_: writer,
        wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING if quiet else logging.INFO),
        cache_logger_on_first_use=True,
    )
    logging.basicConfig(level=logging.WARNING, handlers=[_LibraryLogs()])
    logging.captureWarnings(True)
    # gRPC's core would write plain text between our lines.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")


def fault_fields(error: BaseException) -> dict[str, object]:
    """Where a fault arose. Its message is left out, since it may name a hidden card."""
    frames = traceback.extract_tb(error.__traceback__)
    return {"error": type(error).__name__, "at": [f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames]}


class RateLimit:
    """Lets so many lines through each second, so that a flood of bad calls cannot flood the log."""

    def __init__(self, per_second: int) -> None:
        self._per_second = per_second
        self._second = 0
        self._used = 0

    def take(self) -> bool:
        second = int(time.monotonic())
        if second != self._second:
            self._second, self._used = second, 0
        self._used += 1
        return self._used <= self._per_second


class _LibraryLogs(logging.Handler):
    """Passes the libraries' warnings on in our format."""

    def __init__(self) -> None:
        super().__init__()
        self._rate_limit = RateLimit(10)

    def emit(self, record: logging.LogRecord) -> None:
        if self._rate_limit.take():
            log.warning("library", logger=record.name, message=record.getMessage())
