"""Causes: the card or rule behind an event, and the chain of frames behind a question."""

from typing import Final

from librt.strings import BytesWriter

from turnkeeper.api.quartermaster.vocabulary import piece_in
from turnkeeper.api.wire.cache import Cache
from turnkeeper.api.wire.fields import Field, serialized
from turnkeeper.engine.bits import has
from turnkeeper.engine.languages import LANGUAGES, Language
from turnkeeper.games.quartermaster.components.cards import CARD_COUNT, CARD_IDS, NO_CARD
from turnkeeper.games.quartermaster.components.countries import COUNTRY_COUNT, MAJORS, NO_COUNTRY
from turnkeeper.games.quartermaster.components.numbers import Card, Country, Space
from turnkeeper.games.quartermaster.components.spaces import NOWHERE
from turnkeeper.games.quartermaster.model.events import RULE_CAUSES, RULE_OF_REALLOCATION, Cause
from turnkeeper.games.quartermaster.model.frames import (
    FLIGHT,
    FRAME_IDS,
    REALLOCATION,
    WINDOW,
    Flight,
    Frame,
    FrameKind,
    Window,
)
from turnkeeper.games.quartermaster.model.moments import (
    ABOUT_A_CARD,
    MOMENT_COUNT,
    MOMENT_IDS,
    ON_DEFENCE,
    STEP_IDS,
    TurnStep,
    is_in_turn,
)
from turnkeeper.games.quartermaster.model.moves import VERB_IDS
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.secrets.view import CARD_FRAMES, CAUSE_FRAMES
from turnkeeper.games.quartermaster.texts.wording import WORDINGS
from turnkeeper.v1 import common_pb2

_STEPS: Final = Cache[bytes](step=len(STEP_IDS), active=MAJORS, language=len(LANGUAGES))
_CAUSES: Final = Cache[bytes](cause=range(min(RULE_CAUSES), CARD_COUNT), language=len(LANGUAGES))
_FRAMES: Final = Cache[bytes](
    kind=len(FRAME_IDS),
    topic=max(MOMENT_COUNT, len(VERB_IDS)),
    card=range(NO_CARD, CARD_COUNT),
    country=COUNTRY_COUNT,
    attacker=NO_COUNTRY + 1,
    space=NOWHERE + 1,
    language=len(LANGUAGES),
)


def write_step_cause(out: BytesWriter, field: Field, state: QuartermasterState, language: Language) -> None:
    key = _STEPS.key(state.step, state.active, language)
    field.data(out, _STEPS.get(key) or _STEPS.keep(key, _step(state.step, state.active, language)))


def write_frame_causes(out: BytesWriter, field: Field, frames: list[Frame], language: Language) -> None:
    for frame in frames:
        if has(CARD_FRAMES, frame.kind):
            field.data(out, cause_bytes(frame.card, language))
        elif frame.kind == REALLOCATION:
            field.data(out, cause_bytes(RULE_OF_REALLOCATION, language))
        elif has(CAUSE_FRAMES, frame.kind):
            field.data(out, _frame_bytes(frame, language))


def cause_bytes(cause: Cause, language: Language) -> bytes:
    key = _CAUSES.key(cause, language)
    return _CAUSES.get(key) or _CAUSES.keep(key, _cause(cause, language))


def _step(step: TurnStep, active: Country, language: Language) -> bytes:
    wording, name = WORDINGS[language], STEP_IDS[step]
    text = wording.say("cause", "step", country=active, step=name) if is_in_turn(step) else wording.text("step", name)
    return serialized(common_pb2.Cause(kind="step", id=name, text=text))


def _cause(cause: Cause, language: Language) -> bytes:
    wording = WORDINGS[language]
    if cause in RULE_CAUSES:
        kind, name = RULE_CAUSES[cause]
        return serialized(common_pb2.Cause(kind=kind, id=name, text=wording.text(kind, name)))
    return serialized(common_pb2.Cause(kind="card", id=CARD_IDS[cause], text=wording.card_name(cause)))


def _frame_bytes(frame: Frame, language: Language) -> bytes:
    """Takes from the frame only what its text can show, so that few need to be kept."""
    topic, card, attacker = 0, NO_CARD, NO_COUNTRY
    if isinstance(frame, Window):
        topic = frame.trigger.moment
        card = frame.card if has(ABOUT_A_CARD, topic) else NO_CARD
        attacker = frame.trigger.opponent if topic == ON_DEFENCE else NO_COUNTRY
    elif isinstance(frame, Flight):
        topic = frame.verb
    key = _FRAMES.key(frame.kind, topic, card, frame.country, attacker, frame.space, language)
    return _FRAMES.get(key) or _FRAMES.keep(
        key, _frame(frame.kind, topic, card, frame.country, attacker, frame.space, language)
    )


def _frame(
    kind: FrameKind, topic: int, card: Card, country: Country, attacker: Country, space: Space, language: Language
) -> bytes:
    if kind == WINDOW:
        sort, table, name = "trigger", "trigger", MOMENT_IDS[topic]
    else:
        sort, table, name = "rule", "cause", VERB_IDS[topic] if kind == FLIGHT else FRAME_IDS[kind]
    wording = WORDINGS[language]
    text = wording.say(table, name, country=country, other=attacker, space=space, card=card, piece=piece_in(space))
    return serialized(common_pb2.Cause(kind=sort, id=name, text=text))
