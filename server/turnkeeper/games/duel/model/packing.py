"""The pieces that a packed state is made of.

A state is packed narrow if its variant has only components of the first generation: a set then takes 16 bits, and small
numbers share a byte. Otherwise it is packed wide, and says so. Its length depends on public facts either way.
"""

from typing import Final

from librt.strings import BytesWriter, write_i64_le, write_u16_le
from mypy_extensions import i64, u8, u16

from turnkeeper.engine.bits import Mask
from turnkeeper.engine.packing import Reader
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.model.frames import Frame

WIDE_MARK: Final = 255
_LONG_CAUSE: Final = 255


def write_set(out: BytesWriter, members: i64, wide: bool) -> None:
    if wide:
        write_i64_le(out, members)
    else:
        write_u16_le(out, u16(members))


def read_set(reader: Reader, wide: bool) -> Mask:
    return reader.mask() if wide else reader.u16()


def write_pair(out: BytesWriter, low: i64, high: i64, low_bits: i64, wide: bool) -> None:
    """Two numbers, which share a byte unless the packing is wide."""
    if wide:
        out.append(u8(low))
        out.append(u8(high))
    else:
        out.append(u8(low | high << low_bits))


def read_pair(reader: Reader, low_bits: i64, wide: bool) -> tuple[int, int]:
    first: i64 = reader.byte()
    if wide:
        return int(first), reader.byte()
    return int(first & (1 << low_bits) - 1), int(first >> low_bits)


def write_frame(out: BytesWriter, frame: Frame, wide: bool) -> None:
    write_pair(out, frame.seat << 1 | (1 if frame.arg else 0), frame.kind, 2, wide)
    out.append(u8(min(frame.cause, _LONG_CAUSE)))
    if frame.cause >= _LONG_CAUSE:
        write_u16_le(out, frame.cause)
    if frame.arg:
        out.append(u8(frame.arg))


def read_frame(reader: Reader, wide: bool) -> Frame:
    flags, kind = read_pair(reader, 2, wide)
    cause = reader.byte()
    if cause == _LONG_CAUSE:
        cause = reader.u16()
    return Frame(kind, flags >> 1, cause, reader.byte() if flags & 1 else 0)


def write_occupied(out: BytesWriter, places: bytes, occupied: i64) -> None:
    """Writes only the occupied places of a row, such as the slots of the structure."""
    index: i64 = 0
    while occupied:
        if occupied & 1:
            out.append(places[index])
        occupied >>= 1
        index += 1


def read_occupied(reader: Reader, size: i64, occupied: i64) -> bytes:
    places = BytesWriter()
    for index in range(size):
        places.append(u8(reader.byte() if occupied >> index & 1 else NONE))
    return places.getvalue()
