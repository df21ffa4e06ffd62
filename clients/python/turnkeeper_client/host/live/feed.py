"""One viewer's feed. It sends a message only when something that the viewer may know has changed."""

import re
from collections.abc import Callable

from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.host.live.snapshot import Snapshot
from turnkeeper_client.host.match import SPECTATOR, Match
from turnkeeper_client.host.refusals import Reason
from turnkeeper_client.host.table import views

# The viewer, and its counts of take-backs, of what it has seen happen and of chat lines. Revisions and actions are not
# counted, because there are some that it does not see.
_CURSOR = re.compile(r"([\w-]+)\.(\d{1,9})\.(-1|\d{1,9})\.(\d{1,9})", re.ASCII)

# Takes each message, or the error that ends the feed. It must not block.
Receiver = Callable[[api.WatchTableResponse | Exception], None]


class Feed:
    def __init__(self, viewer: str, token: bytes, language: str, cursor: str, receiver: Receiver) -> None:
        self.language = language
        self.receiver = receiver
        self._viewer = viewer
        self._token = token
        self._table = api.Table()
        self._actions: int | None = None  # How many lie behind the latest update that was sent.
        self._was_asked = False
        self._take_backs, self._sequence, self._chat_lines = -1, -1, 0
        if cursor:
            if not (parts := _CURSOR.fullmatch(cursor)):
                raise Reason.BAD_REQUEST.because("the cursor is not one that a feed gave; leave it out")
            if parts[1] == viewer:
                self._take_backs, self._sequence, self._chat_lines = map(int, parts.groups()[1:])

    def send_news(self, snapshot: Snapshot, now: float, patience: float) -> None:
        table, out = snapshot.table, api.WatchTableResponse()
        if self._viewer != SPECTATOR and table.seat(self._viewer).token != self._token:
            self._viewer, self._take_backs = SPECTATOR, -1
        shown = (
            views.shown_match(table, snapshot.match, self._viewer) if snapshot.match and not table.is_lobby else None
        )
        if self._take_backs != table.take_backs or (self._actions is None and self._is_ahead(snapshot, shown)):
            out.restart = True
            self._take_backs, self._sequence, self._chat_lines, self._actions = table.take_backs, -1, 0, None
        if shown:
            self._write_match(out, shown, views.is_asked(table, self._viewer))
        if len(snapshot.chat) > self._chat_lines:
            out.chat.extend(snapshot.chat[self._chat_lines :])
            self._chat_lines = len(snapshot.chat)
        views.write_table(out.table, table, self._token, patience)
        if out.table == self._table and not out.restart:
            out.ClearField("table")
            if not out.HasField("update") and not out.chat:
                return
        else:
            self._table = api.Table.FromString(out.table.SerializeToString())  # A part would keep the whole alive.
        out.cursor, out.now = f"{self._viewer}.{self._take_backs}.{self._sequence}.{self._chat_lines}", now
        self.receiver(out)

    def _is_ahead(self, snapshot: Snapshot, shown: Match | None) -> bool:
        """A cursor is, after the database has been restored from a backup."""
        sequence = shown.update(self._viewer, self.language).sequence if shown else -1
        return self._sequence > sequence or self._chat_lines > len(snapshot.chat)

    def _write_match(self, out: api.WatchTableResponse, shown: Match, is_asked: bool) -> None:
        latest = shown.update(self._viewer, self.language)
        moments = self._moments_up_to(shown)
        updates = [moment.update(self._viewer, self.language) for moment in moments or ()]
        if seen := [update for update in updates if not update.unchanged]:
            for update in seen[:-1]:
                views.write_update(out.earlier.add(), update, decision=False, events=True)
            views.write_update(out.update, seen[-1], decision=is_asked, events=True)
        elif latest.sequence != self._sequence or self._actions is None or is_asked != self._was_asked:
            if latest.sequence != self._sequence:
                missed = shown.history(self._viewer, self.language)
                out.earlier.extend(update for update in missed if update.events and update.sequence > self._sequence)
            views.write_update(out.update, latest, decision=is_asked, events=False)
        self._actions, self._sequence, self._was_asked = len(shown.actions), latest.sequence, is_asked

    def _moments_up_to(self, match: Match) -> list[Match] | None:
        """The match after each action since the latest update, unless some are no longer remembered."""
        if self._actions is None:
            return None
        moments = []
        while len(match.actions) > self._actions:
            if match.before is None:
                return None
            moments.append(match)
            match = match.before
        return moments[::-1]
