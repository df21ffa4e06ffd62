"""Writes a decision: its moves, prompt and causes."""

from typing import Final, final

from librt.strings import BytesWriter
from mypy_extensions import i64

from turnkeeper.api.duel.causes import decision_cause
from turnkeeper.api.duel.facts import ZONE_IDS, add_fact, frame_cache, frame_facts, price_facts, wording_facts
from turnkeeper.api.duel.views import ExpansionView
from turnkeeper.api.wire.cache import Cache
from turnkeeper.api.wire.fields import Field, close, serialized, table_of
from turnkeeper.engine.game import Move, SeatIndex
from turnkeeper.engine.languages import LANGUAGES, Language
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.kinds import KIND_IDS, KINDS
from turnkeeper.games.duel.components.layouts import MOST_SLOTS
from turnkeeper.games.duel.components.numbers import NONE, Card, Slot
from turnkeeper.games.duel.components.pantheon import SPACES
from turnkeeper.games.duel.components.symbols import SENATOR_BACK
from turnkeeper.games.duel.model import moves
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.moves import MOVE_COUNT
from turnkeeper.games.duel.model.price import CHAIN
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.prices import discard_value
from turnkeeper.games.duel.rules.targets import choice_after
from turnkeeper.games.duel.rules.turn import move_price
from turnkeeper.games.duel.secrets.view import card_in
from turnkeeper.games.duel.texts.wording import WORDINGS, Facts
from turnkeeper.v1 import duel_pb2 as pb
from turnkeeper.v1 import referee_pb2

_MOVES: Final = Field(referee_pb2.Decision, "moves")
_TIMING_IS_SECRET: Final = Field(referee_pb2.Decision, "timing_is_secret")
_POSSIBLE_CARDS: Final = Field(referee_pb2.Decision, "possible_cards")
_ID: Final = Field(referee_pb2.Move, "id")
_LABEL: Final = Field(referee_pb2.Move, "label")
_NUMBER: Final = Field(referee_pb2.Move, "number")
_DETAILS: Final = Field(referee_pb2.Move, "duel")
_SLOTS: Final = table_of(pb.DuelMove, "slot", range(MOST_SLOTS))
_LEADS_TO: Final = table_of(pb.DuelMove, "leads_to", KIND_IDS)
_TARGETS: Final = Field(pb.DuelMove, "targets")

# Where the things lie that each kind of decision chooses among, if they all lie in one zone.
_ZONES: Final = {
    kinds.DRAFT_WONDER: "draft",
    kinds.PROGRESS_BOARD: "board",
    kinds.PROGRESS_BOX: "box",
    kinds.PROGRESS_ENKI: "enki",
    kinds.BUILD_REMOVED: "removed",
    kinds.TRIGGER_UNPREPARED: "own_city",
    **dict.fromkeys((kinds.BUILD_DISCARDED, kinds.WONDER_FROM_DISCARD), "discard_pile"),
    **dict.fromkeys((kinds.KEEP_CONSPIRACY, kinds.PLACE_DIVINITY, kinds.GATE_DIVINITY, kinds.THEATER_DIVINITY), "deck"),
    **dict.fromkeys(
        (
            *(kinds.DESTROY_CARD, kinds.STEAL_CARD, kinds.STEAL_WONDER),
            *(kinds.SWAP_CARDS, kinds.DESTROY_WONDER, kinds.PLACE_SNAKE),
        ),
        "opposing_city",
    ),
}

# For each verb, what its two arguments are. A slot is left to the caller.
_MOVE_FIELDS: Final = {
    "pass": "",
    "build": "",
    "discard": "",
    "build_wonder": "wonder",
    "draft": "wonder",
    "start": "seat",
    "take_progress": "progress_token",
    "build_card": "card",
    "destroy_card": "card",
    "steal_card": "card",
    "steal_wonder": "wonder",
    "place_cube": "to_chamber",
    "move_cube": "from_chamber to_chamber",
    "remove_cube": "from_chamber",
    "conspire": "",
    "keep": "conspiracy deck_end",
    "prepare": "conspiracy",
    "trigger": "conspiracy",
    "lock": "progress_token",
    "swap": "card own_card",
    "move_decree": "from_chamber to_chamber",
    "destroy_wonder": "wonder",
    "place_divinity": "divinity space",
    "activate": "divinity offering_tokens",
    "activate_and_order": "divinity top_divinity",
    "choose_deck": "mythology",
    "place_snake": "card",
    "unbuild": "wonder",
    "wonder_from_discard": "wonder card",
    "place_minerva": "position",
    "discard_token": "military_token",
    "apply_token": "military_token",
}

_PLACEHOLDER: Final = "\0"  # Stands for the card in a label that is yet to be cut in two.
_FACE_DOWN: Final = len(CARDS)


@final
class _Template:
    """A move on a card of the structure, less that card. There are too many pairs of the two to keep them whole."""

    def __init__(self, label: str, details: pb.DuelMove) -> None:
        before, _, after = label.partition(_PLACEHOLDER)
        self.before: Final = before.encode()
        self.after: Final = after.encode()
        self.details: Final = details.SerializeToString()


@final
class _SlotCard:
    """A card that a slot shows, or NONE."""

    def __init__(self, card: Card, language: Language) -> None:
        self.senator: Final = card != NONE and CARDS[card].back == SENATOR_BACK
        # Empty where the name alone would not say which card is meant.
        self.name: Final = (
            b"" if card == NONE or self.senator else WORDINGS[language].name("card", CARDS[card].id).encode()
        )
        self.details: Final = b"" if card == NONE else pb.DuelMove(card=CARDS[card].id).SerializeToString()


_SLOT_CARDS: Final = [
    [_SlotCard(card, language) for card in (*range(_FACE_DOWN), NONE)] for language in range(len(WORDINGS))
]
_LANGUAGES: Final[int] = len(LANGUAGES)
_PRICES: Final[int] = CHAIN + 1
_NAMES_WITH_SLOTS: Final = Cache[bytes](card=NONE + 1, slot=MOST_SLOTS, language=_LANGUAGES)
_TEMPLATES: Final = Cache[_Template](amount=_PRICES, move=MOVE_COUNT, in_turn=2, recruits=2, language=_LANGUAGES)
_WHOLE_MOVES: Final = Cache[bytes](
    price=_PRICES, space=SPACES + 1, zone=len(ZONE_IDS), kind=len(KINDS), move=MOVE_COUNT, language=_LANGUAGES
)
_PROMPTS: Final = frame_cache()


def write_decision(
    out: BytesWriter, state: DuelState, legal: list[Move], expansions: list[ExpansionView], language: int
) -> None:
    frame = state.stack[-1]
    slot_cards = _SLOT_CARDS[language]
    template: _Template | None = None
    last_stem = -1
    targets = b""
    for move in legal:
        verb = moves.verb_of(move)
        if not verb.on_slot:
            out.write(_whole_move(state, frame, move, expansions, language))
            continue
        slot = moves.second_of(move)
        card = card_in(state, slot)
        shown = slot_cards[_FACE_DOWN if card == NONE else card]
        name = shown.name if len(shown.name) else _name_with_slot(card, slot, language)
        # Only a build depends on the card: for its price and its targets, and for whether it recruits.
        stem = verb.move(moves.first_of(move))
        if template is None or stem != last_stem or verb is moves.BUILD:
            last_stem = stem
            template = _template(state, frame, move, shown.senator and verb is moves.BUILD, language)
            targets = _targets(state, frame.seat, move)
        start = _MOVES.open(out)
        _ID.text(out, state.move_id(move))
        _LABEL.begin(out, len(template.before) + len(name) + len(template.after))
        out.write(template.before)
        out.write(name)
        out.write(template.after)
        _NUMBER.number(out, move)
        _DETAILS.begin(out, len(template.details) + len(shown.details) + len(_SLOTS[slot]) + len(targets))
        out.write(template.details)
        out.write(shown.details)
        out.write(_SLOTS[slot])
        out.write(targets)
        close(out, start)
    out.write(_prompt(frame, language))
    chain = state.causes()
    while chain:
        out.write(decision_cause(chain.pop(), state.variant.expansion_bits, language))
    possible = state.variant.steps[frame.kind].possible_cards(state, frame)
    if possible is not None:
        _TIMING_IS_SECRET.flag(out, True)
        for card_id in possible:
            _POSSIBLE_CARDS.text(out, card_id)


def _targets(state: DuelState, seat: SeatIndex, move: Move) -> bytes:
    """A DuelMove's `leads_to` and `targets`."""
    choice = choice_after(state, seat, move)
    if choice is None:
        return b""
    out = BytesWriter()
    out.write(_LEADS_TO[choice.kind])
    for option in state.variant.steps[choice.kind].options(state, choice):
        _TARGETS.text(out, moves.verb_of(option).firsts[moves.first_of(option)])
    return out.getvalue()


def _name_with_slot(card: Card, slot: Slot, language: Language) -> bytes:
    key = _NAMES_WITH_SLOTS.key(card, slot, language)
    name = _NAMES_WITH_SLOTS.get(key)
    if name is not None:
        return name
    facts: Facts = {"slot": slot} if card == NONE else {"slot": slot, "card": CARDS[card].id}
    return _NAMES_WITH_SLOTS.keep(key, WORDINGS[language].say("slot", "card", facts).encode())


def _template(state: DuelState, frame: Frame, move: Move, recruits: bool, language: Language) -> _Template:
    verb = moves.verb_of(move)
    in_turn = frame.kind == kinds.TURN
    sold = in_turn and verb is moves.DISCARD
    amount = i64(discard_value(state.cities[frame.seat])) if sold else move_price(state, frame.seat, move)
    key = _TEMPLATES.key(amount, verb.move(moves.first_of(move)), int(in_turn), int(recruits), language)
    template = _TEMPLATES.get(key)
    if template is not None:
        return template
    facts = _move_facts(move)
    if sold:
        facts["gain"] = amount
    elif in_turn and verb is not moves.PREPARE:
        facts["price"] = price_facts(amount)
    words = wording_facts(facts) | {"target": _PLACEHOLDER} | ({"senator": True} if recruits else {})
    label = WORDINGS[language].say("move", verb.id, words)
    return _TEMPLATES.keep(key, _Template(label, pb.DuelMove(verb=verb.word, zone="structure", **facts)))


def _whole_move(
    state: DuelState, frame: Frame, move: Move, expansions: list[ExpansionView], language: Language
) -> bytes:
    space = zone = 0
    for expansion in expansions:
        space += expansion.space_of(state, frame, move)
        zone += expansion.zone_of(state, frame, move)
    price = move_price(state, frame.seat, move)
    key = _WHOLE_MOVES.key(price, space, zone, frame.kind, move, language)
    piece = _WHOLE_MOVES.get(key)
    if piece is not None:
        return piece
    verb = moves.verb_of(move)
    facts = _move_facts(move)
    if move != moves.PASS:
        facts["zone"] = _ZONES.get(frame.kind, ZONE_IDS[zone])
    if space:
        facts |= {"space": space, "price": price_facts(price)}
    words = wording_facts(facts) | ({"in_senate": True} if frame.kind == kinds.SENATE_ACTION else {})
    label = WORDINGS[language].say("move", verb.id, words)
    details = pb.DuelMove(verb=verb.word, **facts)
    message = referee_pb2.Move(id=state.move_id(move), label=label, number=move, duel=details)
    return _WHOLE_MOVES.keep(key, serialized(referee_pb2.Decision(moves=[message])))


def _prompt(frame: Frame, language: Language) -> bytes:
    key = _PROMPTS.key(frame.kind, frame.arg, frame.seat, language)
    piece = _PROMPTS.get(key)
    if piece is not None:
        return piece
    prompt = WORDINGS[language].say("prompt", KIND_IDS[frame.kind], frame_facts(frame))
    return _PROMPTS.keep(key, serialized(referee_pb2.Decision(prompt=prompt)))


def _move_facts(move: Move) -> Facts:
    """All but the slot and its card."""
    verb = moves.verb_of(move)
    numbers = [moves.first_of(move), moves.second_of(move)]
    if verb is moves.SWAP:
        numbers = [moves.SWAPPABLE[index] for index in numbers]
    elif verb is moves.PLACE_MINERVA:
        numbers[0] = int(verb.firsts[numbers[0]])
    facts: Facts = {}
    for field, number in zip(_MOVE_FIELDS[verb.id].split(), numbers, strict=False):
        add_fact(facts, field, number)
    return facts
