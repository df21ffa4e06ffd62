"""Writes protobuf by joining pieces that protobuf itself serialized once.

Building a reply with message constructors costs several times as much as the rules. But the bytes of a message are just
its fields one after another, so a field that recurs (a card in a slot, a move, an event) is serialized once, kept in a
`Cache`, and copied into each reply.

Never write a singular field twice in one message. The format allows it, but some parsers (protobuf.js) keep only the
last copy rather than merging.
"""

from collections.abc import Sequence
from typing import Any, Final, final

from google.protobuf.message import Message
from librt.strings import BytesWriter, write_u16_le
from librt.vecs import vec
from mypy_extensions import i64, u8, u16

_VARINT: Final = 0
_LENGTH_DELIMITED: Final = 2
_LENGTH_BYTES: Final = 3
_LONGEST_NESTED: Final = (1 << 7 * _LENGTH_BYTES) - 1


@final
class Field:
    """One field of a message type, for values that are not worth keeping. Each writer adds one value."""

    def __init__(self, message_type: type[Message], name: str) -> None:
        descriptor = message_type.DESCRIPTOR.fields_by_name[name]
        delimited = descriptor.type in (descriptor.TYPE_MESSAGE, descriptor.TYPE_STRING, descriptor.TYPE_BYTES)
        self._tag: Final[i64] = descriptor.number << 3 | (_LENGTH_DELIMITED if delimited else _VARINT)

    def number(self, out: BytesWriter, value: i64) -> None:
        """A uint32, an int32 or an enum. Zero is the default, and is left out."""
        if value:
            self._write(out, value)

    def signed(self, out: BytesWriter, value: i64) -> None:
        """An sint32."""
        self.number(out, 2 * value if value >= 0 else -2 * value - 1)

    def flag(self, out: BytesWriter, value: bool) -> None:
        self.number(out, 1 if value else 0)

    def data(self, out: BytesWriter, value: bytes) -> None:
        """Bytes, or a whole serialized message."""
        self.begin(out, len(value))
        out.write(value)

    def begin(self, out: BytesWriter, size: i64) -> None:
        """Begins a string or a message whose size is known. Write exactly so many bytes next."""
        self._write(out, size)

    def text(self, out: BytesWriter, value: str) -> None:
        self.data(out, value.encode())

    def open(self, out: BytesWriter) -> i64:
        """Begins a nested message. Write its fields, then pass the result to `close`."""
        self._write(out, 0)
        write_u16_le(out, 0)  # With the zero before it, the room for the length.
        return len(out)

    def _write(self, out: BytesWriter, number: i64) -> None:
        if 0 <= self._tag | number < 0x80:
            write_u16_le(out, u16(self._tag | number << 8))
        else:
            _write_varint(out, self._tag)
            _write_varint(out, number)


def table_of(message_type: type[Message], field: str, values: Sequence[Any]) -> vec[bytes]:
    """For each value, the bytes that set it in a field, or add it to a repeated one."""
    repeated = message_type.DESCRIPTOR.fields_by_name[field].is_repeated
    return vec[bytes]([message_type(**{field: [value] if repeated else value}).SerializeToString() for value in values])


def serialized(message: Message) -> bytes:
    """The bytes of a message that has only the fields of one piece set, ready to be copied into replies."""
    return message.SerializeToString(deterministic=True)


def close(out: BytesWriter, start: i64) -> None:
    """Ends a nested message by filling in its length, as a varint padded to the space that `open` left."""
    size: i64 = len(out) - start
    if size > _LONGEST_NESTED:
        raise OverflowError("a nested message is too long")
    out[start - 3] = u8(size & 0x7F | 0x80)
    out[start - 2] = u8(size >> 7 & 0x7F | 0x80)
    out[start - 1] = u8(size >> 14)


def _write_varint(out: BytesWriter, value: i64) -> None:
    if value < 0:  # Takes all 64 bits, and so ten bytes.
        for shift in range(0, 63, 7):
            out.append(u8(value >> shift & 0x7F | 0x80))
        value = 1
    while value > 0x7F:
        out.append(u8(value & 0x7F | 0x80))  # Given any other type, mypyc calls `append` the slow way.
        value >>= 7
    out.append(u8(value))
