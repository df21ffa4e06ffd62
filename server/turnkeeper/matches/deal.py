"""The fair deal: the host commits to a seed, the players answer with salts, and the cards follow from both."""

from hashlib import sha256
from typing import Final, final

from librt.strings import BytesWriter
from mypy_extensions import mypyc_attr

from turnkeeper.engine.errors import BadSetup, TooLarge
from turnkeeper.engine.game import Game
from turnkeeper.engine.packing import Reader, write_block

SHORTEST_SAFE_SEED: Final = 32
LONGEST_SEED: Final = 1024
MOST_SALTS: Final = 8
# Views show the salts, so states must hold them, within their size limit.
LONGEST_SALT: Final = 128
SALT_BYTES_PER_SEAT: Final = 64


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Deal:
    """The public facts of a deal. The seed itself is never kept."""

    def __init__(self, commitment: bytes, salts: tuple[bytes, ...], practice: bool) -> None:
        self.commitment: Final = commitment
        self.salts: Final = salts
        self.practice: Final = practice

    def pack(self, out: BytesWriter) -> None:
        write_block(out, self.commitment)
        out.append(2 * len(self.salts) + (1 if self.practice else 0))
        for salt in self.salts:
            write_block(out, salt)


IMPORTED: Final = Deal(b"", (), practice=True)


def unpack_deal(reader: Reader) -> Deal:
    commitment = reader.block()
    flags = reader.byte()
    salts = tuple([reader.block() for _ in range(flags >> 1)]) if flags > 1 else ()
    return Deal(commitment, salts, flags & 1 == 1)


def make_deal(game: Game, seed: str, salts: list[str]) -> Deal:
    """Raises BadSetup or TooLarge."""
    if not seed:
        raise BadSetup("the seed is missing")
    check_seed(seed)
    encoded = tuple([salt.encode() for salt in salts])
    room = SALT_BYTES_PER_SEAT * max(game.seatings)
    sizes = [len(salt) for salt in encoded]
    if len(sizes) > MOST_SALTS or sum(sizes) > room or max(sizes, default=0) > LONGEST_SALT:
        raise TooLarge(
            f"there are {len(sizes)} salts of {sum(sizes)} bytes in all; {game.id} takes up to {MOST_SALTS} "
            f"of {room} bytes in all, none over {LONGEST_SALT}"
        )
    return Deal(sha256(seed.encode()).digest(), encoded, practice=len(seed) < SHORTEST_SAFE_SEED)


def check_seed(seed: str) -> None:
    if len(seed) > LONGEST_SEED:
        raise TooLarge(f"the seed has {len(seed)} characters; the limit is {LONGEST_SEED}")
