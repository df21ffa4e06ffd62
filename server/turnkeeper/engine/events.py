"""What happened in a step, and who saw how much of it."""

from typing import Final, TypeAlias, final

from mypy_extensions import mypyc_attr

Viewer: TypeAlias = int  # A seat's index, or SPECTATOR.
Viewers: TypeAlias = int  # A set, with one bit for each viewer.

SPECTATOR: Final = 6
EVERYONE: Final = (2 << SPECTATOR) - 1
NOBODY: Final = 0


@final
@mypyc_attr(acyclic=True)
class Event:
    """One thing that happened, in its public and its private form at once.

    Everyone learns all the fields but `secret`, which only the `witnesses` learn. So whether an event occurs, and its
    public fields, must depend on public facts only. Each game says what the numbers mean for each `kind`. An event is
    complete in itself: showing it needs no state.
    """

    def __init__(
        self,
        kind: int,
        actor: int,
        cause: int,
        a: int = 0,
        b: int = 0,
        c: int = 0,
        secret: tuple[int, ...] = (),
        witnesses: Viewers = NOBODY,
    ) -> None:
        self.kind: Final = kind
        self.actor: Final = actor
        self.cause: Final = cause
        self.a: Final = a
        self.b: Final = b
        self.c: Final = c
        self.secret: Final = secret
        self.witnesses: Final = witnesses

    def __reduce__(self) -> tuple[object, ...]:
        return Event, (self.kind, self.actor, self.cause, self.a, self.b, self.c, self.secret, self.witnesses)

    def __repr__(self) -> str:
        return f"Event{(self.kind, self.actor, self.cause, self.a, self.b, self.c, self.secret, self.witnesses)}"
