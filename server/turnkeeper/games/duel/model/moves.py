"""Move numbers and ids. A move is a verb with two arguments, `first` and `second`; an unused one is 0.

A move's number names a card of the structure by its slot alone. Its id adds the card, as in `build:altar@16`, or
FACE_DOWN_ID in place of a hidden one.
"""

import sys
from collections.abc import Iterable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from turnkeeper.engine.bits import Mask, has, lowest, members, without_lowest
from turnkeeper.engine.game import Move
from turnkeeper.games.duel.components.agora import CHAMBERS, CONSPIRACY_IDS
from turnkeeper.games.duel.components.board import CAPITAL, MILITARY_TOKEN_POSITIONS
from turnkeeper.games.duel.components.cards import CARD_IDS, CARDS
from turnkeeper.games.duel.components.generations import GENERATIONS, size_in
from turnkeeper.games.duel.components.layouts import MOST_SLOTS
from turnkeeper.games.duel.components.numbers import NONE, SEAT_IDS, Card
from turnkeeper.games.duel.components.pantheon import DIVINITY_IDS, OFFERING_IDS, SPACES
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.symbols import MYTHOLOGY_IDS, SWAPPABLE_COLOURS
from turnkeeper.games.duel.components.wonders import WONDER_IDS

FACE_DOWN_ID: Final = "face_down"
_UNNUMBERED: Final = -1


@final
class _Argument:
    """How ids spell each value of an argument. If more can come, `name` is that of its size in `RELEASED`."""

    def __init__(self, spellings: Iterable[str], name: str = "") -> None:
        self.spellings: Final = list(spellings)
        self.name: Final = name


@final
class Verb:
    """A family of moves. `id` is unique; `word` starts the move's id. If `on_slot`, `second` is a slot."""

    def __init__(self, verb_id: str, word: str, first: _Argument, second: _Argument) -> None:
        self.id: Final = verb_id
        self.word: Final = word
        self.firsts: Final = first.spellings
        self.seconds: Final = second.spellings
        self.on_slot: Final[bool] = second.name == "slots"
        self.number: Final[int] = len(VERBS)
        self._arguments: Final = (first, second)
        self._width: Final[i64] = len(second.spellings)
        self._moves: Final = vec[i64]([_UNNUMBERED] * (len(first.spellings) * len(second.spellings)))

    def move(self, first: i64 = 0, second: i64 = 0) -> Move:
        return self._moves[first * self._width + second]

    def each(self, firsts: Mask) -> list[Move]:
        """A move for each member of a set."""
        return [self.move(first) for first in members(firsts)]

    def offer(self, found: list[Move], first: int, seconds: Mask) -> list[Move]:
        """Appends a move for each member of a set, such as of slots, and returns the same list."""
        while seconds:
            found.append(self.move(first, lowest(seconds)))
            seconds = without_lowest(seconds)
        return found

    def number_new_moves(self, generation: int, numbered: list[tuple[int, int, int]]) -> None:
        """Appends the verb and arguments of each of its moves that is new in a generation."""
        firsts, seconds = [size_in(generation, each.name, each.spellings) for each in self._arguments]
        for first in range(firsts):
            for second in range(seconds):
                if self.move(first, second) == _UNNUMBERED:
                    self._moves[first * self._width + second] = len(numbered)
                    numbered.append((self.number, first, second))


VERBS: Final[list[Verb]] = []
# The arguments of SWAP are indexes into this, which keeps the numbers dense.
SWAPPABLE: Final[list[Card]] = [n for n, card in enumerate(CARDS) if has(SWAPPABLE_COLOURS, card.colour)]


def _numerals(start: int, end: int, name: str = "") -> _Argument:
    return _Argument([str(number) for number in range(start, end + 1)], name)


_UNUSED: Final = _Argument([""])
_SLOTS: Final = _numerals(0, MOST_SLOTS - 1, "slots")
_CARDS: Final = _Argument(CARD_IDS, "cards")
_SWAPPABLE: Final = _Argument([CARD_IDS[card] for card in SWAPPABLE], "swappable_cards")
_WONDERS: Final = _Argument(WONDER_IDS, "wonders")
_PROGRESS: Final = _Argument(PROGRESS_IDS, "progress_tokens")
_MILITARY_TOKENS: Final = _Argument([str(position) for position in MILITARY_TOKEN_POSITIONS], "military_tokens")
_CHAMBERS: Final = _numerals(1, CHAMBERS)
_CONSPIRACIES: Final = _Argument(CONSPIRACY_IDS, "conspiracies")
_DECK_ENDS: Final = _Argument(["other_on_top", "other_on_bottom"])
_DIVINITIES: Final = _Argument(DIVINITY_IDS, "divinities")
_ON_TOP: Final = _Argument([f"{divinity}_on_top" for divinity in DIVINITY_IDS], "divinities")
_OFFERINGS: Final = _Argument(
    ["+".join([OFFERING_IDS[n] for n in members(spent)]) for spent in range(2 ** len(OFFERING_IDS))], "offering_sets"
)


def _verb(verb_id: str, word: str, first: _Argument = _UNUSED, second: _Argument = _UNUSED) -> Verb:
    VERBS.append(Verb(verb_id, word, first, second))
    return VERBS[-1]


# The order gives the moves their permanent numbers: only append.
_verb("pass", "pass")
PASS: Final = 0
BUILD: Final[Verb] = _verb("build", "build", _UNUSED, _SLOTS)  # build:altar@16
DISCARD: Final[Verb] = _verb("discard", "discard", _UNUSED, _SLOTS)  # discard:altar@16
BUILD_WONDER: Final[Verb] = _verb("build_wonder", "wonder", _WONDERS, _SLOTS)  # wonder:pyramids:altar@16
DRAFT: Final[Verb] = _verb("draft", "take", _WONDERS)  # take:pyramids
START: Final[Verb] = _verb("start", "start", _Argument(SEAT_IDS))  # start:second
TAKE_PROGRESS: Final[Verb] = _verb("take_progress", "take", _PROGRESS)  # take:law
BUILD_CARD: Final[Verb] = _verb("build_card", "build", _CARDS)  # build:altar, from the discard pile or the box
DESTROY_CARD: Final[Verb] = _verb("destroy_card", "destroy", _CARDS)  # destroy:quarry
STEAL_CARD: Final[Verb] = _verb("steal_card", "steal", _CARDS)  # steal:quarry
STEAL_WONDER: Final[Verb] = _verb("steal_wonder", "steal", _WONDERS)  # steal:pyramids

PLACE_CUBE: Final[Verb] = _verb("place_cube", "place", _CHAMBERS)  # place:3
MOVE_CUBE: Final[Verb] = _verb("move_cube", "move", _CHAMBERS, _CHAMBERS)  # move:3:4
REMOVE_CUBE: Final[Verb] = _verb("remove_cube", "remove", _CHAMBERS)  # remove:3
CONSPIRE: Final[Verb] = _verb("conspire", "conspire")  # conspire
KEEP: Final[Verb] = _verb("keep", "keep", _CONSPIRACIES, _DECK_ENDS)  # keep:coup:other_on_top
PREPARE: Final[Verb] = _verb("prepare", "prepare", _CONSPIRACIES, _SLOTS)  # prepare:coup:altar@16
TRIGGER: Final[Verb] = _verb("trigger", "trigger", _CONSPIRACIES)  # trigger:coup
LOCK: Final[Verb] = _verb("lock", "lock", _PROGRESS)  # lock:law
SWAP: Final[Verb] = _verb("swap", "swap", _SWAPPABLE, _SWAPPABLE)  # swap:palace:altar, theirs for yours
MOVE_DECREE: Final[Verb] = _verb("move_decree", "move_decree", _CHAMBERS, _CHAMBERS)  # move_decree:1:5
DESTROY_WONDER: Final[Verb] = _verb("destroy_wonder", "destroy", _WONDERS)  # destroy:pyramids

PLACE_DIVINITY: Final[Verb] = _verb("place_divinity", "place", _DIVINITIES, _numerals(1, SPACES))  # place:mars:6
ACTIVATE: Final[Verb] = _verb("activate", "activate", _DIVINITIES, _OFFERINGS)  # activate:mars:offering_2+offering_4
# activate:mars:neptune_on_top, from a deck of three
ACTIVATE_AND_ORDER: Final[Verb] = _verb("activate_and_order", "activate", _DIVINITIES, _ON_TOP)
CHOOSE_DECK: Final[Verb] = _verb("choose_deck", "deck", _Argument(MYTHOLOGY_IDS, "mythologies"))  # deck:greek
PLACE_SNAKE: Final[Verb] = _verb("place_snake", "snake", _CARDS)  # snake:library
UNBUILD: Final[Verb] = _verb("unbuild", "unbuild", _WONDERS)  # unbuild:pyramids
WONDER_FROM_DISCARD: Final[Verb] = _verb("wonder_from_discard", "wonder", _WONDERS, _CARDS)  # wonder:pyramids:altar
# minerva:-3; `first` is the position plus CAPITAL
PLACE_MINERVA: Final[Verb] = _verb("place_minerva", "minerva", _numerals(-CAPITAL, CAPITAL))
DISCARD_TOKEN: Final[Verb] = _verb("discard_token", "discard_token", _MILITARY_TOKENS)  # discard_token:-6
APPLY_TOKEN: Final[Verb] = _verb("apply_token", "apply_token", _MILITARY_TOKENS)  # apply_token:3


def _number_moves() -> tuple[bytes, bytes, bytes]:
    """For each move, its verb, its first argument and its second."""
    numbered: list[tuple[int, int, int]] = []
    for generation in range(GENERATIONS):
        for verb in VERBS[: size_in(generation, "verbs", VERBS)]:
            verb.number_new_moves(generation, numbered)
    verbs, firsts, seconds = zip(*numbered, strict=True)
    return bytes(verbs), bytes(firsts), bytes(seconds)


_TABLES: Final = _number_moves()
_VERB_OF: Final = _TABLES[0]
_FIRST_OF: Final = _TABLES[1]
_SECOND_OF: Final = _TABLES[2]
MOVE_COUNT: Final[int] = len(_VERB_OF)


def verb_of(move: Move) -> Verb:
    return VERBS[_VERB_OF[move]]


def first_of(move: Move) -> int:
    return _FIRST_OF[move]


def second_of(move: Move) -> int:
    return _SECOND_OF[move]


def verb_starts() -> list[str]:
    """Each move at which a run of one verb's numbers starts, with that verb."""
    starts = [move for move in range(MOVE_COUNT) if not move or verb_of(move) is not verb_of(move - 1)]
    return [f"{move} {verb_of(move).id}" for move in starts]


def _stem(move: Move) -> str:
    verb = verb_of(move)
    parts = [verb.word, verb.firsts[first_of(move)], "" if verb.on_slot else verb.seconds[second_of(move)]]
    return sys.intern(":".join([part for part in parts if part]))


# An id is a stem and, for a move on a slot, a card and a slot. Whole ids are too many to stay in the processor's cache.
_STEMS: Final[list[str]] = [_stem(move) for move in range(MOVE_COUNT)]
_CARD_PARTS: Final[list[str]] = [f":{card}@" for card in (*CARD_IDS, FACE_DOWN_ID)]


def id_of(move: Move, card: Card) -> str:
    """A move's id, given the card that its slot shows: NONE if that is hidden or the move has no slot."""
    verb = verb_of(move)
    if not verb.on_slot:
        return _STEMS[move]
    return f"{_STEMS[move]}{_CARD_PARTS[-1 if card == NONE else card]}{verb.seconds[second_of(move)]}"
