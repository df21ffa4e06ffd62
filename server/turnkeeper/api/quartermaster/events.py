"""Writes an Event: its text, its cause and its facts."""

from typing import Final, final

from librt.strings import BytesWriter

from turnkeeper.api.quartermaster.causes import card_cause, rule_cause, step_cause
from turnkeeper.api.quartermaster.vocabulary import AIR_FORCE, WORDINGS, CardList, country_id, piece_in
from turnkeeper.api.wire.fields import Field, Pieces, close
from turnkeeper.engine.events import Event
from turnkeeper.games.quartermaster import events as kinds
from turnkeeper.games.quartermaster.card_ids import AIR_POWER, CARD_COUNT, CARD_IDS, KIND_IDS, NO_CARD, SLOT_OF
from turnkeeper.games.quartermaster.countries import COUNTRY_IDS, NO_COUNTRY, TEAM_IDS, TEAM_OF
from turnkeeper.games.quartermaster.edition import CARDS
from turnkeeper.games.quartermaster.events import CATEGORY_IDS, EVENT_IDS, HAND, PILE, PLACE_IDS, REMOVAL_IDS, TABLE
from turnkeeper.games.quartermaster.frame import (
    START_OF_AIR,
    START_OF_DISCARD,
    START_OF_PLAY,
    START_OF_SUPPLY,
    START_OF_TURN,
    START_OF_VICTORY,
    TRIGGER_IDS,
)
from turnkeeper.games.quartermaster.spaces import SPACE_IDS
from turnkeeper.games.quartermaster.texts.wording import Wording
from turnkeeper.v1 import referee_pb2
from turnkeeper.v1.common_pb2 import Cause
from turnkeeper.v1.quartermaster_pb2 import QuartermasterEvent

_EVENTS: Final = Field(referee_pb2.Update, "events")
_TEXT: Final = Field(referee_pb2.Event, "text")
_CAUSE: Final = Field(referee_pb2.Event, "cause")
_FACTS: Final = Field(referee_pb2.Event, "quartermaster")
_COUNTRY: Final = Field(QuartermasterEvent, "country")
_CARDS_MOVED: Final = Field(QuartermasterEvent, "cards_moved")
_CARDS: Final = CardList(QuartermasterEvent.CardsMoved, "cards")

_PUBLIC_FORMS: Final = Pieces(1 << 15)
_RULE_CAUSES: Final = Pieces()
_CARD_NAMES: Final = [[wording.card_name(card).encode() for card in range(CARD_COUNT)] for wording in WORDINGS]
_LIST_STARTS: Final = [wording.text("word", "list_start").encode() for wording in WORDINGS]
_LIST_SEPARATORS: Final = [wording.text("word", "list_separator").encode() for wording in WORDINGS]


@final
class _Opening:
    """The public text and CardsMoved of an event, which its witnesses see continued with the cards."""

    def __init__(self, public: referee_pb2.Event) -> None:
        self.text: Final = public.text.encode()
        self.moved: Final = public.quartermaster.cards_moved.SerializeToString()


_OPENINGS: Final[dict[int, _Opening]] = {}  # Few: they differ only in country, zones and count.


def write_event(out: BytesWriter, event: Event, witnessed: bool, language: int) -> None:
    key = (((((event.a + 1024) * 64 + event.b) * 64 + event.c) * 8 + event.actor) * 32 + event.kind) * 2 + language
    start = _EVENTS.open(out)
    if witnessed and event.secret:
        _write_private_form(out, event, key, language)
    else:
        piece = _PUBLIC_FORMS.get(key)
        out.write(_PUBLIC_FORMS.put(key, _public_form(event, language)) if piece is None else piece)
    if event.cause == NO_CARD:
        cause = _RULE_CAUSES.get(key)
        _CAUSE.data(out, _RULE_CAUSES.put(key, _rule_behind(event, language)) if cause is None else cause)
    else:
        _CAUSE.data(out, card_cause(event.cause, language))
    close(out, start)


def _write_private_form(out: BytesWriter, event: Event, key: int, language: int) -> None:
    opening = _OPENINGS.get(key)
    if opening is None:
        opening = _OPENINGS[key] = _Opening(_public_form(event, language))
    text = _TEXT.open(out)
    out.write(opening.text)
    joint = _LIST_STARTS[language]
    for card in event.secret:
        out.write(joint)
        out.write(_CARD_NAMES[language][card])
        joint = _LIST_SEPARATORS[language]
    close(out, text)
    facts = _FACTS.open(out)
    _COUNTRY.text(out, COUNTRY_IDS[event.actor])
    moved = _CARDS_MOVED.open(out)
    out.write(opening.moved)
    for card in event.secret:
        _CARDS.add(out, card)
    close(out, moved)
    close(out, facts)


def _public_form(event: Event, language: int) -> referee_pb2.Event:
    """Without the cause."""
    facts, wording = QuartermasterEvent(country=COUNTRY_IDS[event.actor]), WORDINGS[language]
    if kinds.BUILT <= event.kind <= kinds.AIR_FORCE_REMOVED:
        text = _tell_of_the_board(event, facts, wording)
    elif kinds.MOVED_OPENLY <= event.kind <= kinds.PAID_UNSEEN:
        text = _tell_of_moved_cards(event, facts.cards_moved, wording)
    elif kinds.PLAYED <= event.kind <= kinds.CANCELLED:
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
    if kind == kinds.TURN_BEGAN:
        facts.turn_began.round = event.a
    elif kind == kinds.PASSED:
        facts.passed.trigger = TRIGGER_IDS[event.a]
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
        shown.card, shown.zone = CARD_IDS[event.a], PLACE_IDS[event.b]
    return wording.say("event", EVENT_IDS[event.kind], country=event.actor, card=event.a)


def _tell_of_moved_cards(event: Event, moved: QuartermasterEvent.CardsMoved, wording: Wording) -> str:
    if event.kind == kinds.PAID_UNSEEN:
        moved.from_zone, moved.to_zone, moved.count = PLACE_IDS[HAND], PLACE_IDS[PILE], 1
        moved.card_type = KIND_IDS[event.a]
        return wording.say("event", EVENT_IDS[event.kind], country=event.actor, card_type=moved.card_type)
    moved.from_zone, moved.to_zone = PLACE_IDS[event.b], PLACE_IDS[event.c]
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
    piece = AIR_FORCE if kind >= kinds.DEPLOYED else piece_in(space)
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


def _rule_behind(event: Event, language: int) -> Cause:
    """The cause of an event that no card brought about."""
    kind = event.kind
    if kind == kinds.PASSED or (kind == kinds.USED and not CARDS[event.a].replaces_play):
        return rule_cause("reaction", language)
    if kind in (kinds.REALLOCATED, kinds.SHUFFLED) or (kind == kinds.MOVED_OPENLY and event.c == HAND):
        return rule_cause("reallocate_resources", language)
    if kind == kinds.MOVED_SECRETLY and event.c != TABLE:
        return rule_cause("draw" if event.c == HAND else "discard", language)
    if kind == kinds.SAVED or (kind == kinds.AIR_FORCE_REMOVED and event.b == kinds.BY_AIR_DEFENSE):
        return rule_cause("air_defense", language)
    if kind == kinds.AIR_FORCE_REMOVED and event.b == kinds.BY_AIR_ATTACK:
        return rule_cause("air_attack", language)
    return step_cause(_step_behind(event), language)


def _step_behind(event: Event) -> int:
    kind = event.kind
    if kind == kinds.TURN_BEGAN:
        return START_OF_TURN
    if kind == kinds.SCORED and event.b != kinds.FOR_EMPTY_HAND:
        return START_OF_DISCARD if event.b == kinds.FOR_NO_DISCARD else START_OF_VICTORY
    if kind == kinds.MOVED_OPENLY:
        return START_OF_AIR if SLOT_OF[event.a] == AIR_POWER else START_OF_DISCARD
    stranded = kind == kinds.AIR_FORCE_REMOVED and event.b == kinds.BY_STRANDING
    if kind in (kinds.REMOVED, kinds.REPOSITIONED) or stranded:
        return START_OF_SUPPLY
    return START_OF_AIR if kinds.DEPLOYED <= kind <= kinds.AIR_FORCE_REMOVED else START_OF_PLAY
