"""A position with what a referee keeps beside it: who has moved how often, the digest, and an early end."""

from binascii import crc32
from hashlib import blake2s, sha256
from typing import Final, final

from librt.strings import BytesWriter
from mypy_extensions import mypyc_attr

from turnkeeper.engine.bits import has, members, only
from turnkeeper.engine.chance import chance_from, derive
from turnkeeper.engine.errors import IllegalMove, StaleDecision, TooLarge, match_over, not_your_turn, quoted
from turnkeeper.engine.events import EVERYONE, NOBODY, SPECTATOR, Event, Viewer, Viewers
from turnkeeper.engine.game import SeatIndex, Seats, Setup, State
from turnkeeper.engine.moves import find_move
from turnkeeper.engine.outcome import Outcome
from turnkeeper.engine.setups import find_seat, seat_ids
from turnkeeper.matches.deal import IMPORTED, Deal, make_deal
from turnkeeper.matches.forfeits import REASONS, Forfeit, forfeit_in

MOST_MOVES_PER_ACTION: Final = 64
CHAIN_BYTES: Final = 16

# A decision's id is its seat and ordinal, such as `second.4`, then this mark and a checksum of what the seat knows.
CHECKSUM_MARK: Final = "~"


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Match:
    """One match during one call. After a refusal, drop it: the caller still has the state from before."""

    def __init__(self, state: State, deal: Deal, moves_made: list[int], chains: list[bytes], ticks: int) -> None:
        self.state: Final = state
        self.setup: Final = state.setup
        self.deal: Final = deal
        self.moves_made: Final = moves_made
        # A hash chain of each seat's own moves, so that the order of simultaneous answers leaves no trace.
        self.chains: Final = chains
        self.ticks = ticks  # How many events and moves everyone has seen.
        self.forfeit: Forfeit | None = None
        # What the latest action did.
        self.events: list[Event] = []
        self.just_forfeited = False
        self.undo_is_fair = False
        self.unaware: Viewers = NOBODY  # Those who saw nothing happen.

    def number(self) -> int:
        total = 0 if self.forfeit is None else 1
        for made in self.moves_made:
            total += made
        return total

    def sequence(self, viewer: Viewer) -> int:
        """Counts only what the viewer saw, so that unseen passes leave no gap. Odd while a decision is in sight."""
        seen = self.ticks if viewer == SPECTATOR else self.ticks + self.moves_made[viewer]
        return 2 * seen + (1 if self.deciders_seen_by(viewer) else 0)

    def deciders(self) -> Seats:
        return self.state.deciders() if self.forfeit is None else NOBODY

    def deciders_seen_by(self, viewer: Viewer) -> Seats:
        deciders = self.deciders()
        return deciders & only(viewer) if deciders and self.state.is_discreet() else deciders

    def decision_id(self, seat: SeatIndex) -> str:
        """The checksum tells this decision from the one with the same ordinal in a line of play that was undone."""
        known = BytesWriter()
        self.state.write_known(known, seat)
        return f"{self._ordinal(seat)}{CHECKSUM_MARK}{crc32(known.getvalue())}"

    def outcome(self) -> Outcome | None:
        return self.state.outcome() if self.forfeit is None else self.forfeit.outcome(self.setup)

    def digest(self) -> str:
        forfeit = self.forfeit or Forfeit("")
        return sha256(b"".join(self.chains) + bytes([REASONS.index(forfeit.reason), forfeit.party])).hexdigest()

    def act(self, seat_id: str, move_ids: list[str], decision_id: str = "") -> None:
        """Plays an action, or raises a Refusal."""
        if len(move_ids) > MOST_MOVES_PER_ACTION:
            raise TooLarge(f"the action has {len(move_ids)} moves; the limit is {MOST_MOVES_PER_ACTION}")
        forfeit = forfeit_in(self.setup, seat_id, move_ids)
        anyone = forfeit is not None and not forfeit.is_by_a_seat()
        seat = 0 if anyone else find_seat(self.setup, seat_id)
        self.require_going_on()
        if decision_id and not self._is_open(decision_id.strip(), EVERYONE if anyone else only(seat)):
            raise StaleDecision(f"decision {quoted(decision_id)} is not open; observe the match for the current one")
        self.events = self.state.events = []
        self.state.learners = NOBODY
        self.unaware = NOBODY
        ticks = self.ticks
        if forfeit is None:
            self._play(seat, move_ids)
        else:
            self.forfeit = forfeit
            self.just_forfeited = True
            self.ticks += 1
        self.ticks += len(self.events)
        self.undo_is_fair = self.state.learners == NOBODY
        if self.ticks == ticks and self.state.is_discreet():  # An unseen answer led only to another unseen question.
            self.unaware = EVERYONE & ~only(seat) & ~self.deciders()

    def require_going_on(self) -> None:
        outcome = self.outcome()
        if outcome is not None:
            raise match_over(outcome.reason)

    def require_decision(self, seat: SeatIndex) -> None:
        if not has(self.deciders(), seat):
            raise not_your_turn(self.setup.seats[seat].id, seat_ids(self.setup, self.deciders_seen_by(seat)))

    def _ordinal(self, seat: SeatIndex) -> str:
        return f"{self.setup.seats[seat].id}.{self.moves_made[seat] + 1}"

    def _is_open(self, decision_id: str, seats: Seats) -> bool:
        """Stored records can have ids without a checksum. Those are compared by the ordinal alone."""
        whole = CHECKSUM_MARK in decision_id
        for seat in members(self.deciders() & seats):
            if decision_id == (self.decision_id(seat) if whole else self._ordinal(seat)):
                return True
        return False

    def _play(self, seat: SeatIndex, move_ids: list[str]) -> None:
        self.require_decision(seat)
        if not move_ids:
            raise IllegalMove("the action has no moves; send the id of one of the decision's moves")
        state = self.state
        for index, move_id in enumerate(move_ids):
            # One message for both cases, and before the move is looked at: else the refusal itself would be a peek.
            if index and (has(state.learners, seat) or not has(state.deciders(), seat)):
                raise IllegalMove(
                    f"move {index} ends the seat's decisions or shows it something new, so no move can follow it "
                    "in the same action; nothing was played"
                )
            move = find_move(state, seat, state.moves(seat), move_id)
            self.chains[seat] = blake2s(self.chains[seat] + state.move_id(move).encode()).digest()[:CHAIN_BYTES]
            self.moves_made[seat] += 1
            if not state.is_discreet():
                self.ticks += 1
            state.apply(seat, move)


def create_match(setup: Setup, seed: str, salts: list[str]) -> Match:
    """Deals a match. Raises BadSetup or TooLarge."""
    deal = make_deal(setup.game, seed, salts)
    events: list[Event] = []
    state = setup.game.create(setup, chance_from(seed, salts), events)
    match = Match(state, deal, [0] * len(setup.seats), _first_chains(setup, [seed, *salts]), len(events))
    match.events = events
    return match


def practice_match(state: State, moves_made: list[int], ticks: int) -> Match:
    """A match that begins at a position, with the events of whatever was played to reach its first decision."""
    events = state.events or []
    match = Match(
        state, IMPORTED, moves_made, _first_chains(state.setup, [state.chance.key.hex()]), ticks + len(events)
    )
    match.events = events
    return match


def _first_chains(setup: Setup, secrets: list[str]) -> list[bytes]:
    options = [f"{name}={value}" for name, value in setup.stated_options.items()]
    variant = " ".join([setup.game.id, *setup.expansions, *options])
    return [
        derive("digest", [variant, " ".join([seat.id, *seat.roles]), *secrets], CHAIN_BYTES) for seat in setup.seats
    ]
