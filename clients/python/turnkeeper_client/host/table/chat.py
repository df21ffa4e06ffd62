"""What people type: names, and the lines of the chat."""

import re

from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.host.refusals import Reason
from turnkeeper_client.host.table.model import Draft, Seat

MOST_CHARACTERS = 500
MOST_LINES_FOR_A_SEAT = 300
# Control characters, line breaks, and the marks that turn the text after them around.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def one_line(text: str, what: str, most: int) -> str:
    text = text.strip()
    if len(text) > most:
        raise Reason.TOO_LARGE.because(f"{what} has {len(text)} characters; the limit is {most}")
    if _NOT_TEXT.search(text):
        raise Reason.BAD_REQUEST.because(f"{what} must be one line of text, with no control characters")
    return text


def say(draft: Draft, seat: Seat, text: str) -> None:
    if not (text := one_line(text, "the message", MOST_CHARACTERS)):
        raise Reason.BAD_REQUEST.because("the message is empty")
    if seat.lines_said >= MOST_LINES_FOR_A_SEAT:
        raise Reason.OVER_LIMIT.because(f"a seat can say {MOST_LINES_FOR_A_SEAT} lines at one table")
    seat.lines_said += 1
    draft.said.append(api.ChatLine(seat=seat.id, text=text, said_at=draft.now))
