"""A position with a referee's books: who has moved how often, the digest, and an early end."""

from hashlib import blake2s, sha256
from typing import Final, final

from mypy_extensions import mypyc_attr

from turnkeeper.engine.bits import members
from turnkeeper.engine.chance import chance_from, derive
from turnkeeper.engine.errors import IllegalMove, StaleDecision, TooLarge, match_over, not_your_turn, quoted
from turnkeeper.engine.events import EVERYONE, NOBODY, SPECTATOR, Event
from turnkeeper.engine.game import Setup, State
from turnkeeper.engine.moves import find_move
from turnkeeper.engine.names import tidy
from turnkeeper.engine.outcome import NO_TEAM, Outcome
from turnkeeper.engine.setups import find_seat, seat_ids
from turnkeeper.matches.deal import IMPORTED, Deal, make_deal

MOST_MOVES_PER_ACTION: Final = 64
CHAIN_BYTES: Final = 16

# States store the index.
FORFEITS: Final = ("", "resign", "timeout", "abort")
NO_FORFEIT: Final = 0
ABORT: Final = 3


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
        self.forfeit = NO_FORFEIT
        self.forfeiter = 0
        # What the latest action did.
        self.events: list[Event] = []
        self.just_forfeited = False
        self.undo_is_fair = False

    def number(self) -> int:
        total = 0 if self.forfeit == NO_FORFEIT else 1
        for made in self.moves_made:
            total += made
        return total

    def sequence(self, viewer: int) -> int:
        """Counts only what the viewer saw, so that unseen passes leave no gap. Odd while a decision is in sight."""
        seen = self.ticks if viewer == SPECTATOR else self.ticks + self.moves_made[viewer]
        return 2 * seen + (1 if self.deciders_seen_by(viewer) else 0)

    def deciders(self) -> int:
        return self.state.deciders() if self.forfeit == NO_FORFEIT else NOBODY

    def deciders_seen_by(self, viewer: int) -> int:
        deciders = self.deciders()
        return deciders & (1 << viewer) if deciders and self.state.is_discreet() else deciders

    def decision_id(self, seat: int) -> str:
        return f"{self.setup.seats[seat].id}.{self.moves_made[seat] + 1}"

    def outcome(self) -> Outcome | None:
        if self.forfeit == NO_FORFEIT:
            return self.state.outcome()
        team = NO_TEAM if self.forfeit == ABORT else 1 - self.setup.seats[self.forfeiter].team
        return Outcome(team, FORFEITS[self.forfeit])

    def digest(self) -> str:
        return sha256(b"".join(self.chains) + bytes([self.forfeit, self.forfeiter])).hexdigest()

    def act(self, seat_id: str, move_ids: list[str], decision_id: str = "") -> None:
        """Plays an action, or raises a Refusal."""
        if len(move_ids) > MOST_MOVES_PER_ACTION:
            raise TooLarge(f"the action has {len(move_ids)} moves; the limit is {MOST_MOVES_PER_ACTION}")
        forfeit = _forfeit_named(move_ids[0]) if len(move_ids) == 1 else NO_FORFEIT
        anyone = forfeit == ABORT and not seat_id
        seat = 0 if anyone else find_seat(self.setup, seat_id)
        self.require_going_on()
        if decision_id and not self._is_open(decision_id.strip(), EVERYONE if anyone else 1 << seat):
            raise StaleDecision(f"decision {quoted(decision_id)} is not open; observe the match for the current one")
        self.events = self.state.events = []
        self.state.learners = NOBODY
        if forfeit == NO_FORFEIT:
            self._play(seat, move_ids)
        else:
            self.end_early(forfeit, seat)
            self.just_forfeited = True
            self.ticks += 1
        self.ticks += len(self.events)
        self.undo_is_fair = self.state.learners == NOBODY

    def end_early(self, forfeit: int, seat: int) -> None:
        self.forfeit = forfeit
        self.forfeiter = 0 if forfeit == ABORT else seat

    def require_going_on(self) -> None:
        outcome = self.outcome()
        if outcome is not None:
            raise match_over(outcome.reason)

    def require_decision(self, seat: int) -> None:
        if not self.deciders() >> seat & 1:
            raise not_your_turn(self.setup.seats[seat].id, seat_ids(self.setup, self.deciders_seen_by(seat)))

    def _is_open(self, decision_id: str, seats: int) -> bool:
        return any([decision_id == self.decision_id(seat) for seat in members(self.deciders() & seats)])

    def _play(self, seat: int, move_ids: list[str]) -> None:
        self.require_decision(seat)
        if not move_ids:
            raise IllegalMove("the action has no moves; send the id of one of the decision's moves")
        state = self.state
        for index, move_id in enumerate(move_ids):
            # One message for both cases, and before the move is looked at: else the refusal itself would be a peek.
            if index and (state.learners >> seat & 1 or not state.deciders() >> seat & 1):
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
    """A match that begins at a position."""
    return Match(state, IMPORTED, moves_made, _first_chains(state.setup, [state.chance.key.hex()]), ticks)


def _first_chains(setup: Setup, secrets: list[str]) -> list[bytes]:
    options = [f"{name}={value}" for name, value in setup.options.items()]
    variant = " ".join([setup.game.id, *setup.expansions, *options])
    return [
        derive("digest", [variant, " ".join([seat.id, *seat.countries]), *secrets], CHAIN_BYTES) for seat in setup.seats
    ]


def _forfeit_named(move_id: str) -> int:
    if ":" in move_id or move_id == "pass" or len(move_id) > 64:  # Spares nearly every move the tidying.
        return NO_FORFEIT
    name = tidy(move_id)
    return FORFEITS.index(name) if name in FORFEITS else NO_FORFEIT
