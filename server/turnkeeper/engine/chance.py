"""Chance: shuffles that follow from a secret key, the same in every release."""

from __future__ import annotations

from hashlib import blake2s, shake_256
from typing import Final, final

from librt.strings import BytesWriter, read_u32_le, write_i32_le
from mypy_extensions import i32, i64, mypyc_attr

KEY_BYTES: Final = 16
_WORD_RANGE: Final = 1 << 32


@mypyc_attr(acyclic=True)
class Chance:
    """An immutable source of shuffles. Every random event of a game is one shuffle."""

    def __init__(self, key: bytes) -> None:
        self.key: Final = key

    def shuffle(self, draw: int, what: str, items: list[int]) -> None:
        """Fisher-Yates in place, on SHAKE-256 of the key and the number of the draw."""
        stream = shake_256(self.key + draw.to_bytes(4, "little"))
        words = stream.digest(4 * len(items))
        position: i64 = 0
        size = len(items)
        while size > 1:
            if position == len(words):
                words = stream.digest(2 * len(words))
            word = int(read_u32_le(words, position))
            position += 4
            if word < _WORD_RANGE - _WORD_RANGE % size:  # The rest would favour low picks.
                pick = word % size
                size -= 1
                items[pick], items[size] = items[size], items[pick]

    def pick(self, items: list[int]) -> int:
        """One of the items, each as likely as another to whoever lacks the key. The same list gives the same pick."""
        out = BytesWriter()
        for item in items:
            write_i32_le(out, i32(item))
        word = read_u32_le(blake2s(out.getvalue(), key=self.key).digest(), 0)
        return items[int(word) % len(items)]

    def successor(self) -> Chance:
        """An unrelated chance that follows from this one."""
        return Chance(derive("successor", [self.key.hex()]))


@final
@mypyc_attr(acyclic=True)
class ScriptedChance(Chance):
    """Chance for tests and replays: `script(what, items)` decides how the next shuffle of `what` begins."""

    def __init__(self, key: bytes = bytes(KEY_BYTES)) -> None:
        super().__init__(key)
        self.scripts: Final[dict[str, list[list[int]]]] = {}

    def script(self, what: str, first: list[int]) -> None:
        self.scripts.setdefault(what, []).append(first)

    def shuffle(self, draw: int, what: str, items: list[int]) -> None:
        super().shuffle(draw, what, items)
        waiting = self.scripts.get(what)
        if waiting:
            first = waiting.pop(0)
            for item in first:
                items.remove(item)
            items[:0] = first


def derive(purpose: str, parts: list[str], size: int = KEY_BYTES) -> bytes:
    """Secret bytes for one purpose. Lengths are hashed too, so no two lists of parts give the same input."""
    encoded = [part.encode() for part in ["turnkeeper", purpose, *parts]]
    return shake_256(b"".join([len(part).to_bytes(4, "little") + part for part in encoded])).digest(size)


def chance_from(seed: str, salts: list[str] | None = None) -> Chance:
    """The chance of a match with this seed and these salts."""
    return Chance(derive("chance", [seed, *(salts or [])]))
