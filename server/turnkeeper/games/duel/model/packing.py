"""Packs a row of places, such as slots, by writing only those that are occupied."""

from librt.strings import BytesWriter
from mypy_extensions import i64, u8

from turnkeeper.engine.packing import Reader
from turnkeeper.games.duel.components.basics import NONE


def write_occupied(out: BytesWriter, places: bytes, occupied: i64) -> None:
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
