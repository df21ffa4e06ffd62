"""A table at one revision, and the way from one revision to the next, both into the store and out of it."""

from __future__ import annotations

from dataclasses import dataclass

import msgspec

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.client import Client
from turnkeeper_client.host.match import Match
from turnkeeper_client.host.storage.store import Stored
from turnkeeper_client.host.table import model
from turnkeeper_client.host.table.model import Draft, Table

# A host that is further behind than this takes the stored state, rather than play each action again for its feeds.
_MOST_FOLLOWED = 64


class _Entry(msgspec.Struct, array_like=True):
    """The first `kept` actions stay, and `actions` follow them. Only a take-back keeps fewer than there were."""

    kept: int
    actions: list[bytes]
    chat: list[bytes]


_read_entry = msgspec.msgpack.Decoder(_Entry).decode


@dataclass(frozen=True, slots=True)
class Snapshot:
    revision: int
    body: bytes
    table: Table
    match: Match | None
    chat: tuple[api.ChatLine, ...]

    @property
    def actions(self) -> tuple[pb.Action, ...]:
        return self.match.actions if self.match else ()


def entry_for(draft: Draft, actions_before: int) -> bytes:
    """What the draft adds to the actions and the chat; empty if nothing."""
    actions = draft.dealt.actions if draft.dealt else ()
    if len(actions) == actions_before and not draft.said:
        return b""
    kept = min(actions_before, len(actions))
    added = [action.SerializeToString() for action in actions[kept:]]
    return model.encode(_Entry(kept, added, [line.SerializeToString() for line in draft.said]))


def caught_up(referee: Client, last: Snapshot | None, stored: Stored, language: str) -> Snapshot:
    table = model.decode(stored.body)
    actions, chat = (list(last.actions), list(last.chat)) if last else ([], [])
    for entry in map(_read_entry, stored.entries):
        actions[entry.kept :] = map(pb.Action.FromString, entry.actions)
        chat += map(api.ChatLine.FromString, entry.chat)
    match = None
    if table.state:
        match = last.match if last and last.table.take_backs == table.take_backs else None
        if match is None or len(actions) - len(match.actions) > _MOST_FOLLOWED:
            count, state = (table.hold.count, table.hold.state) if table.hold else (len(actions), table.state)
            match = Match(referee, table.start(), actions[:count], state, language)
        for action in actions[len(match.actions) :]:
            match = match.played(action, language)
    return Snapshot(stored.revision, stored.body, table, match, tuple(chat))
