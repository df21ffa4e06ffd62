"""Lets a worker's threads share the interpreter with compiled code. This module must not be compiled."""

import sys

_SWITCH_SECONDS = 0.001


def allow_thread_switch() -> None:
    """Call this within a long compiled loop. Only interpreted code gives way to a thread that is waiting."""


def switch_threads_promptly() -> None:
    """A port's thread waits for the interpreter several times in each call, by default for 5 ms each time."""
    sys.setswitchinterval(_SWITCH_SECONDS)
