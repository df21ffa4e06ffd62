"""Move numbers and ids. A move is a verb with two arguments, `first` and `second`; an unused one is 0.

A move's number names a card of the structure by its slot alone. Its id adds the card, as in `build:altar@16`, or
FACE_DOWN_ID in place of a hidden one.
"""

import sys
from typing import Final, final

from turnkeeper.engine.bits import lowest, members
from turnkeeper.games.duel.components.agora import CHAMBERS, CONSPIRACY_IDS
from turnkeeper.games.duel.components.basics import (
    BLUE,
    CAPITAL,
    GREEN,
    MILITARY_TOKEN_POSITIONS,
    MYTHOLOGY_IDS,
    NONE,
    SEAT_IDS,
)
from turnkeeper.games.duel.components.cards import CARD_IDS, CARDS
from turnkeeper.games.duel.components.layouts import MOST_SLOTS
from turnkeeper.games.duel.components.pantheon import DIVINITY_IDS, OFFERING_IDS, SPACES
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.wonders import WONDER_IDS

FACE_DOWN_ID: Final = "face_down"


@final
class Verb:
    """A block of move numbers. `id` is unique; `word` starts the move's id. If `on_slot`, `second` is a slot."""

    def __init__(self, verb_id: str, word: str, firsts: list[str], seconds: list[str], start: int) -> None:
        self.id: Final = verb_id
        self.word: Final = word
        self.firsts: Final = firsts
        self.seconds: Final = seconds
        self.on_slot: Final[bool] = seconds is _SLOTS
        self.start: Final[int] = start
        self.width: Final[int] = len(seconds)
        self.end: Final[int] = start + len(firsts) * len(seconds)

    def move(self, first: int = 0, second: int = 0) -> int:
        return self.start + first * self.width + second

    def each(self, firsts: int) -> list[int]:
        """A move for each member of a mask."""
        return [self.move(first) for first in members(firsts)]

    def offer(self, found: list[int], first: int, seconds: int) -> list[int]:
        """Appends a move for each member of a mask, such as of slots, and returns the same list."""
        start = self.move(first)
        while seconds:
            found.append(start + lowest(seconds))
            seconds &= seconds - 1
        return found


def _numerals(start: int, end: int) -> list[str]:
    return [str(number) for number in range(start, end + 1)]


_UNUSED: Final = [""]
_SLOTS: Final = _numerals(0, MOST_SLOTS - 1)
_CHAMBERS: Final = _numerals(1, CHAMBERS)
_MILITARY_TOKENS: Final = [str(position) for position in MILITARY_TOKEN_POSITIONS]
_OFFERING_SETS: Final = ["+".join([OFFERING_IDS[index] for index in members(mask)]) for mask in range(8)]
# The arguments of SWAP are indexes into this, which keeps the numbers dense.
SWAPPABLE: Final[list[int]] = [number for number, card in enumerate(CARDS) if card.colour in (BLUE, GREEN)]
_SWAPPABLE_IDS: Final = [CARD_IDS[card] for card in SWAPPABLE]

VERBS: Final[list[Verb]] = []


def _verb(verb_id: str, word: str, firsts: list[str] = _UNUSED, seconds: list[str] = _UNUSED) -> Verb:
    VERBS.append(Verb(verb_id, word, firsts, seconds, VERBS[-1].end if VERBS else 0))
    return VERBS[-1]


# The order gives each move its permanent number: only append.
_verb("pass", "pass")
PASS: Final = 0
BUILD: Final[Verb] = _verb("build", "build", _UNUSED, _SLOTS)  # build:altar@16
DISCARD: Final[Verb] = _verb("discard", "discard", _UNUSED, _SLOTS)  # discard:altar@16
BUILD_WONDER: Final[Verb] = _verb("build_wonder", "wonder", WONDER_IDS, _SLOTS)  # wonder:pyramids:altar@16
DRAFT: Final[Verb] = _verb("draft", "take", WONDER_IDS)  # take:pyramids
START: Final[Verb] = _verb("start", "start", list(SEAT_IDS))  # start:second
TAKE_PROGRESS: Final[Verb] = _verb("take_progress", "take", PROGRESS_IDS)  # take:law
BUILD_CARD: Final[Verb] = _verb("build_card", "build", CARD_IDS)  # build:altar, from the discard pile or the box
DESTROY_CARD: Final[Verb] = _verb("destroy_card", "destroy", CARD_IDS)  # destroy:quarry
STEAL_CARD: Final[Verb] = _verb("steal_card", "steal", CARD_IDS)  # steal:quarry
STEAL_WONDER: Final[Verb] = _verb("steal_wonder", "steal", WONDER_IDS)  # steal:pyramids

PLACE_CUBE: Final[Verb] = _verb("place_cube", "place", _CHAMBERS)  # place:3
MOVE_CUBE: Final[Verb] = _verb("move_cube", "move", _CHAMBERS, _CHAMBERS)  # move:3:4
REMOVE_CUBE: Final[Verb] = _verb("remove_cube", "remove", _CHAMBERS)  # remove:3
CONSPIRE: Final[Verb] = _verb("conspire", "conspire")  # conspire
KEEP: Final[Verb] = _verb("keep", "keep", CONSPIRACY_IDS, ["other_on_top", "other_on_bottom"])  # keep:coup:other_on_top
PREPARE: Final[Verb] = _verb("prepare", "prepare", CONSPIRACY_IDS, _SLOTS)  # prepare:coup:altar@16
TRIGGER: Final[Verb] = _verb("trigger", "trigger", CONSPIRACY_IDS)  # trigger:coup
LOCK: Final[Verb] = _verb("lock", "lock", PROGRESS_IDS)  # lock:law
SWAP: Final[Verb] = _verb("swap", "swap", _SWAPPABLE_IDS, _SWAPPABLE_IDS)  # swap:palace:altar, theirs for yours
MOVE_DECREE: Final[Verb] = _verb("move_decree", "move_decree", _CHAMBERS, _CHAMBERS)  # move_decree:1:5
DESTROY_WONDER: Final[Verb] = _verb("destroy_wonder", "destroy", WONDER_IDS)  # destroy:pyramids

PLACE_DIVINITY: Final[Verb] = _verb("place_divinity", "place", DIVINITY_IDS, _numerals(1, SPACES))  # place:mars:6
ACTIVATE: Final[Verb] = _verb(
    "activate", "activate", DIVINITY_IDS, _OFFERING_SETS
)  # activate:mars:offering_2+offering_4
# activate:mars:neptune_on_top, from a deck of three
ACTIVATE_AND_ORDER: Final[Verb] = _verb(
    "activate_and_order", "activate", DIVINITY_IDS, [f"{divinity}_on_top" for divinity in DIVINITY_IDS]
)
CHOOSE_DECK: Final[Verb] = _verb("choose_deck", "deck", list(MYTHOLOGY_IDS))  # deck:greek
PLACE_SNAKE: Final[Verb] = _verb("place_snake", "snake", CARD_IDS)  # snake:library
UNBUILD: Final[Verb] = _verb("unbuild", "unbuild", WONDER_IDS)  # unbuild:pyramids
WONDER_FROM_DISCARD: Final[Verb] = _verb("wonder_from_discard", "wonder", WONDER_IDS, CARD_IDS)  # wonder:pyramids:altar
# minerva:-3; `first` is the position plus CAPITAL
PLACE_MINERVA: Final[Verb] = _verb("place_minerva", "minerva", _numerals(-CAPITAL, CAPITAL))
DISCARD_TOKEN: Final[Verb] = _verb("discard_token", "discard_token", _MILITARY_TOKENS)  # discard_token:-6
APPLY_TOKEN: Final[Verb] = _verb("apply_token", "apply_token", _MILITARY_TOKENS)  # apply_token:3

MOVE_COUNT: Final[int] = VERBS[-1].end
_VERB_OF: Final = bytes([index for index, verb in enumerate(VERBS) for _ in range(verb.start, verb.end)])
_FIRST_OF: Final = bytes([place // verb.width for verb in VERBS for place in range(verb.end - verb.start)])
_SECOND_OF: Final = bytes([place % verb.width for verb in VERBS for place in range(verb.end - verb.start)])
# An id is a stem and, for a move on a slot, a card and a slot. Whole ids are too many to stay in the processor's cache.
_STEMS: Final[list[str]] = [""] * MOVE_COUNT  # Spelled on first use, and kept at a verb's first slot.
_CARD_PARTS: Final[list[str]] = [f":{card}@" for card in (*CARD_IDS, FACE_DOWN_ID)]


def verb_of(move: int) -> Verb:
    return VERBS[_VERB_OF[move]]


def first_of(move: int) -> int:
    return _FIRST_OF[move]


def second_of(move: int) -> int:
    return _SECOND_OF[move]


def id_of(move: int, card: int) -> str:
    """A move's id, given the card that its slot shows: NONE if that is hidden or the move has no slot."""
    if not verb_of(move).on_slot:
        return _STEMS[move] or _spell_stem(move)
    slot = second_of(move)
    stem = _STEMS[move - slot] or _spell_stem(move - slot)
    return f"{stem}{_CARD_PARTS[len(CARD_IDS) if card == NONE else card]}{_SLOTS[slot]}"


def _spell_stem(move: int) -> str:
    verb = verb_of(move)
    parts = [verb.word, verb.firsts[first_of(move)], "" if verb.on_slot else verb.seconds[second_of(move)]]
    stem = _STEMS[move] = sys.intern(":".join([part for part in parts if part]))
    return stem
