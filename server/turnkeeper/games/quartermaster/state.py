"""One position of a match, and the loop that plays it on to the next decision."""

from __future__ import annotations

from typing import Final, final

from librt.strings import BytesWriter, write_i16_le, write_i64_le
from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from turnkeeper.engine import game
from turnkeeper.engine.chance import Chance
from turnkeeper.engine.events import EVERYONE, Event
from turnkeeper.engine.outcome import Outcome, Score
from turnkeeper.engine.packing import Reader
from turnkeeper.games.quartermaster.board import Board, unpack_board
from turnkeeper.games.quartermaster.card_ids import card_of
from turnkeeper.games.quartermaster.countries import ALLIES, AXIS, GERMANY, MAJORS, NO_COUNTRY, TEAM_OF
from turnkeeper.games.quartermaster.edition import Edition, edition_of
from turnkeeper.games.quartermaster.events import CATEGORY_COUNT, CATEGORY_IDS, SCORED
from turnkeeper.games.quartermaster.explain import explain
from turnkeeper.games.quartermaster.frame import Frame, unpack_frame
from turnkeeper.games.quartermaster.invariants import check
from turnkeeper.games.quartermaster.moves import DISCARD, DONE, MOVE_IDS, PASS, VERB_OF
from turnkeeper.games.quartermaster.questions import AIR_ACTION, OPENING_DISCARD, QUESTION_IDS, REACT
from turnkeeper.games.quartermaster.rules import opening, turn
from turnkeeper.games.quartermaster.rules.handlers import HANDLERS
from turnkeeper.games.quartermaster.zones import Zones, unpack_zones

_NO_POINTS: Final = vec[i64]([0] * (2 * CATEGORY_COUNT))


@final
@mypyc_attr(acyclic=True)
class State(game.State):
    """A new one stands before the opening discard. After setting fields by hand, call `restand` and `resume`."""

    def __init__(self, setup: game.Setup, chance: Chance, board: Board, zones: list[Zones]) -> None:
        super().__init__(setup, chance)
        self.edition: Final[Edition] = edition_of(setup)
        self.quick: Final = setup.option_values[0] == 1
        self.board: Final = board
        self.zones: Final = zones  # By major country.
        self.points = _NO_POINTS[:]  # At team * CATEGORY_COUNT + category.
        self.round = 1
        self.active = GERMANY
        self.step = turn.OPENING  # Or OVER, or the trigger at the start of the step in progress.
        self.no_air_defense = False  # For this turn.
        self.front = 0  # Where Soviet Armies faced German ones as Germany's turn began (Broad Front).
        self.stack: list[Frame] = []  # The last frame is the one that asks.
        self.asked = NO_COUNTRY  # Nobody in the opening, when all decide at once.
        self.question = OPENING_DISCARD
        self.offered: list[int] | None = None  # The moves, if they are public and already worked out.

    # What the rules use.

    def push(self, frame: Frame) -> None:
        self.stack.append(frame)

    def nearest(self, kind: int) -> Frame:
        """The innermost frame of a kind that is known to be on the stack."""
        return self.stack[self._depth_of(kind)]

    def amend(self, frame: Frame) -> None:
        """Replaces the innermost frame of the same kind."""
        self.stack[self._depth_of(frame.kind)] = frame

    def _depth_of(self, kind: int) -> int:
        depth = len(self.stack) - 1
        while self.stack[depth].kind != kind:
            depth -= 1
        return depth

    def ask(self, frame: Frame, country: int, question: int) -> None:
        """Waits for an answer, even if hidden cards leave only one (Q10.15)."""
        self.stack.append(frame)
        self.asked = country
        self.question = question

    def ask_unless_forced(self, frame: Frame, country: int, question: int) -> None:
        """For moves that follow from public facts alone: a single one is made without asking."""
        handler = HANDLERS[frame.kind]
        moves = handler.moves(self, frame)
        if len(moves) == 1:
            handler.apply(self, frame, moves[0])
        else:
            self.ask(frame, country, question)
            self.offered = moves

    def resume(self) -> None:
        """Plays on to the next decision. At a decision, it asks the same question again."""
        self.asked = NO_COUNTRY
        self.offered = None
        while self.asked == NO_COUNTRY:
            if self.stack:
                frame = self.stack.pop()
                HANDLERS[frame.kind].run(self, frame)
            elif self.step == turn.OVER or (self.step == turn.OPENING and opening.deciders(self)):
                return
            else:
                turn.next_step(self)

    def restand(self) -> None:
        """Works out the standing effects again, after the Status cards or the active country have changed."""
        self.board.standing = self.edition.standing(self.zones, self.active)

    def statuses(self, country: int) -> int:
        """The slots of the country's Status cards whose text is in force."""
        return 0 if self.board.standing.silenced >> country & 1 else self.zones[country].statuses

    def score(self, country: int, cause: int, points: int, category: int) -> None:
        if points:
            self.points[TEAM_OF[country] * CATEGORY_COUNT + category] += points
            self.log(SCORED, country, cause, points, category)

    def total(self, team: int) -> int:
        points = 0
        for category in range(CATEGORY_COUNT):
            points += self.points[team * CATEGORY_COUNT + category]
        return points

    def player_of(self, country: int) -> int:
        """The seat of a major country, as a set of viewers."""
        return 1 << self.setup.seat_of_role[country]

    def reveal(self, country: int) -> None:
        """Notes that the country has shown something that only it knew."""
        self.learners |= EVERYONE & ~self.player_of(country)

    def log(self, kind: int, actor: int, cause: int, a: int = 0, b: int = 0, c: int = 0) -> None:
        if self.events is not None:
            self.events.append(Event(kind, actor, cause, a, b, c))

    def log_secret(self, kind: int, actor: int, cause: int, slots: bytes, a: int, b: int = 0, c: int = 0) -> None:
        """Logs an event whose cards only the actor's player sees."""
        if self.events is not None:
            secret = tuple([card_of(actor, slot) for slot in slots])
            self.events.append(Event(kind, actor, cause, a, b, c, secret, self.player_of(actor)))

    # The contract.

    def deciders(self) -> int:
        if self.asked != NO_COUNTRY:
            return self.player_of(self.asked)
        return opening.deciders(self) if self.step == turn.OPENING else 0

    def deciding_country(self, seat: int) -> int:
        """The country for which a deciding seat answers."""
        return opening.next_country(self, seat) if self.asked == NO_COUNTRY else self.asked

    def is_discreet(self) -> bool:
        return self.quick and self.asked != NO_COUNTRY and self.question in (REACT, AIR_ACTION)

    def decision_kind(self, seat: int) -> str:
        return QUESTION_IDS[self.question]

    def moves(self, seat: int) -> list[int]:
        if self.offered is not None:
            return self.offered.copy()
        if self.asked == NO_COUNTRY:
            return opening.moves(self, seat)
        frame = self.stack[-1]
        return HANDLERS[frame.kind].moves(self, frame)

    def default_move(self, seat: int) -> int:
        moves = self.moves(seat)
        for verb in (PASS, DONE, DISCARD):
            for move in moves:
                if VERB_OF[move] == verb:
                    return move
        return moves[0]

    def move_id(self, move: int) -> str:
        return MOVE_IDS[move]

    def explain(self, seat: int, move_id: str) -> str:
        return explain(self, seat, move_id)

    def apply(self, seat: int, move: int) -> None:
        if self.asked == NO_COUNTRY:
            opening.apply(self, move)
        else:
            frame = self.stack.pop()
            HANDLERS[frame.kind].apply(self, frame, move)
        self.resume()

    def outcome(self) -> Outcome | None:
        return turn.outcome(self) if self.step == turn.OVER else None

    def scores(self) -> tuple[Score, Score]:
        return self._score_of(AXIS), self._score_of(ALLIES)

    def _score_of(self, team: int) -> Score:
        first = team * CATEGORY_COUNT
        return Score({name: int(self.points[first + category]) for category, name in enumerate(CATEGORY_IDS)})

    def copy(self) -> State:
        twin = self.with_chance(self.chance)
        twin.draws = self.draws
        return twin

    def with_chance(self, chance: Chance) -> State:
        """A twin that starts afresh with other chance."""
        twin = State(self.setup, chance, self.board.copy(), [zones.copy() for zones in self.zones])
        twin.points = self.points[:]
        twin.round = self.round
        twin.active = self.active
        twin.step = self.step
        twin.no_air_defense = self.no_air_defense
        twin.front = self.front
        twin.stack = self.stack.copy()
        twin.asked = self.asked
        twin.question = self.question
        twin.offered = self.offered
        return twin

    def sample(self, viewer: int, chance: Chance) -> State:
        from turnkeeper.games.quartermaster.sample import sample  # It builds on this module.

        return sample(self, viewer, chance)

    def check(self) -> None:
        check(self)

    def pack(self, out: BytesWriter) -> None:
        self.board.pack(out)
        for zones in self.zones:
            zones.pack(out)
        for points in self.points:
            write_i16_le(out, int(points))
        out.append(self.round)
        out.append(self.active)
        out.append(self.step)
        out.append(int(self.no_air_defense))
        write_i64_le(out, self.front)
        out.append(self.asked)
        out.append(self.question)
        out.append(len(self.stack))
        for frame in self.stack:
            frame.pack(out)


def unpack_state(setup: game.Setup, chance: Chance, reader: Reader) -> State:
    state = State(setup, chance, unpack_board(reader), [unpack_zones(reader) for _ in range(MAJORS)])
    for index in range(2 * CATEGORY_COUNT):
        state.points[index] = reader.i16()
    state.round = reader.byte()
    state.active = reader.byte()
    state.step = reader.byte()
    state.no_air_defense = reader.byte() == 1
    state.front = reader.mask()
    state.asked = reader.byte()
    state.question = reader.byte()
    state.stack = [unpack_frame(reader) for _ in range(reader.byte())]
    state.restand()
    return state
