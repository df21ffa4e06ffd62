"""From what a person types to the moves that it may mean."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import combinations


def plain(text: str) -> str:
    """In lower case, with no full-width forms, byte order mark or outer spaces."""
    return unicodedata.normalize("NFKC", text).replace("\ufeff", "").casefold().strip()


def squashed(text: str) -> str:
    """Only the letters, the digits and the signs of numbers."""
    return "".join(re.findall(r"-(?=\d)|[^\W_]", plain(text)))


def numbers_in(text: str) -> list[int]:
    """The numbers of a line that has nothing else."""
    words = re.sub("[,.、)]", " ", plain(text)).split()
    return [int(word) for word in words] if all(word.isdecimal() and len(word) < 10 for word in words) else []


def meanings(text: str, move_ids: Sequence[str]) -> list[str]:
    """The ids that fit. After the verb, whole parts of an id may be left out, but no part may be cut short.

    >>> meanings("Play Blitzkrieg", ["play:germany.blitzkrieg", "discard:germany.blitzkrieg"])
    ['play:germany.blitzkrieg']
    """
    wanted = squashed(text)
    whole = [move_id for move_id in move_ids if squashed(move_id) == wanted]
    return whole or [move_id for move_id in move_ids if wanted in _short_forms(move_id)]


def as_id(text: str) -> str:
    """The id that a line would be, for the server to say why it is not legal."""
    return plain(text) if ":" in plain(text) else ":".join(plain(text).split(maxsplit=1))


def _short_forms(move_id: str) -> set[str]:
    verb, *parts = map(squashed, re.split("[:@.]", move_id))
    return {verb + "".join(kept) for size in range(len(parts)) for kept in combinations(parts, size)}
