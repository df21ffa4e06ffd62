"""The chain of causes behind a question: the step, then each frame that a player would recognise."""

from typing import Final

from librt.strings import BytesWriter

from turnkeeper.api.quartermaster.vocabulary import WORDINGS, piece_in
from turnkeeper.api.wire.fields import Field, Pieces
from turnkeeper.games.quartermaster.card_ids import CARD_IDS, NO_CARD
from turnkeeper.games.quartermaster.frame import (
    AFTER_USE,
    AIR_ATTACK_CHANCE,
    ANNOUNCEMENT,
    EFFECT,
    FLIGHT,
    FRAME_IDS,
    ON_DEFENCE,
    ON_PLAY,
    PLACEMENT,
    REALLOCATION,
    STRANDING,
    TRIGGER_IDS,
    WARFARE,
    WINDOW,
    Frame,
)
from turnkeeper.games.quartermaster.moves import VERB_IDS
from turnkeeper.games.quartermaster.rules.turn import OPENING
from turnkeeper.games.quartermaster.state import State
from turnkeeper.games.quartermaster.view import STEP_IDS
from turnkeeper.v1.common_pb2 import Cause

_CARD_FRAMES: Final = 1 << ANNOUNCEMENT | 1 << EFFECT | 1 << WARFARE
_OTHER_FRAMES: Final = (
    1 << REALLOCATION | 1 << WINDOW | 1 << PLACEMENT | 1 << FLIGHT | 1 << STRANDING | 1 << AIR_ATTACK_CHANCE
)

_STEPS: Final = Pieces()
_CARDS: Final = Pieces()
_FRAMES: Final = Pieces()


def write_step_cause(out: BytesWriter, field: Field, state: State, language: int) -> None:
    key = (state.step * 8 + state.active) * 2 + language
    piece = _STEPS.get(key)
    if piece is None:
        cause = step_cause(state.step, language)
        if state.step < OPENING:
            cause.text = WORDINGS[language].say("cause", "step", country=state.active, step=cause.id)
        piece = _STEPS.put(key, cause)
    field.data(out, piece)


def write_frame_causes(out: BytesWriter, field: Field, frames: list[Frame], language: int) -> None:
    for frame in frames:
        if _CARD_FRAMES >> frame.kind & 1:
            field.data(out, card_cause(frame.card, language))
        elif _OTHER_FRAMES >> frame.kind & 1:
            field.data(out, _frame_cause(frame, language))


def step_cause(step: int, language: int) -> Cause:
    return Cause(kind="step", id=STEP_IDS[step], text=WORDINGS[language].text("step", STEP_IDS[step]))


def rule_cause(rule: str, language: int) -> Cause:
    return Cause(kind="rule", id=rule, text=WORDINGS[language].text("rule", rule))


def card_cause(card: int, language: int) -> bytes:
    """A serialized Cause."""
    key = card * 2 + language
    piece = _CARDS.get(key)
    if piece is None:
        piece = _CARDS.put(key, Cause(kind="card", id=CARD_IDS[card], text=WORDINGS[language].card_name(card)))
    return piece


def _frame_cause(frame: Frame, language: int) -> bytes:
    # The key holds only what the text shows, so that few are needed.
    window = frame.kind == WINDOW
    card = frame.card if window and ON_PLAY <= frame.topic <= AFTER_USE else NO_CARD
    attacker = frame.subject if window and frame.topic == ON_DEFENCE else 0
    key = (
        ((((card + 1) << 5 | frame.kind) << 8 | frame.topic) << 4 | frame.country) << 4 | attacker
    ) << 6 | frame.space
    piece = _FRAMES.get(key * 2 + language)
    if piece is None:
        piece = _FRAMES.put(key * 2 + language, _describe(frame, language))
    return piece


def _describe(frame: Frame, language: int) -> Cause:
    if frame.kind == REALLOCATION:
        return rule_cause("reallocate_resources", language)
    if frame.kind == WINDOW:
        kind, table, name = "trigger", "trigger", TRIGGER_IDS[frame.topic]
    else:
        kind, table, name = "rule", "cause", VERB_IDS[frame.topic] if frame.kind == FLIGHT else FRAME_IDS[frame.kind]
    text = WORDINGS[language].say(
        table,
        name,
        country=frame.country,
        other=frame.subject,
        space=frame.space,
        card=frame.card,
        piece=piece_in(frame.space),
    )
    return Cause(kind=kind, id=name, text=text)
