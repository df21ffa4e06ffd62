"""A match to play with at the prompt or in a program."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from turnkeeper.bots.advice import suggest
from turnkeeper.engine.chance import Chance, chance_from, derive
from turnkeeper.engine.errors import BadSetup
from turnkeeper.engine.game import State
from turnkeeper.engine.outcome import Score
from turnkeeper.engine.setups import SPECTATOR_ID, find_viewer, make_setup, seat_ids
from turnkeeper.games.registry import find_game
from turnkeeper.library.core import Core, require_decider
from turnkeeper.matches.match import practice_match
from turnkeeper.matches.packing import pack, unpack

Seed = str | int | None


class Outcome(NamedTuple):
    """The seats that won (none after a draw), and the ending, such as `military`."""

    winners: tuple[str, ...]
    reason: str


class Advice(NamedTuple):
    """A move's id, a bot's estimate of the chance to win after it, and how often a search began with it."""

    move: str
    value: float
    visits: int


class Match(Core):
    """One match, with all its secrets.

    >>> match = Match("duel", seed="example")
    >>> match.legal_moves()
    ['take:colossus', 'take:mausoleum', 'take:sphinx', 'take:appian_way']
    >>> match.apply("Take: Appian Way")
    >>> match.waiting_for
    ['second']

    A move has an id, which says what it does, and a permanent number below `move_count`. Wherever `seat` may be left
    out, it is the first of `waiting_for`. Four methods are compiled, and so have no help of their own:

    `legal_moves(seat=None)` gives the ids of the seat's moves in a stable order, or none if it has no decision.
    `legal_numbers(seat=None)` gives their numbers, in the same order.
    `apply(move, seat=None)` plays a legal move, by number or by id. In an id, letter case and spaces do not matter. It
    raises IllegalMove, NotYourTurn, MatchOver or UnknownSeat, and then nothing has changed.
    `copy()` gives an independent twin, with the same secrets and the same shuffles to come.

    >>> twin = match.copy()
    >>> while numbers := twin.legal_numbers():
    ...     twin.apply(numbers[0])
    >>> twin.outcome() is None, match.outcome() is None
    (False, True)
    """

    __slots__ = ()

    def __init__(
        self,
        game: str,
        *expansions: str,
        seed: Seed = None,
        salts: Sequence[str] = (),
        players: int = 0,
        seats: Mapping[str, Sequence[str]] | None = None,
        **options: str,
    ) -> None:
        """Deals a match, as the server does from the same seed and salts. Without a seed, `self.seed` is random.

        `players` chooses a default seating, and `seats` any other, as each seat's countries. Raises BadSetup.

        >>> Match("quartermaster", "total_war", players=3, prompts="quick").seats
        ['axis', 'united_kingdom_united_states', 'soviet_union']
        """
        if isinstance(salts, str):
            raise BadSetup("salts must be a list of strings; as one string, each letter would be a salt")
        values = {name: str(value) for name, value in options.items()}
        setup = make_setup(find_game(game), expansions, values, players, list((seats or {}).items()))
        seed = _text_of(seed)
        super().__init__(setup.game.create(setup, chance_from(seed, list(salts))), seed)

    @property
    def state(self) -> State:
        """A copy of the engine's position."""
        return self._state.copy()

    @property
    def seats(self) -> list[str]:
        """The ids of the seats."""
        return list(self._state.setup.seat_by_id)

    @property
    def teams(self) -> dict[str, str]:
        """Each seat's team, which is its key in `scores`."""
        setup = self._state.setup
        return {seat.id: setup.game.teams[seat.team] for seat in setup.seats}

    @property
    def waiting_for(self) -> list[str]:
        """The seats that have a decision. They may answer in any order. Empty once the match is over."""
        return seat_ids(self._state.setup, self._state.deciders())

    @property
    def move_count(self) -> int:
        """Every move number of the game is below this, whatever the expansions."""
        return self._state.setup.game.move_count

    def decision_kind(self, seat: str | None = None) -> str:
        """What a deciding seat is asked.

        >>> Match("duel").decision_kind()
        'draft_wonder'
        """
        return self._state.decision_kind(require_decider(self._state, seat))

    def default_move(self, seat: str | None = None) -> str:
        """The move for when a deciding seat runs out of time: `pass` if that is legal."""
        return self._state.move_id(self._state.default_move(require_decider(self._state, seat)))

    def outcome(self) -> Outcome | None:
        """None while the match goes on."""
        outcome = self._state.outcome()
        if outcome is None:
            return None
        return Outcome(tuple(seat.id for seat in self._state.setup.seats if seat.team == outcome.team), outcome.reason)

    def scores(self) -> dict[str, Score]:
        """Each team's points if the match ended now, as a `total` and by `categories`.

        >>> Match("duel").scores()["first"].categories["coins"]
        2
        """
        return dict(zip(self._state.setup.game.teams, self._state.scores(), strict=True))

    def sample(self, viewer: str, seed: Seed = None) -> Self:
        """A match that a seat, or the `spectator`, cannot tell from this one. All that it does not know is dealt anew.

        The sample follows from the seed and from what the viewer knows. Its own `seed` is empty. Raises UnknownSeat.

        >>> match = Match("quartermaster", seed="example")
        >>> world = match.sample("japan", seed=1)
        >>> world.table("japan") == match.table("japan"), world.table("italy") == match.table("italy")
        (True, False)
        """
        chance = Chance(derive("sample", [_text_of(seed), "0"]))
        return self._around(self._state.lookalike(find_viewer(self._state.setup, viewer), chance), "")

    def advise(
        self, bot: str = "search", seat: str | None = None, *, seed: Seed = None, iterations: int = 0
    ) -> list[Advice]:
        """The moves that `random`, `greedy` or `search` weighed for a deciding seat, its choice first.

        The bot sees only what the seat knows. With a seed, its answer is always the same. `iterations` is the budget
        of `search`: 0 for the variant's default, and at most twenty times that. Raises a Refusal.
        """
        state = self._state
        candidates = suggest(state, require_decider(state, seat), bot, _text_of(seed), iterations)
        return [Advice(state.move_id(each.move), each.value, each.visits) for each in candidates]

    def suggest(self, bot: str = "search", seat: str | None = None, *, seed: Seed = None, iterations: int = 0) -> str:
        """The id of the move that a bot would play: the first of `advise`.

        >>> match = Match("duel", "agora")
        >>> match.suggest("greedy") in match.legal_moves()
        True
        """
        return self.advise(bot, seat, seed=seed, iterations=iterations)[0].move

    def table(self, viewer: str = SPECTATOR_ID) -> str:
        """The table as text, as a seat sees it. By default, and from `print(match)`, it shows nobody's secrets.

        The text is for people, and its form may change. Raises UnknownSeat.
        """
        setup = self._state.setup
        lines = setup.game.diagram(self._state, find_viewer(setup, viewer))
        if outcome := self.outcome():
            lines.append(f"over ({outcome.reason}), won by {', '.join(outcome.winners) or 'nobody'}")
        return "\n".join(lines)

    def __str__(self) -> str:
        return self.table()

    def __repr__(self) -> str:
        setup = self._state.setup
        standing = f"waiting for {', '.join(self.waiting_for)}" if self.waiting_for else "over"
        return f"<Match of {' + '.join([setup.game.id, *setup.expansions])}, {standing}>"

    def __copy__(self) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        """For `multiprocessing` and `deepcopy`, within one release."""
        match = practice_match(self._state, [0] * len(self._state.setup.seats), 0)
        return self._unpacked, (pack(match), self.seed)

    @classmethod
    def _unpacked(cls, packed: bytes, seed: str) -> Self:
        return cls._around(unpack(packed).state, seed)

    @classmethod
    def _around(cls, state: State, seed: str) -> Self:
        match = cls.__new__(cls)
        Core.__init__(match, state, seed)
        return match


def _text_of(seed: Seed) -> str:
    return secrets.token_hex(32) if seed in (None, "") else str(seed)
