"""Keeps a match in its file."""

import os
from pathlib import Path

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import Refused, save
from turnkeeper_client.terminal.match import CurrentMatch
from turnkeeper_client.terminal.screen import Screen


class Autosave:
    """With no `file`, nothing is written.

    If the match was read from the file (`is_source`), only a person's move or command can change that file. Bots alone
    must not turn a record into that of another match.
    """

    def __init__(self, match: CurrentMatch, screen: Screen, file: Path | None, is_source: bool) -> None:
        self.file = file
        self._match = match
        self._screen = screen
        self._may_write = file is not None and not is_source
        self._saved: pb.Step | None = None

    @property
    def is_behind(self) -> bool:
        """Whether there is play that the file should have and does not."""
        return self._may_write and self._saved is not self._match.step

    def person_moved(self) -> None:
        self._may_write = True

    def catch_up(self) -> None:
        if self.file and self.is_behind:
            self._write(self.file)

    def save_as(self, name: str) -> None:
        """Saves now. With a name, it saves to that new file from now on."""
        file = Path(os.path.expanduser(name.strip("'\""))) if name else self.file
        assert file is not None
        if file != self.file and os.path.lexists(file):
            self._screen.complain("exists", file=file)
        elif self._write(file):
            self.announce()

    def announce(self) -> None:
        if self._saved is self._match.step:
            self._screen.say("saved", file=self.file)

    def _write(self, file: Path) -> bool:
        try:
            save(file, self._match.to_save())
        except (OSError, ValueError, Refused) as error:
            self._screen.complain("not_saved", file=file, why=getattr(error, "strerror", error))
            return False
        self.file, self._saved, self._may_write = file, self._match.step, True
        return True
