"""The contract: a `Game` holds the fixed facts, a `Setup` one way to play it, and a `State` one position."""

from __future__ import annotations

from abc import abstractmethod
from typing import Final, TypeAlias, final

from librt.strings import BytesWriter
from mypy_extensions import mypyc_attr

from turnkeeper.engine.bits import has, mask_of
from turnkeeper.engine.chance import Chance
from turnkeeper.engine.events import EVERYONE, NOBODY, Event, Viewer, Viewers
from turnkeeper.engine.features import Features
from turnkeeper.engine.outcome import Outcome, Score
from turnkeeper.engine.packing import Reader
from turnkeeper.engine.reasons import Explainer

Team: TypeAlias = int  # 0 or 1.
SeatIndex: TypeAlias = int  # An index into `Setup.seats`.
Seats: TypeAlias = int  # A set, with one bit for each seat.
Move: TypeAlias = int  # A permanent number below `Game.move_count`.

# Far more than a blind choice ever needs: the odds of missing one of 64 options so often are 1 in 10**28.
_MOST_KEYS_TRIED: Final = 4096


@final
class Seat:
    """A place at the table: one player, with their team and the roles that they play if the game has any."""

    def __init__(self, seat_id: str, team: Team, roles: tuple[str, ...] = ()) -> None:
        self.id: Final = seat_id
        self.team: Final = team
        self.roles: Final = roles


class Game:
    """The fixed facts of a game, and the way to its parts.

    Expansions, option values and roles are stored by index, so only append.
    """

    def __init__(
        self,
        game_id: str,
        *,
        name: str,
        rules_revision: int,
        teams: tuple[str, str],
        expansions: tuple[str, ...],
        options: dict[str, tuple[str, ...]],
        seatings: dict[int, tuple[Seat, ...]],
        move_count: int,
        added_options: dict[str, tuple[str, ...]] | None = None,
        roles: dict[str, Team] | None = None,
        role_words: tuple[str, str] = ("role", "roles"),
    ) -> None:
        self.id: Final = game_id
        self.name: Final = name
        self.rules_revision: Final = rules_revision
        self.teams: Final = teams
        self.roles: Final = roles or {}  # The parts that the seats share out, in turn order, each with its team.
        self.role_words: Final = role_words  # What the rulebook calls one of them, and several.
        self.expansions: Final = expansions
        # Options that came after the game's first release. At their default they are left out of the digest, the state
        # and the record, which so stay as they were before.
        self.added_options: Final = added_options or {}
        self.options: Final = options | self.added_options  # The first value of each is its default.
        self.seatings: Final = seatings  # The default seating for each number of players.
        self.move_count: Final = move_count  # Every move is a permanent number below this.

    @abstractmethod
    def create(self, setup: Setup, chance: Chance, events: list[Event] | None = None) -> State:
        """Deals a match and plays it up to its first decision, appending to `events`."""

    @abstractmethod
    def unpack(self, setup: Setup, chance: Chance, reader: Reader) -> State:
        """Reads what `State.pack` wrote. The caller restores `draws`."""

    @abstractmethod
    def numbers(self) -> dict[str, list[str]]:
        """Every list whose order stored states depend on (cards, frames, pause points, ...), by name."""

    @abstractmethod
    def observe(self, state: State, seat: SeatIndex, out: Features) -> None:
        """Appends what the seat knows, as numbers for a learner."""

    @abstractmethod
    def diagram(self, state: State, viewer: Viewer) -> list[str]:
        """The table as the viewer sees it, in lines of text."""

    def heuristic(self) -> Heuristic:
        """What the bots know of this game. Unless a game says more, they go by the score."""
        return Heuristic()

    def explainer(self) -> Explainer:
        """What a hint can say of a move. Unless a game says more, hints give no reasons."""
        return Explainer()


@final
class Setup:
    """A game with its expansions, options and seats. Immutable; made by `engine.setups.make_setup`."""

    def __init__(
        self, game: Game, expansions: tuple[str, ...], options: dict[str, str], seats: tuple[Seat, ...]
    ) -> None:
        self.game: Final = game
        self.expansions: Final = expansions
        self.options: Final = options
        self.stated_options: Final = {
            name: value
            for name, value in options.items()
            if name not in game.added_options or value != game.added_options[name][0]
        }
        self.seats: Final = seats
        # The same facts as small integers, in the order that `game` lists them.
        self.expansion_bits: Final = mask_of([game.expansions.index(name) for name in expansions])
        self.option_values: Final = bytes([values.index(options[name]) for name, values in game.options.items()])
        holders = {role: index for index, seat in enumerate(seats) for role in seat.roles}
        self.seat_of_role: Final = bytes([holders[role] for role in game.roles])
        self.seat_by_id: Final = {seat.id: index for index, seat in enumerate(seats)}
        self.packed = b""  # Kept by whoever packs the setup first.


@mypyc_attr(acyclic=True)
class State:
    """One position, at a decision or at the end."""

    def __init__(self, setup: Setup, chance: Chance) -> None:
        self.setup: Final = setup
        self.chance = chance
        self.draws = 0
        # The last two describe the step in progress: they are neither packed nor copied.
        self.events: list[Event] | None = None  # Appended to if not None.
        # The viewers who have learned something that was hidden from them. Depends on public facts only.
        self.learners: Viewers = NOBODY

    def shuffle(self, what: str, items: list[int]) -> None:
        """The only source of randomness. To draw at random, shuffle and take from the front."""
        self.chance.shuffle(self.draws, what, items)
        self.draws += 1
        self.learners = EVERYONE

    def blind_choice(self, moves: list[Move]) -> Move:
        """A default among options that others cannot see. It ranks none above another, and uses up no shuffle."""
        return self.chance.pick(moves)

    @abstractmethod
    def deciders(self) -> Seats:
        """The seats that have a decision; none once the match is over."""

    def is_discreet(self) -> bool:
        """Whether other viewers must not learn who is deciding, nor the question."""
        return False

    @abstractmethod
    def decision_kind(self, seat: SeatIndex) -> str:
        """What a deciding seat is being asked, such as `turn`."""

    @abstractmethod
    def moves(self, seat: SeatIndex) -> list[Move]:
        """A deciding seat's legal moves: never empty, and in an order that depends only on what the seat knows."""

    @abstractmethod
    def default_move(self, seat: SeatIndex) -> Move:
        """The move for when time runs out: pass if legal, else one that shows no secret, or a `blind_choice`."""

    def write_known(self, out: BytesWriter, seat: SeatIndex) -> None:
        """Writes the position as far as a seat knows it, for a decision's id and a search's nodes. It must be quick.

        Positions that the seat can tell apart give different bytes, and others give the same. Whatever other seats can
        change by answering their own decisions, while this one stays open, is left out.
        """

    @abstractmethod
    def move_id(self, move: Move) -> str:
        """The readable id of a move that is legal now. Every call asks for many, so it must be quick."""

    @abstractmethod
    def explain(self, seat: SeatIndex, move_id: str) -> str:
        """Why a tidy id is not among a deciding seat's moves, from what that seat knows; empty if it means nothing."""

    @abstractmethod
    def apply(self, seat: SeatIndex, move: Move) -> None:
        """Plays one of `moves(seat)`, unchecked, and goes on to the next decision."""

    @abstractmethod
    def outcome(self) -> Outcome | None:
        """None while the match goes on."""

    @abstractmethod
    def scores(self) -> tuple[Score, Score]:
        """Each team's points if the match ended now."""

    @abstractmethod
    def copy(self) -> State:
        """An independent twin, with the same chance and `draws`."""

    @abstractmethod
    def sample(self, viewer: Viewer, chance: Chance) -> State:
        """A position that the viewer cannot tell from this one, with all else dealt anew from `chance`.

        The result depends on what the viewer knows and on `chance` alone, and goes on with that chance.
        """

    def lookalike(self, viewer: Viewer, chance: Chance) -> State:
        """A sample in which the viewer is also offered the same default move, which can follow from the chance."""
        world = self.sample(viewer, chance)
        if has(self.deciders(), viewer):
            offered = self.default_move(viewer)
            for _ in range(_MOST_KEYS_TRIED):
                if world.default_move(viewer) == offered:
                    break
                world.chance = world.chance.successor()
        return world

    @abstractmethod
    def pack(self, out: BytesWriter) -> None:
        """Writes all but the setup, chance and `draws`. Equal positions give equal bytes, of a public length."""

    @abstractmethod
    def check(self) -> None:
        """Raises BadPosition if a component is missing, doubled or somewhere that it cannot be."""


class Heuristic:
    """A game's advice to the bots, who show it only samples."""

    def iterations(self, setup: Setup) -> int:
        """The default budget of a search: about 0.2 s when compiled."""
        return 100

    def most_iterations(self, setup: Setup) -> int:
        """The largest budget, which bounds a search's memory and time. Callers rely on it: never lower it."""
        return 2000

    def playout_turns(self) -> int:
        """How many turns a search plays on after a move. With 0 it grows a tree, which sees only a few moves ahead."""
        return 0

    def turn(self, state: State) -> int:
        """Counts the turns, for playouts."""
        return 0

    def lead(self, state: State) -> float:
        """The log-odds that team 0 wins a match that is still going on. A tree asks at every decision."""
        ours, theirs = state.scores()
        return (ours.total - theirs.total) / 10

    def is_quiet(self, state: State) -> bool:
        """Whether nothing is half resolved, so that `lead` is at its best."""
        return True

    def hurry(self, state: State) -> None:
        """Plays on by rule of thumb while `lead` would mislead, as between a card's cost and its effect."""

    def shortlist(self, state: State, seat: SeatIndex) -> list[Move]:
        """The moves worth weighing: at least one, chosen from what the seat knows."""
        return state.moves(seat)

    def aims(self, setup: Setup) -> list[str]:
        """The ways to win that a sparring partner can go for single-mindedly."""
        return []

    def pursuit(self, state: State, team: Team, aim: str) -> float:
        """How near a team has come to one of the `aims`, on the scale of log-odds."""
        return 0.0
