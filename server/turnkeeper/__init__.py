"""A referee for 7 Wonders Duel and Quartermaster General. To play in this process, see `help(turnkeeper.Match)`."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Advice",
    "AmbiguousMove",
    "BadSetup",
    "Hint",
    "IllegalMove",
    "Match",
    "MatchOver",
    "MoveReason",
    "NotYourTurn",
    "Outcome",
    "Refusal",
    "UnknownSeat",
]

if TYPE_CHECKING:
    from turnkeeper.engine.errors import (
        AmbiguousMove,
        BadSetup,
        IllegalMove,
        MatchOver,
        NotYourTurn,
        Refusal,
        UnknownSeat,
    )
    from turnkeeper.library.match import Advice, Hint, Match, MoveReason, Outcome
else:
    # Loaded on first use, since every command and every client imports this package.
    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = "library.match" if name in ("Advice", "Hint", "Match", "MoveReason", "Outcome") else "engine.errors"
        globals()[name] = getattr(import_module(f"turnkeeper.{home}"), name)
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__})
