"""A match to play with at the prompt or in a program."""

from __future__ import annotations

import operator
import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Self, SupportsIndex

from turnkeeper.bots.advice import RANDOM, find_among, find_bot, suggest
from turnkeeper.bots.candidate import Candidate
from turnkeeper.bots.reasons import explain
from turnkeeper.bots.wording import sentence
from turnkeeper.engine.chance import Chance, chance_from, derive
from turnkeeper.engine.errors import BadSetup, IllegalMove, match_over
from turnkeeper.engine.game import Move, SeatIndex, State
from turnkeeper.engine.languages import read_language
from turnkeeper.engine.moves import find_move
from turnkeeper.engine.outcome import Score
from turnkeeper.engine.setups import SPECTATOR_ID, find_seat, find_viewer, make_setup, seat_ids
from turnkeeper.games.registry import find_game
from turnkeeper.library.core import Core, moves_between, outcome_of, require_decider
from turnkeeper.library.origin import Origin
from turnkeeper.matches.forfeits import Forfeit
from turnkeeper.matches.match import Match as RefereedMatch
from turnkeeper.matches.match import practice_match
from turnkeeper.matches.packing import pack, unpack

if TYPE_CHECKING:  # Protobuf is loaded only by the methods that take or give a message.
    from turnkeeper.library.history import FilePath, History
    from turnkeeper.v1 import referee_pb2 as pb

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


class MoveReason(NamedTuple):
    """A fact in a move's favour, such as `stops_win` with the subject `science`. The docs on bots list them."""

    id: str
    subject: str
    amount: int
    conditional: bool


class Hint(NamedTuple):
    """A bot's move, its estimate of the chance to win after it, and its reasons, as a sentence and as data."""

    move: str
    value: float
    why: str
    reasons: tuple[MoveReason, ...]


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
        super().__init__(setup.game.create(setup, chance_from(seed, list(salts))), seed, Origin(seed, tuple(salts)))

    @classmethod
    def from_record(cls, record: pb.MatchRecord | FilePath, at: int | None = None) -> Self:
        """The match of a record, or of a record's file, after `at` actions or else after all of them.

        Raises a Refusal if an action is not legal, or if the whole record does not end with its digest.

        >>> match = Match("duel", seed="example")
        >>> match.apply("take:sphinx")
        >>> Match.from_record(match.record()).waiting_for, Match.from_record(match.record(), at=0).waiting_for
        (['second'], ['first'])
        """
        from turnkeeper.library.history import read_record

        origin, history = read_record(record, at)
        match = cls._around(history.match.state.copy(), history.match.forfeit, origin)
        match._history = history
        return match

    @classmethod
    def from_position(cls, position: pb.Position | FilePath) -> Self:
        """The match at a position, or at that of a position's file. Its `seed` is empty. Raises a Refusal."""
        from turnkeeper.library.history import read_position

        return cls._beginning_at(read_position(position))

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
        return seat_ids(self._state.setup, self._state.deciders()) if self._forfeit is None else []

    @property
    def move_count(self) -> int:
        """Every move number of the game is below this, whatever the expansions."""
        return self._state.setup.game.move_count

    def decision_kind(self, seat: str | None = None) -> str:
        """What a deciding seat is asked.

        >>> Match("duel").decision_kind()
        'draft_wonder'
        """
        return self._state.decision_kind(require_decider(self, seat))

    def default_move(self, seat: str | None = None) -> str:
        """The move for when a deciding seat runs out of time: `pass` if that is legal."""
        return self._state.move_id(self._state.default_move(require_decider(self, seat)))

    def move_id(self, number: SupportsIndex) -> str:
        """The id that a move number has now. In Duel a number names a slot, so its id depends on the card there.

        >>> match = Match("duel", seed="example")
        >>> match.move_id(match.move_number("take:sphinx"))
        'take:sphinx'
        """
        move = operator.index(number)
        if not 0 <= move < self.move_count:
            raise IllegalMove(f"there is no move number {move}; the numbers are 0 to {self.move_count - 1}")
        return self._state.move_id(move)

    def move_number(self, move_id: str, seat: str | None = None) -> int:
        """The number of one of a deciding seat's legal moves. It raises what `apply` would."""
        index = require_decider(self, seat)
        return find_move(self._state, index, self._state.moves(index), move_id)

    def resign(self, seat: str | None = None) -> None:
        """Ends the match, which the seat's team loses. Any seat may, at any time. Raises MatchOver or UnknownSeat."""
        if outcome := outcome_of(self):
            raise match_over(outcome.reason)
        index = require_decider(self, None) if seat is None else find_seat(self._state.setup, seat)
        self._forfeit = Forfeit("resign", index)
        self._trail = (self._trail, index, "resign")

    def outcome(self) -> Outcome | None:
        """None while the match goes on."""
        outcome = outcome_of(self)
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
        world = _refereed(self._state.lookalike(find_viewer(self._state.setup, viewer), chance), self._forfeit)
        return self._beginning_at(world)

    def advise(
        self,
        bot: str = "search",
        seat: str | None = None,
        *,
        seed: Seed = None,
        iterations: int = 0,
        among: Iterable[str] = (),
    ) -> list[Advice]:
        """The moves that a bot weighed for a deciding seat, its choice first.

        The bots are `random`, `greedy`, `search`, and `level1` to `level6`. A bot sees only what the seat knows. With
        a seed, its answer is always the same. `iterations` is the budget of `search`: 0 for the variant's default. If
        `among` has move ids, the bot weighs exactly those. Raises a Refusal.
        """
        candidates = self._weigh(bot, require_decider(self, seat), _text_of(seed), iterations, among)
        return [Advice(self._state.move_id(each.move), each.value, each.visits) for each in candidates]

    def suggest(
        self,
        bot: str = "search",
        seat: str | None = None,
        *,
        seed: Seed = None,
        iterations: int = 0,
        among: Iterable[str] = (),
    ) -> str:
        """The id of the move that a bot would play: the first of `advise`.

        >>> match = Match("duel", "agora")
        >>> match.suggest("greedy") in match.legal_moves()
        True
        """
        return self.advise(bot, seat, seed=seed, iterations=iterations, among=among)[0].move

    def hint(
        self,
        bot: str = "search",
        seat: str | None = None,
        *,
        seed: Seed = None,
        iterations: int = 0,
        among: Iterable[str] = (),
        language: str = "en",
    ) -> Hint:
        """The move that `suggest` gives, with its value and its reasons.

        >>> Match("duel", seed="example").hint("greedy", among=["take:sphinx"]).why
        'It picks a wonder that gives an extra turn and offers 6 points once built.'
        """
        state, decider, text, words = self._state, require_decider(self, seat), _text_of(seed), read_language(language)
        candidates = self._weigh(bot, decider, text, iterations, among)
        reasons = [] if find_bot(bot) == RANDOM else explain(state, decider, text, candidates, 1)[0]
        return Hint(
            state.move_id(candidates[0].move),
            candidates[0].value,
            sentence(state.setup.game, reasons, words),
            tuple(MoveReason(each.id, each.subject, each.amount, each.conditional) for each in reasons),
        )

    def _weigh(self, bot: str, seat: SeatIndex, seed: str, iterations: int, among: Iterable[str]) -> list[Candidate]:
        move_ids = [among] if isinstance(among, str) else list(among)
        if not all(isinstance(move_id, str) for move_id in move_ids):
            raise IllegalMove("among takes the ids of moves, as legal_moves gives them")
        return suggest(self._state, seat, bot, seed, iterations, None, find_among(self._state, seat, move_ids))

    def table(self, viewer: str = SPECTATOR_ID) -> str:
        """The table as text, as a seat sees it. By default, and from `print(match)`, it shows nobody's secrets.

        The text is for people, and its form may change. Raises UnknownSeat.
        """
        setup = self._state.setup
        lines = setup.game.diagram(self._state, find_viewer(setup, viewer))
        if outcome := self.outcome():
            lines.append(f"over ({outcome.reason}), won by {', '.join(outcome.winners) or 'nobody'}")
        return "\n".join(lines)

    def update(self, viewer: str = SPECTATOR_ID, *, language: str = "en") -> pb.Update:
        """What a server would send the viewer after the latest action: its view, decision and events."""
        return self._caught_up().update(viewer, language)

    def view(self, viewer: str = SPECTATOR_ID, *, language: str = "en") -> pb.View:
        """The table as data, as the viewer sees it. `table` gives it as text.

        >>> [city.coins for city in Match("duel").view("first").duel.cities]
        [7, 7]
        """
        return self.update(viewer, language=language).view

    def events(self, viewer: str = SPECTATOR_ID, *, since: int = 0, language: str = "en") -> list[pb.Event]:
        """All that the viewer has seen happen. Each event has its facts as data, and a `text`.

        `since` is the first step wanted: 0 is the beginning, n the nth action, and -1 the latest.

        >>> match = Match("duel", seed="example")
        >>> match.apply("take:sphinx")
        >>> [event.duel.wonder for event in match.events("second", since=-1)]
        ['sphinx']
        """
        return self._caught_up().events(viewer, since, language)

    def record(self) -> pb.MatchRecord:
        """The record so far, with its digest once the match is over. It has the seed, and so every secret.

        A match that began at a position or as a sample has none, and raises BadRequest.
        """
        return self._caught_up().record()

    def position(self) -> pb.Position:
        """The position, with every secret."""
        return self._caught_up().position()

    def __str__(self) -> str:
        return self.table()

    def __repr__(self) -> str:
        setup = self._state.setup
        standing = f"waiting for {', '.join(self.waiting_for)}" if self.waiting_for else "over"
        return f"<Match of {' + '.join([setup.game.id, *setup.expansions])}, {standing}>"

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        """For `multiprocessing`, within one release."""
        packed = pack(_refereed(self._state, self._forfeit))
        return self._unpickled, (packed, self._origin, moves_between(None, self._trail))

    def _caught_up(self) -> History:
        from turnkeeper.library.history import history_from

        history: History = self._history or history_from(self._state.setup, self._origin)
        history.catch_up(self._trail)
        self._history = history
        return history

    @classmethod
    def _unpickled(cls, packed: bytes, origin: Origin, moves: list[tuple[SeatIndex, Move | str]]) -> Self:
        refereed = unpack(packed)
        match = cls._around(refereed.state, refereed.forfeit, origin)
        for seat, move in moves:
            match._trail = (match._trail, seat, move)
        return match

    @classmethod
    def _beginning_at(cls, refereed: RefereedMatch) -> Self:
        origin = Origin(packed=pack(refereed), events=tuple(refereed.events))
        refereed.state.events = None
        return cls._around(refereed.state, refereed.forfeit, origin)

    @classmethod
    def _around(cls, state: State, forfeit: Forfeit | None, origin: Origin) -> Self:
        match = cls.__new__(cls)
        Core.__init__(match, state, origin.seed, origin)
        match._forfeit = forfeit
        return match


def _refereed(state: State, forfeit: Forfeit | None) -> RefereedMatch:
    match = practice_match(state, [0] * len(state.setup.seats), 0)
    match.forfeit = forfeit
    return match


def _text_of(seed: Seed) -> str:
    return secrets.token_hex(32) if seed in (None, "") else str(seed)
