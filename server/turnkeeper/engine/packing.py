"""Reading back what a `BytesWriter` wrote. Packed bytes are always our own: they are sealed before they leave."""

from typing import Final, final

from librt.strings import BytesWriter, read_i16_le, read_i32_le, read_i64_le, read_u16_le
from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

_BYTES: Final = vec[bytes]([bytes([value]) for value in range(256)])


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Reader:
    """Each method reads what the librt function named in its docstring wrote."""

    def __init__(self, data: bytes) -> None:
        self.data: Final = data
        self.position: i64 = 0

    def byte(self) -> int:
        """`out.append`"""
        self.position += 1
        return self.data[self.position - 1]

    def u16(self) -> int:
        """`write_u16_le`"""
        self.position += 2
        return int(read_u16_le(self.data, self.position - 2))

    def i16(self) -> int:
        """`write_i16_le`"""
        self.position += 2
        return int(read_i16_le(self.data, self.position - 2))

    def i32(self) -> int:
        """`write_i32_le`"""
        self.position += 4
        return int(read_i32_le(self.data, self.position - 4))

    def mask(self) -> int:
        """`write_i64_le`"""
        self.position += 8
        return int(read_i64_le(self.data, self.position - 8))

    def take(self, size: int) -> bytes:
        """`out.write`"""
        start = int(self.position)
        self.position += size
        return self.data[start : start + size]

    def block(self) -> bytes:
        """`write_block`"""
        return self.take(self.byte())


def byte_of(value: i64) -> bytes:
    """`bytes([value])`, without making a list or a new object."""
    return _BYTES[value]


def write_block(out: BytesWriter, data: bytes) -> None:
    """Writes up to 255 bytes behind their length."""
    out.append(len(data))
    out.write(data)
