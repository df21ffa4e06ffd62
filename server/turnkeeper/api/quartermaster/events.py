"""Writes an Event: its text, its cause and its facts."""

from typing import Final, final

from librt.strings import BytesWriter

from turnkeeper.api.quartermaster.causes import cause_bytes
from turnkeeper.api.quartermaster.vocabulary import AIR_FORCE, CardList, country_id, piece_in
from turnkeeper.api.wire.cache import Cache
from turnkeeper.api.wire.fields import Field, close, serialized
from turnkeeper.engine.events import Event
from turnkeeper.engine.languages import LANGUAGES, Language
from turnkeeper.games.quartermaster.components.cards import CARD_COUNT, CARD_IDS, KIND_IDS
from turnkeeper.games.quartermaster.components.countries import (
    COUNTRY_COUNT,
    COUNTRY_IDS,
    MAJORS,
    NO_COUNTRY,
    TEAM_IDS,
    TEAM_OF,
)
from turnkeeper.games.quartermaster.components.spaces import SPACE_COUNT, SPACE_IDS
from turnkeeper.games.quartermaster.model import events as kinds
from turnkeeper.games.quartermaster.model.events import CATEGORY_IDS, EVENT_IDS, HAND, PILE, REMOVAL_IDS, ZONE_IDS
from turnkeeper.games.quartermaster.model.moments import MOMENT_IDS
from turnkeeper.games.quartermaster.texts.wording import WORDINGS, Wording
from turnkeeper.v1 import referee_pb2
from turnkeeper.v1.quartermaster_pb2 import QuartermasterEvent

_EVENTS: Final = Field(referee_pb2.Update, "events")
_TEXT: Final = Field(referee_pb2.Event, "text")
_CAUSE: Final = Field(referee_pb2.Event, "cause")
_FACTS: Final = Field(referee_pb2.Event, "quartermaster")
_COUNTRY: Final = Field(QuartermasterEvent, "country")
_CARDS_MOVED: Final = Field(QuartermasterEvent, "cards_moved")
_CARDS: Final = CardList(QuartermasterEvent.CardsMoved, "cards")

_OF_PIECES: Final = [kinds.BUILT, kinds.RECRUITED, kinds.BATTLED, kinds.REMOVED, kinds.SAVED]
_OF_AIR_FORCES: Final = [
    kinds.DEPLOYED,
    kinds.MARSHALLED,
    kinds.GAINED_AIR_SUPERIORITY,
    kinds.REPOSITIONED,
    kinds.AIR_FORCE_REMOVED,
]

_PUBLIC_FORMS: Final = Cache[bytes](
    1 << 15,
    kind=len(EVENT_IDS),
    actor=COUNTRY_COUNT,
    a=range(-256, max(256, CARD_COUNT)),
    b=SPACE_COUNT,
    c=SPACE_COUNT,
    language=len(LANGUAGES),
)
_CARD_NAMES: Final = [[wording.card_name(card).encode() for card in range(CARD_COUNT)] for wording in WORDINGS]
_LIST_STARTS: Final = [wording.text("word", "list_start").encode() for wording in WORDINGS]
_LIST_SEPARATORS: Final = [wording.text("word", "list_separator").encode() for wording in WORDINGS]


@final
class _PrivateStart:
    """The public text and CardsMoved of an event, which its witnesses see continued with the cards."""

    def __init__(self, public: referee_pb2.Event) -> None:
        self.text: Final = public.text.encode()
        self.moved: Final = public.quartermaster.cards_moved.SerializeToString()


_PRIVATE_STARTS: Final = Cache[_PrivateStart](
    kind=len(EVENT_IDS), actor=MAJORS, a=256, b=len(ZONE_IDS), c=len(ZONE_IDS), language=len(LANGUAGES)
)


def write_event(out: BytesWriter, event: Event, witnessed: bool, language: Language) -> None:
    start = _EVENTS.open(out)
    if witnessed and event.secret:
        _write_private_form(out, event, language)
    else:
        key = _PUBLIC_FORMS.key(event.kind, event.actor, event.a, event.b, event.c, language)
        out.write(_PUBLIC_FORMS.get(key) or _PUBLIC_FORMS.keep(key, serialized(_public_form(event, language))))
    _CAUSE.data(out, cause_bytes(event.cause, language))
    close(out, start)


def _write_private_form(out: BytesWriter, event: Event, language: Language) -> None:
    key = _PRIVATE_STARTS.key(event.kind, event.actor, event.a, event.b, event.c, language)
    start = _PRIVATE_STARTS.get(key) or _PRIVATE_STARTS.keep(key, _PrivateStart(_public_form(event, language)))
    text = _TEXT.open(out)
    out.write(start.text)
    joint = _LIST_STARTS[language]
    for card in event.secret:
        out.write(joint)
        out.write(_CARD_NAMES[language][card])
        joint = _LIST_SEPARATORS[language]
    close(out, text)
    facts = _FACTS.open(out)
    _COUNTRY.text(out, COUNTRY_IDS[event.actor])
    moved = _CARDS_MOVED.open(out)
    out.write(start.moved)
    for card in event.secret:
        _CARDS.add(out, card)
    close(out, moved)
    close(out, facts)


def _public_form(event: Event, language: Language) -> referee_pb2.Event:
    """Without the cause."""
    facts, wording = QuartermasterEvent(country=COUNTRY_IDS[event.actor]), WORDINGS[language]
    if event.kind in _OF_PIECES + _OF_AIR_FORCES:
        text = _tell_of_the_board(event, facts, wording)
    elif event.kind in (kinds.MOVED_OPENLY, kinds.MOVED_SECRETLY, kinds.PAID_UNSEEN):
        text = _tell_of_moved_cards(event, facts.cards_moved, wording)
    elif event.kind in (kinds.PLAYED, kinds.USED, kinds.CANCELLED):
        text = _tell_of_a_card(event, facts, wording)
    else:
        text = _tell_of_the_turn(event, facts, wording)
    return referee_pb2.Event(text=text, quartermaster=facts)


def _tell_of_the_turn(event: Event, facts: QuartermasterEvent, wording: Wording) -> str:
    """Like the three below, it fills in the facts and returns the text."""
    kind = event.kind
    if kind == kinds.SCORED:
        team, category = TEAM_IDS[TEAM_OF[event.actor]], CATEGORY_IDS[event.b]
        facts.scored.CopyFrom(QuartermasterEvent.Scored(team=team, points=event.a, category=category))
        return wording.say("score", category, country=event.actor, number=abs(event.a))
    if kind == kinds.HOME_OCCUPIED:
        facts.home_occupied.space = SPACE_IDS[event.a]
        return wording.say("event", EVENT_IDS[kind], country=event.actor, space=event.a)
    if kind == kinds.TURN_BEGAN:
        facts.turn_began.round = event.a
    elif kind == kinds.PASSED:
        facts.passed.trigger = MOMENT_IDS[event.a]
    elif kind == kinds.REALLOCATED:
        facts.reallocated.SetInParent()
    elif kind == kinds.SHUFFLED:
        facts.deck_shuffled.SetInParent()
    elif kind == kinds.TURNED_FACE_DOWN:
        facts.discards_hidden.count = event.a
    elif kind == kinds.TARGETED:
        facts.targeted.discards = event.a
    return wording.say("event", EVENT_IDS[kind], country=event.actor, number=event.a)


def _tell_of_a_card(event: Event, facts: QuartermasterEvent, wording: Wording) -> str:
    if event.kind == kinds.CANCELLED:
        facts.card_cancelled.card = CARD_IDS[event.a]
    else:
        shown = facts.card_played if event.kind == kinds.PLAYED else facts.card_used
        shown.card, shown.zone = CARD_IDS[event.a], ZONE_IDS[event.b]
    return wording.say("event", EVENT_IDS[event.kind], country=event.actor, card=event.a)


def _tell_of_moved_cards(event: Event, moved: QuartermasterEvent.CardsMoved, wording: Wording) -> str:
    if event.kind == kinds.PAID_UNSEEN:
        moved.from_zone, moved.to_zone, moved.count = ZONE_IDS[HAND], ZONE_IDS[PILE], 1
        moved.card_type = KIND_IDS[event.a]
        return wording.say("event", EVENT_IDS[event.kind], country=event.actor, card_type=moved.card_type)
    moved.from_zone, moved.to_zone = ZONE_IDS[event.b], ZONE_IDS[event.c]
    phrase = f"{moved.from_zone}_to_{moved.to_zone}"
    if event.kind == kinds.MOVED_SECRETLY:
        moved.count = event.a
        return wording.say("unseen", phrase, country=event.actor, number=event.a)
    moved.count, moved.shown = 1, True
    moved.cards.append(CARD_IDS[event.a])
    return wording.say("shown", phrase, country=event.actor, card=event.a)


def _tell_of_the_board(event: Event, facts: QuartermasterEvent, wording: Wording) -> str:
    kind, country, space = event.kind, event.actor, event.a
    where, phrase = SPACE_IDS[space], EVENT_IDS[kind]
    piece = AIR_FORCE if kind in _OF_AIR_FORCES else piece_in(space)
    if kind in (kinds.REMOVED, kinds.AIR_FORCE_REMOVED):
        reason = REMOVAL_IDS[event.b]
        facts.piece_removed.CopyFrom(QuartermasterEvent.PieceRemoved(piece=piece, space=where, reason=reason))
        return wording.say("removal", reason, country=country, space=space, piece=piece)
    if kind in (kinds.MARSHALLED, kinds.REPOSITIONED):
        verb = "marshal" if kind == kinds.MARSHALLED else "reposition"
        flight = QuartermasterEvent.AirForceMoved(from_space=SPACE_IDS[event.b], space=where, verb=verb)
        facts.air_force_moved.CopyFrom(flight)
        return wording.say("event", phrase, country=country, space=space, origin=event.b)
    if kind == kinds.GAINED_AIR_SUPERIORITY:
        raid = QuartermasterEvent.Attack(space=where, victim=country_id(event.b), from_space=SPACE_IDS[event.c])
        facts.air_superiority.CopyFrom(raid)
        return wording.say("event", phrase, country=country, space=space, origin=event.c)
    if kind == kinds.BATTLED:
        facts.battled.CopyFrom(QuartermasterEvent.Attack(space=where, victim=country_id(event.b)))
        phrase += "_nobody" if event.b == NO_COUNTRY else ""
        return wording.say("event", phrase, country=country, other=event.b, space=space, piece=piece)
    if kind == kinds.SAVED:
        facts.piece_saved.CopyFrom(QuartermasterEvent.PieceSaved(piece=piece, space=where, for_turn=event.b == 1))
        phrase += "_for_turn" if event.b else ""
    else:
        verb = "build" if kind == kinds.BUILT else "recruit" if kind == kinds.RECRUITED else "deploy"
        placed = QuartermasterEvent.PiecePlaced(piece=piece, space=where, verb=verb, already_there=event.b == 1)
        facts.piece_placed.CopyFrom(placed)
    return wording.say("event", phrase, country=country, space=space, piece=piece)
