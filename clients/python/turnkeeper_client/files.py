"""Records and positions as files: the protobuf JSON of their messages."""

import os
import tempfile
from pathlib import Path
from typing import TypeVar

from google.protobuf import json_format
from google.protobuf.message import Message

from turnkeeper_client.text import printable

MessageType = TypeVar("MessageType", bound=Message)

LARGEST_FILE = 16 << 20
_LONGEST_PROBLEM = 400


class BadFile(ValueError):
    """A file does not hold what was asked for. The message names the file and the place, and is safe to print."""

    def __init__(self, problem: str) -> None:
        super().__init__(printable(problem))


def load(path: str | os.PathLike[str], message_type: type[MessageType]) -> MessageType:
    """Reads a `MatchRecord`, a `Position` or any other message. Raises BadFile."""
    try:
        with open(path, encoding="utf-8-sig") as file:
            text = file.read(LARGEST_FILE + 1)
        if len(text) > LARGEST_FILE:
            raise BadFile(f"{path} is larger than the limit of {LARGEST_FILE >> 20} MiB")
        if not text.lstrip().startswith("{"):
            raise BadFile(f"{path} is not a {message_type.__name__}: it must be one JSON object, beginning with {{")
        return json_format.Parse(text, message_type())
    except OSError as error:
        raise BadFile(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise BadFile(f"{path} is not UTF-8 text; save it as UTF-8") from None
    except json_format.ParseError as error:
        problem = str(error).replace("\n Available Fields", " Available Fields")[:_LONGEST_PROBLEM]
        if "has no field named" in problem:
            problem += ". Unless that name is mistyped, the file comes from a newer release: upgrade"
        raise BadFile(f"{path} is not a {message_type.__name__}: {problem}") from None


def save(path: str | os.PathLike[str], message: Message) -> None:
    """Replaces the file in one step, so that a crash cannot leave half of it. Raises OSError.

    Only its owner can read the file, since a record or a position holds every secret of its match.
    """
    target = Path(path).resolve()
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, target.name)
        draft.touch(0o600)
        with draft.open("w", encoding="utf-8") as file:
            print(json_format.MessageToJson(message, ensure_ascii=False), file=file, flush=True)
            os.fsync(file.fileno())
        draft.replace(target)
