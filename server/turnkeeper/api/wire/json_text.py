"""A message as protobuf JSON, straight from its bytes. `json_format` gives the same, at many times the cost of a call.

It covers the field types that our protos use, and a test compares the two on every message type.
"""

from __future__ import annotations

import json
from base64 import b64encode
from typing import Any, Final, final

from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message
from librt.strings import BytesWriter, read_f64_le
from mypy_extensions import i64

_MESSAGE: Final = 0
_MAP: Final = 1
_STRING: Final = 2
_BYTES: Final = 3
_DOUBLE: Final = 4
# The rest are varints, and are packed when repeated.
_BOOL: Final = 5
_ENUM: Final = 6
_UINT32: Final = 7
_UINT64: Final = 8
_INT32: Final = 9
_SINT32: Final = 10
_KINDS: Final[dict[int, int]] = {
    FieldDescriptor.TYPE_MESSAGE: _MESSAGE,
    FieldDescriptor.TYPE_STRING: _STRING,
    FieldDescriptor.TYPE_BYTES: _BYTES,
    FieldDescriptor.TYPE_DOUBLE: _DOUBLE,
    FieldDescriptor.TYPE_BOOL: _BOOL,
    FieldDescriptor.TYPE_ENUM: _ENUM,
    FieldDescriptor.TYPE_UINT32: _UINT32,
    FieldDescriptor.TYPE_UINT64: _UINT64,
    FieldDescriptor.TYPE_INT32: _INT32,
    FieldDescriptor.TYPE_SINT32: _SINT32,
}
_SMALL_NUMBERS: Final = [str(number).encode() for number in range(256)]
_fields_by_type: Final[dict[str, list[_Field | None]]] = {}


def json_of(message: Message) -> bytes:
    """Compact JSON in UTF-8."""
    # Protobuf's own bytes have each field's values together, and no defaults.
    data = message.SerializeToString(deterministic=True)
    out = BytesWriter()
    _Transcoder(data, out).message(_fields_of(message.DESCRIPTOR), len(data))
    return out.getvalue()


@final
class _Field:
    def __init__(self, descriptor: Any) -> None:
        nested, enum = descriptor.message_type, descriptor.enum_type
        is_map = nested is not None and nested.GetOptions().map_entry
        self.kind: Final[int] = _MAP if is_map else _KINDS[descriptor.type]
        brackets = "{}" if is_map else "[]" if descriptor.is_repeated else ""
        self.opening: Final[bytes] = f'"{descriptor.json_name}":{brackets[:1]}'.encode()
        self.closing: Final[bytes] = brackets[1:].encode()
        self.fields: Final[list[_Field | None]] = [] if nested is None else _fields_of(nested)
        self.names: Final[dict[int, bytes]] = {v.number: f'"{v.name}"'.encode() for v in (enum.values if enum else [])}


def _fields_of(descriptor: Any) -> list[_Field | None]:
    """A message type's fields, by number."""
    fields = _fields_by_type.get(descriptor.full_name)
    if fields is None:
        known = descriptor.fields_by_number
        fields = [_Field(known[number]) if number in known else None for number in range(max(known, default=0) + 1)]
        _fields_by_type[descriptor.full_name] = fields
    return fields


@final
class _Transcoder:
    def __init__(self, data: bytes, out: BytesWriter) -> None:
        self.data: Final = data
        self.out: Final = out
        self.position: i64 = 0

    def message(self, fields: list[_Field | None], end: i64) -> None:
        out = self.out
        last: _Field | None = None
        out.append(ord("{"))
        while self.position < end:
            field = fields[self._varint() >> 3]
            assert field is not None
            if last is not None:
                if field is not last:
                    out.write(last.closing)
                out.append(ord(","))
            if field is not last:
                out.write(field.opening)
            last = field
            self._value(field)
        if last is not None:
            out.write(last.closing)
        out.append(ord("}"))

    def _value(self, field: _Field) -> None:
        kind, out = field.kind, self.out
        if kind == _STRING:
            self._string()
        elif kind == _MESSAGE:
            self.message(field.fields, self._end())
        elif kind == _MAP:  # Of strings to strings: an entry has a tag and a string for each.
            self._end()
            self.position += 1
            self._string()
            out.append(ord(":"))
            self.position += 1
            self._string()
        elif kind == _BYTES:
            out.write(b'"' + b64encode(self._take()) + b'"')
        elif kind == _DOUBLE:
            out.write(repr(read_f64_le(self.data, self.position)).encode())
            self.position += 8
        elif field.closing:
            end = self._end()
            while self.position < end:
                self._number(field)
                if self.position < end:
                    out.append(ord(","))
        else:
            self._number(field)

    def _number(self, field: _Field) -> None:
        kind, number = field.kind, self._varint()
        if kind == _BOOL:
            self.out.write(b"true" if number else b"false")
        elif kind == _ENUM:
            self.out.write(field.names[number])
        elif kind == _UINT64:
            self.out.write(f'"{number}"'.encode())
        else:
            if kind == _SINT32:
                number = -(number >> 1) - 1 if number & 1 else number >> 1
            elif kind == _INT32 and number >> 32:
                number -= 1 << 64
            self.out.write(_SMALL_NUMBERS[number] if 0 <= number < 256 else str(number).encode())

    def _string(self) -> None:
        text = self._take()
        for index in range(len(text)):
            byte = text[index]
            if byte < 32 or byte == ord('"') or byte == ord("\\"):
                self.out.write(json.dumps(text.decode(), ensure_ascii=False).encode())
                return
        self.out.append(ord('"'))
        self.out.write(text)
        self.out.append(ord('"'))

    def _take(self) -> bytes:
        end = self._end()
        start, self.position = self.position, end
        return self.data[start:end]

    def _end(self) -> i64:
        """Reads a length, and gives the position at which that many bytes end."""
        size = self._varint()
        return self.position + size

    def _varint(self) -> int:
        number = shift = 0
        while True:
            byte = self.data[self.position]
            self.position += 1
            number |= (byte & 0x7F) << shift
            if byte < 0x80:
                return number
            shift += 7
