import json
import random

import pytest
from google.protobuf import json_format
from google.protobuf.descriptor import FieldDescriptor as Field
from google.protobuf.message_factory import GetMessageClass

from turnkeeper.api.wire.json_text import json_of
from turnkeeper.v1 import referee_pb2 as pb

RESPONSES = [method.output_type for method in pb.DESCRIPTOR.services_by_name["RefereeService"].methods]
SIGNED = [0, 1, -1, 255, 256, -(2**31), 2**31 - 1]
VALUES = {
    Field.TYPE_STRING: ["", "plain", '"quoted" \\ \n\x00\x7f', "日本語 🎲", "x" * 200],
    Field.TYPE_BYTES: [b"", b"\xfb\xff", bytes(200)],
    Field.TYPE_BOOL: [False, True],
    Field.TYPE_DOUBLE: [0.0, 1.0, 1 / 3, -2e-9, 1e300],
    Field.TYPE_UINT32: [0, 1, 127, 128, 2**32 - 1],
    Field.TYPE_UINT64: [0, 1, 2**64 - 1],
    Field.TYPE_INT32: SIGNED,
    Field.TYPE_SINT32: SIGNED,
}


def fill(message, rng):
    for field in rng.sample(list(message.DESCRIPTOR.fields), len(message.DESCRIPTOR.fields)):
        held = getattr(message, field.name)
        for _ in range(rng.randrange(3) if field.is_repeated else rng.random() < 0.8):
            if field.message_type is None:
                values = list(field.enum_type.values_by_number) if field.enum_type else VALUES[field.type]
                held.append(rng.choice(values)) if field.is_repeated else setattr(
                    message, field.name, rng.choice(values)
                )
            elif field.message_type.GetOptions().map_entry:
                held[rng.choice(VALUES[Field.TYPE_STRING])] = rng.choice(VALUES[Field.TYPE_STRING])
            else:
                fill(held.add() if field.is_repeated else held, rng)
    return message


@pytest.mark.parametrize("descriptor", RESPONSES, ids=[descriptor.name for descriptor in RESPONSES])
def test_the_json_is_what_protobuf_gives(descriptor):
    rng = random.Random(descriptor.name)
    for _ in range(60):
        message = fill(GetMessageClass(descriptor)(), rng)
        assert json.loads(json_of(message)) == json_format.MessageToDict(message)
