"""Reads the ids of a position, which is hostile input. Each refusal starts with the path of its field."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Final, final

from turnkeeper.engine.bits import Mask, mask_of
from turnkeeper.engine.errors import BadPosition, quoted
from turnkeeper.engine.names import letters_of, tidy
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.numbers import SEAT_IDS, Age
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.wonders import WONDER_IDS
from turnkeeper.games.duel.model.expansion import Variant
from turnkeeper.games.duel.positions.checks import check_played, require
from turnkeeper.games.duel.secrets.memory import Memory
from turnkeeper.games.duel.secrets.undealt import UNDEALT
from turnkeeper.games.duel.texts.wording import WORDINGS
from turnkeeper.v1 import duel_pb2 as pb

_LONGEST_ID: Final = 100


def spelled(text: str) -> str:
    """The id that a person meant. An overlong text stays as it is, and is no id."""
    return tidy(text) if 0 < len(text) <= _LONGEST_ID else text


def find(path: str, text: str, ids: Sequence[str], noun: str) -> int:
    """The number of an id, or of a name as it is printed in any language."""
    if text in ids:
        return ids.index(text)
    for meant in [spelled(text).replace("-", "_"), *ids_named(text)]:
        if meant in ids:
            return ids.index(meant)
    raise BadPosition(f"{path}: there is no {noun} {quoted(text)}")


def ids_named(text: str) -> list[str]:
    """The ids of whatever has this printed name, in any language."""
    return _printed_names().get(letters_of(text), []) if len(text) <= _LONGEST_ID else []


@cache
def _printed_names() -> dict[str, list[str]]:
    ids: dict[str, list[str]] = {}
    for table in [table for wording in WORDINGS for table in wording.names.values()]:
        for item_id, name in table.items():
            ids.setdefault(letters_of(name), []).append(item_id)
    return ids


def find_seat(path: str, text: str, otherwise: int) -> int:
    return find(path, text, SEAT_IDS, "seat") if spelled(text) else otherwise


def find_set(path: str, texts: Sequence[str], ids: Sequence[str], noun: str) -> Mask:
    """The set of ids that only refer to components, which lie elsewhere."""
    if not texts:
        return 0
    require(len(texts) <= len(ids), f"{path}: has more than {len(ids)} ids")
    return mask_of([find(f"{path}[{index}]", text, ids, noun) for index, text in enumerate(texts)])


def check_one_for_each_seat(path: str, size: int) -> None:
    require(size <= len(SEAT_IDS), f"{path}: has {size} items for {len(SEAT_IDS)} seats")


@final
class Stock:
    """The components of one sort that a match has. Each copy can be put in one place."""

    def __init__(self, noun: str, ids: Sequence[str], copies: list[int], exact: bool) -> None:
        """`copies` has the number of each copy."""
        self._noun: Final = noun
        self._ids: Final = ids
        self._numbers: Final = dict(zip(ids, range(len(ids)), strict=True))
        self._left: Final = [0] * len(ids)
        for number in copies:
            self._left[number] += 1
        self._exact: Final = exact
        self._taken: Final[list[tuple[int, str]]] = []  # Each with its path.

    def take(self, path: str, text: str) -> int:
        number = self._numbers.get(text)
        if number is None:
            number = find(path, text, self._ids, self._noun)
        if not self._left[number]:
            paths = ", ".join(self._paths({number}))
            problem = f"is already at {paths}" if paths else "is not played with these expansions"
            raise BadPosition(f"{path}: {self._ids[number]} {problem}")
        self._left[number] -= 1
        self._taken.append((number, path))
        return number

    def take_or_deal(self, path: str, text: str) -> int:
        """UNDEALT for an empty id."""
        if text in self._numbers or spelled(text):
            return self.take(path, text)
        require(not self._exact, f"{path}: is empty, and an exact position deals nothing")
        return UNDEALT

    def take_all(self, path: str, texts: Sequence[str]) -> bytes:
        return bytes([self.take(f"{path}[{index}]", text) for index, text in enumerate(texts)])

    def take_set(self, path: str, texts: Sequence[str]) -> Mask:
        return mask_of(self.take_all(path, texts)) if texts else 0

    def limit(self, numbers: Iterable[int], most: int, noun: str) -> None:
        """Refuses the first that is one too many of some components, of which a match draws only a few."""
        for path in self._paths(set(numbers))[most:]:
            raise BadPosition(f"{path}: a match has only {most} {noun}")

    def _paths(self, numbers: set[int]) -> list[str]:
        return [path for number, path in self._taken if number in numbers]


@final
class Stocks:
    """The components that the base game and the expansions share."""

    def __init__(self, variant: Variant, exact: bool) -> None:
        self.exact: Final = exact
        self.cards: Final = Stock("card", CARD_IDS, variant.cards, exact)
        self.wonders: Final = Stock("wonder", WONDER_IDS, variant.wonders, exact)
        self.progress: Final = Stock("progress token", PROGRESS_IDS, variant.progress_tokens, exact)

    def take_played(self, path: str, texts: Sequence[str], age: Age) -> bytes:
        """The cards of a city or of the discard pile."""
        cards = self.cards.take_all(path, texts)
        for index, card in enumerate(cards):
            check_played(f"{path}[{index}]", card, age)
        return cards

    def take_tucked(self, path: str, text: str, age: Age) -> int:
        """The card under a wonder or a conspiracy, or UNDEALT."""
        card = self.cards.take_or_deal(path, text)
        if card != UNDEALT:
            check_played(path, card, age)
        return card


def read_memory(path: str, messages: list[pb.DuelRecall], ids: Sequence[str], noun: str, hidden: Mask) -> Memory:
    """From each seat's message, at `path[seat].recall`. `hidden` has the cards in play that lie face down."""
    most_groups = len(ids) - 1  # All that play can make, and that a state has room for.
    seen = [0, 0]
    groups: list[list[int]] = [[], []]
    for seat, message in enumerate(messages):
        field = f"{path}[{seat}].recall"
        seen[seat] = find_set(f"{field}.seen", message.seen, ids, noun)
        require(len(message.mixed) <= most_groups, f"{field}.mixed: has more than {most_groups} groups")
        mixed = 0
        for index, entry in enumerate(message.mixed):
            group = find_set(f"{field}.mixed[{index}].cards", entry.cards, ids, noun)
            require(group and not group & mixed, f"{field}.mixed[{index}]: must have cards, and none of another group")
            groups[seat].append(group)
            mixed |= group
        require(not (seen[seat] | mixed) & ~hidden, f"{field}: can hold only cards that are face down")
    return Memory(seen[0], seen[1], tuple(groups[0]), tuple(groups[1]))
