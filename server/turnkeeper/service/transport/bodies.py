"""The forms that a request and a reply can take: binary or JSON, and plain or compressed."""

import re
import zlib

from google.protobuf import json_format
from google.protobuf.message import Message

from turnkeeper.engine.errors import BadRequest, TooLarge

# JSON spells out names and often has indents.
JSON_GROWTH = 4
SMALLEST_TO_COMPRESS = 1024
# Level 1 leaves about a seventh of a JSON reply. Higher levels take much longer to save a little more.
GZIP_LEVEL = 1

# How gzip and zlib streams begin. No request does: as protobuf these are an invalid tag, and a field that none has.
COMPRESSED_STARTS = (b"\x1f\x8b", b"\x78")

# As zlib's `wbits`.
_GZIP = 31
_GZIP_OR_ZLIB = 47
# Parsing costs by the value, not the byte. The longest record has 50,000 objects and 150,000 commas.
_MOST_JSON_OBJECTS = 60_000
_MOST_JSON_COMMAS = 250_000
_LONGEST_PARSE_MESSAGE = 300
_ACCEPTS_GZIP = re.compile(r"(?:^|,)\s*gzip\s*(?:,|$|;\s*q=(?!0(?:\.0*)?\s*(?:,|$)))", re.IGNORECASE)


def too_large(most_bytes: int) -> TooLarge:
    return TooLarge(f"the request has more than {most_bytes} bytes, which is this method's limit")


def accepts_gzip(accept_encoding: str) -> bool:
    return _ACCEPTS_GZIP.search(accept_encoding) is not None


def compress(reply: bytes) -> bytes:
    return zlib.compress(reply, GZIP_LEVEL, _GZIP)


def decompress(body: bytes, most_bytes: int) -> bytes:
    """Takes exactly one whole stream. The first part of a request can be a valid request that means less."""
    stream = zlib.decompressobj(_GZIP_OR_ZLIB)
    try:
        inflated = stream.decompress(body, most_bytes + 1)
    except zlib.error:
        raise BadRequest("the body is not valid gzip") from None
    if len(inflated) > most_bytes:
        raise too_large(most_bytes)
    if not stream.eof:
        raise BadRequest("the gzip body is cut short")
    if stream.unused_data:
        raise BadRequest("the body goes on after the end of its gzip stream; send one stream")
    return inflated


def binary_of_json(body: bytes, request_type: type[Message]) -> bytes:
    if body.count(b"{") > _MOST_JSON_OBJECTS or body.count(b",") > _MOST_JSON_COMMAS:
        raise TooLarge(f"the body has more than {_MOST_JSON_OBJECTS} objects or {_MOST_JSON_COMMAS} commas")
    try:
        text = body.decode("utf-8-sig").strip() or "{}"
        if not text.startswith("{"):  # The parser would take `[]` for an empty request.
            raise json_format.ParseError("it must be one object, beginning with {")
        return json_format.Parse(text, request_type()).SerializeToString()
    except (json_format.ParseError, UnicodeDecodeError) as error:
        problem = str(error)[:_LONGEST_PARSE_MESSAGE]
        raise BadRequest(f"the body is not a JSON {request_type.__name__}: {problem}") from None
