"""How large a reply may be, and how much of that a piece of it takes."""

from typing import Final

from google.protobuf.message import Message

from turnkeeper.api.wire.json_text import json_of

# What gRPC clients accept by default.
REPLY_BYTES: Final = 4 << 20
# The most that the caller of a batch can ask for.
MOST_REPLY_BYTES: Final = 16 << 20


def reply_size(response_type: type[Message], piece: bytes, as_json: bool) -> int:
    """At least as many bytes as some serialized fields of a response add to it, in the form that the caller gets."""
    return len(json_of(response_type.FromString(piece))) if as_json else len(piece)
