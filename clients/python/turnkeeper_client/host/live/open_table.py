"""One table in memory. Every change goes through here: it is drafted, stored by compare-and-swap, and then told."""

import threading
from collections.abc import Callable
from functools import partial
from math import inf
from typing import TypeVar

from turnkeeper_client.errors import Refused
from turnkeeper_client.host.live.agenda import HORIZON_SECONDS
from turnkeeper_client.host.live.feed import Feed
from turnkeeper_client.host.live.parts import Parts
from turnkeeper_client.host.live.snapshot import Snapshot, caught_up, entry_for
from turnkeeper_client.host.match import SPECTATOR, Match
from turnkeeper_client.host.refusals import PASSING, Reason
from turnkeeper_client.host.storage.store import Revision
from turnkeeper_client.host.table import duties, model, pace, views
from turnkeeper_client.host.table.duties import Duty, Question
from turnkeeper_client.host.table.model import Draft, Table

DEFAULT_LANGUAGE = "en"
# The host that makes a change goes on at once with what follows from it. After so long, any host does.
_TAKE_OVER_SECONDS = 3.0

_Result = TypeVar("_Result")


def no_such_table() -> Refused:
    return Reason.NO_SUCH_TABLE.because("there is no such table; unfilled and long finished tables expire")


class OpenTable:
    """Safe to share between threads. What it remembers may be out of date, since other hosts change the table too."""

    def __init__(self, parts: Parts, table_id: str) -> None:
        self.id = table_id
        self.feeds: list[Feed] = []
        self._parts = parts
        self._lock = threading.RLock()
        self._latest: Snapshot | None = None
        self._advice: dict[str, str] = {}  # By the id of a bot's decision: its move, or "" while it thinks.

    @property
    def revision(self) -> int:
        return self._latest.revision if self._latest else 0

    def create(self, draft: Draft) -> None:
        """Stores a new table, unless it is there."""
        with self._lock:
            if self._parts.store.create(self._revision_of(draft, 1, 0)):
                self._parts.metrics.tables.labels("created").inc()
            self.attend()

    def read(self, look: Callable[[Snapshot], _Result]) -> _Result:
        with self._lock:
            return look(self._refreshed())

    def change(self, edit: Callable[[Draft], _Result]) -> _Result:
        """`edit` runs again if the table turns out to have been changed by another host."""
        with self._lock:
            while True:
                base = self._latest or self._refreshed()
                draft = self._draft(base)
                try:
                    result = edit(draft)
                except Refused:
                    if self._refreshed() is base:
                        raise
                    continue
                if self._commit(base, draft):
                    break
            if draft.dealt is not base.match and pace.has_just_come_to_another(draft):
                self._parts.workers.submit(self.attend)  # Or the mover could time the reply.
            else:
                self._guarded(self._do_duties)
            return result

    def watch(self, open_feed: Callable[[Table], Feed]) -> Feed:
        with self._lock:
            latest = self._refreshed()
            feed = open_feed(latest.table)
            feed.send_news(latest, self._parts.clock(), self._parts.limits.abandoned_seconds)
            self.feeds = [*self.feeds, feed]
            return feed

    def unwatch(self, feed: Feed) -> None:
        with self._lock:
            self.feeds = [other for other in self.feeds if other is not feed]

    def follow(self) -> None:
        """Tells the feeds of what other hosts have stored."""
        self._guarded(self._refreshed)

    def attend(self) -> None:
        """Does whatever is due."""
        self._guarded(self._refreshed, self._do_duties)

    def _guarded(self, *jobs: Callable[[], object]) -> None:
        """For work that no caller waits for. What is left undone stays due in the store, and is tried again."""
        with self._lock:
            try:
                for job in jobs:
                    job()
            except Exception as error:
                if not (isinstance(error, Refused) and error.reason == Reason.NO_SUCH_TABLE.name):
                    self._parts.report(error)

    def _language(self) -> str:
        return self.feeds[0].language if self.feeds else DEFAULT_LANGUAGE

    def _draft(self, base: Snapshot) -> Draft:
        return Draft(self._parts.referee, model.decode(base.body), base.match, self._parts.clock(), self._language())

    def _refreshed(self) -> Snapshot:
        stored = self._parts.store.read(self.id, self.revision)
        if stored is None:
            self._forget()
            raise no_such_table()
        if self._latest is not None and stored.revision == self.revision and stored.body == self._latest.body:
            return self._latest
        if self._latest is not None and stored.revision <= self.revision:  # The database was restored from a backup.
            self._forget(Reason.OVERLOADED.because("the table has gone back to an earlier moment; watch it again"))
            return self._refreshed()
        return self._publish(caught_up(self._parts.referee, self._latest, stored, self._language()))

    def _forget(self, error: Refused | None = None) -> None:
        self._latest, feeds, self.feeds = None, self.feeds, []
        for feed in feeds:
            feed.receiver(error or no_such_table())

    def _commit(self, base: Snapshot, draft: Draft) -> bool:
        """False if another host has changed the table since `base`."""
        revision = self._revision_of(draft, base.revision + 1, len(base.actions))
        if revision.next_body == base.body and not revision.entry:
            return self._refreshed() is base
        if not self._parts.store.swap(revision):
            self._parts.metrics.conflicts.inc()
            self._refreshed()
            return False
        self._count(base, draft)
        self._publish(Snapshot(revision.next, revision.next_body, draft.table, draft.dealt, (*base.chat, *draft.said)))
        return True

    def _revision_of(self, draft: Draft, number: int, actions_before: int) -> Revision:
        table, due = draft.table, draft.table.expires_at
        if not table.is_lobby:
            pace.note_who_is_asked(draft)
            duty = duties.next_duty(table, draft.match, {})
            due = inf if duty is None else duty.at
            if due == -inf or any(duties.bot_questions(table, draft.match)):
                due = draft.now + _TAKE_OVER_SECONDS
        if table.outcome and self._parts.limits.finished_seconds:
            due = table.kept_until = table.kept_until or draft.now + self._parts.limits.finished_seconds
        return Revision(
            self.id, number, None if due == inf else due, model.encode(table), entry_for(draft, actions_before)
        )

    def _count(self, base: Snapshot, draft: Draft) -> None:
        metrics = self._parts.metrics
        for action in draft.dealt.actions[len(base.actions) :] if draft.dealt else ():
            metrics.actions.labels(action.by or "player").inc()
        if draft.table.outcome and not base.table.outcome:
            metrics.tables.labels("finished").inc()

    def _publish(self, latest: Snapshot) -> Snapshot:
        self._latest, now = latest, self._parts.clock()
        for feed in self.feeds:
            try:
                feed.send_news(latest, now, self._parts.limits.abandoned_seconds)
            except Exception as error:
                self.unwatch(feed)
                feed.receiver(error)
        if latest.match:
            views.shown_match(latest.table, latest.match, SPECTATOR).forget_earlier()  # No feed is further back.
        return latest

    def _do_duties(self) -> None:
        while latest := self._latest:
            duty, now = self._next_duty(latest), self._parts.clock()
            if duty is None or duty.at > now:
                if duty is not None and duty.at < now + HORIZON_SECONDS:
                    self._parts.agenda.add(self.id, duty.at)
                self._ask_bots(latest)
                return
            if latest.table.is_lobby or latest.table.outcome:
                self._expire(latest)
                continue
            draft = self._draft(latest)
            duty.do(draft)
            if self._commit(latest, draft) and duty.at > -inf:
                self._parts.metrics.lateness.observe(now - duty.at)

    def _next_duty(self, latest: Snapshot) -> Duty | None:
        expires_at = latest.table.expires_at or latest.table.kept_until
        if expires_at or latest.match is None:
            return Duty(expires_at, lambda draft: None)
        return duties.next_duty(latest.table, latest.match, self._advice)

    def _expire(self, latest: Snapshot) -> None:
        if self._parts.store.delete(self.id, latest.revision):
            self._parts.metrics.tables.labels("expired").inc()
        self._refreshed()

    def _ask_bots(self, latest: Snapshot) -> None:
        if latest.match is None or latest.table.is_lobby:
            return
        questions = {each.decision.decision_id: each for each in duties.bot_questions(latest.table, latest.match)}
        new = [question for decision_id, question in questions.items() if decision_id not in self._advice]
        self._advice = {decision_id: self._advice.get(decision_id, "") for decision_id in questions}
        for question in new:
            think = partial(self._think, latest.match, question)
            if self._parts.bots.submit(latest.table.creator, question.is_long, think):
                self._parts.metrics.bots.inc()
            else:
                del self._advice[question.decision.decision_id]  # The table stays due, so it is asked again.

    def _think(self, match: Match, question: Question) -> None:
        decision_id = question.decision.decision_id
        move = self._choose(match, question) if decision_id in self._advice else ""
        self._parts.metrics.bots.dec()
        with self._lock:
            if not move:
                self._advice.pop(decision_id, None)  # It is asked again when the table is next due.
            elif decision_id in self._advice:
                self._advice[decision_id] = move
                self._guarded(self._do_duties)

    def _choose(self, match: Match, question: Question) -> str:
        """Gives "" if the referee is busy or away, and the default move if the bot itself has failed."""
        try:
            return match.suggest(question.seat, question.bot, milliseconds=max(int(1000 * question.seconds), 1)).move
        except Exception as error:
            self._parts.report(error)
            return "" if isinstance(error, Refused) and error.code in PASSING else question.decision.default_move
