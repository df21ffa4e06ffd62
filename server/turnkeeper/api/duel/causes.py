"""Writes why something happens: the component behind it, or else the rule."""

from typing import Final

from turnkeeper.api.duel.facts import token_type
from turnkeeper.api.wire.cache import Cache
from turnkeeper.api.wire.fields import serialized
from turnkeeper.engine.events import Event
from turnkeeper.engine.languages import LANGUAGES, Language
from turnkeeper.games.duel.components.numbers import Expansions
from turnkeeper.games.duel.expansions.variants import VARIANTS
from turnkeeper.games.duel.model import causes
from turnkeeper.games.duel.model.causes import CAUSE_COUNT, CAUSES, Cause
from turnkeeper.games.duel.model.events import EVENT_IDS, EVENT_RULES
from turnkeeper.games.duel.texts.wording import WORDINGS
from turnkeeper.v1 import common_pb2, referee_pb2

_OF_DECISIONS: Final = Cache[bytes](variant=len(VARIANTS), cause=CAUSE_COUNT, language=len(LANGUAGES))
_OF_EVENTS: Final = Cache[bytes](variant=len(VARIANTS), cause=CAUSE_COUNT, language=len(LANGUAGES))
_RULES_OF_EVENTS: Final = Cache[bytes](kind=len(EVENT_IDS), language=len(LANGUAGES))


def decision_cause(cause: Cause, expansions: Expansions, language: Language) -> bytes:
    """One of a Decision's `causes`."""
    key = _OF_DECISIONS.key(expansions, cause, language)
    piece = _OF_DECISIONS.get(key)
    if piece is not None:
        return piece
    return _OF_DECISIONS.keep(key, serialized(referee_pb2.Decision(causes=[_component(cause, expansions, language)])))


def event_cause(event: Event, expansions: Expansions, language: Language) -> bytes:
    """An Event's `cause`."""
    if event.cause == causes.RULES:
        return _rule_of(event.kind, language)
    key = _OF_EVENTS.key(expansions, event.cause, language)
    piece = _OF_EVENTS.get(key)
    if piece is not None:
        return piece
    return _OF_EVENTS.keep(key, serialized(referee_pb2.Event(cause=_component(event.cause, expansions, language))))


def _rule_of(kind: int, language: Language) -> bytes:
    key = _RULES_OF_EVENTS.key(kind, language)
    piece = _RULES_OF_EVENTS.get(key)
    if piece is not None:
        return piece
    cause = _named("rule", EVENT_RULES[kind], language)
    return _RULES_OF_EVENTS.keep(key, serialized(referee_pb2.Event(cause=cause)))


def _component(cause: Cause, expansions: Expansions, language: Language) -> common_pb2.Cause:
    kind, component = CAUSES[cause]
    if kind == "military_token":
        component = VARIANTS[expansions].military_tokens[causes.MILITARY_TOKEN.index(cause)].id
    elif kind == "pantheon_token":
        kind = token_type(causes.PANTHEON_TOKEN.index(cause))
    return _named(kind, component, language)


def _named(kind: str, component: str, language: Language) -> common_pb2.Cause:
    return common_pb2.Cause(kind=kind, id=component, text=WORDINGS[language].name(kind, component))
