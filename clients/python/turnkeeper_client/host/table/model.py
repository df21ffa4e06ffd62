"""All that is stored of a table besides its actions and chat. Add only fields with defaults, so that old rows open."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import msgspec
from msgspec import Struct

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.client import Client
from turnkeeper_client.host.match import Match, Start, id_meant
from turnkeeper_client.host.refusals import Reason, quoted


class Seat(Struct, omit_defaults=True):
    """Secrets are kept as their hashes."""

    id: str
    team: str
    name: str = ""
    token: bytes = b""
    device: int = 0
    bot: str = ""
    salt: str = ""
    kept_for: bytes = b""  # In a rematch, the token from the last match that may take the seat.
    orders: dict[str, bool] = {}  # By card: always use it, or never.
    clock: float = 0.0
    waited_since: float = 0.0  # Set while everyone can see that the match waits for the seat.
    must_decide: bool = False
    lines_said: int = 0

    @property
    def is_free(self) -> bool:
        return not self.token and not self.bot


class Device(Struct, omit_defaults=True):
    requests: list[bytes] = []  # Its latest request ids.
    transfer: bytes = b""  # The invitation that moves its seats elsewhere.
    transfer_expires_at: float = 0.0


class TimeControl(Struct, omit_defaults=True):
    bank: int = 0
    increment: int = 0
    days: int = 0


class Hold(Struct, omit_defaults=True):
    """Everyone but `seat` is shown the match as it stood after `count` actions, in `state`."""

    seat: str
    count: int
    state: bytes
    ends_at: float
    extended_until: float = 0.0
    has_window: bool = True  # False once the seat has gone on to a decision that is no secret.
    passes: bool = False  # The seat is being asked, and the host passes for it when the window ends.
    ran_out: bool = False  # The host has done so.


class Proposal(Struct, omit_defaults=True):
    id: str
    kind: int
    seat: str
    waiting_for: list[str]


class Table(Struct, omit_defaults=True):
    id: str
    created_at: float
    creator: str  # Stands for the caller who made it, whose limits its bots count against.
    invite: bytes
    record: bytes  # A MatchRecord with no actions.
    seats: list[Seat]
    time_control: TimeControl
    window: float
    position: bytes = b""
    chosen_start: bool = False
    expires_at: float = 0.0  # Set while it is a lobby.
    devices: dict[int, Device] = {}
    state: bytes = b""
    asked_at: float = 0.0  # When the open decisions could first be answered.
    hold: Hold | None = None
    fair_moves: list[tuple[str, int]] = []  # The seat and the count of actions before each move that can be taken back.
    take_backs: int = 0
    proposals: list[Proposal] = []
    outcome: bytes = b""  # Set once everyone may know it.
    rematch: str = ""
    kept_until: float = 0.0  # Set with the outcome.

    @property
    def is_lobby(self) -> bool:
        return self.expires_at > 0

    @property
    def is_casual(self) -> bool:
        return self.chosen_start or (not self.is_lobby and len(self.devices) < 2)

    def people(self) -> Iterator[Seat]:
        return (seat for seat in self.seats if seat.token)

    def seat(self, seat_id: str) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        seat_ids = [seat.id for seat in self.seats]
        if meant := id_meant(seat_id, seat_ids):
            return self.seat(meant)
        raise Reason.UNKNOWN_SEAT.because(f"there is no seat {quoted(seat_id)}; the seats are {', '.join(seat_ids)}")

    def start(self) -> Start:
        position = pb.Position.FromString(self.position) if self.position else None
        return Start(pb.MatchRecord.FromString(self.record), position)


encode = msgspec.msgpack.Encoder().encode
decode = msgspec.msgpack.Decoder(Table).decode


@dataclass(slots=True)
class Draft:
    """A table while one change is made to it. Nobody sees a draft, and it is dropped unless it can be stored."""

    referee: Client
    table: Table
    dealt: Match | None
    now: float
    language: str = ""  # That in which most viewers will want the next step.
    said: list[api.ChatLine] = field(default_factory=list)

    @property
    def match(self) -> Match:
        if self.dealt is None:
            raise Reason.NOT_STARTED.because("the match starts when every seat is taken")
        return self.dealt

    def require_playing(self) -> None:
        if self.table.is_lobby:
            raise Reason.NOT_STARTED.because("the match starts when every seat is taken")
        if self.table.outcome:
            raise Reason.MATCH_OVER.because("the match is over")
