"""The worth of a major country's cards."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from turnkeeper.engine.bits import count, lowest, mask_of, without_lowest
from turnkeeper.engine.weights import Sheet
from turnkeeper.games.quartermaster.components.cards import BASIC_CARDS, COMMON_CARDS, MOST_SLOTS, card_of
from turnkeeper.games.quartermaster.components.countries import MAJORS
from turnkeeper.games.quartermaster.components.numbers import Country
from turnkeeper.games.quartermaster.components.spaces import NOWHERE
from turnkeeper.games.quartermaster.expansions.variants import CARDS
from turnkeeper.games.quartermaster.heuristic import features as f
from turnkeeper.games.quartermaster.model.specs import CardSpec
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.rules.card_types import ScoringStatus
from turnkeeper.games.quartermaster.rules.opening import HAND_SIZE
from turnkeeper.games.quartermaster.rules.steps.effects import Score
from turnkeeper.games.quartermaster.rules.turn import LAST_ROUND

# By country, the slots of the Status cards that score every round.
_SCORING: Final = [
    mask_of([card.slot for card in CARDS if card.owner == country and isinstance(card, ScoringStatus)])
    for country in range(MAJORS)
]
_THIN_DECK: Final = 8
# The copies of the common cards are counted in one number, with a byte for each. This is what each slot adds to it.
_ONE_COPY: Final = vec[i64]([256**slot if slot in COMMON_CARDS else 0 for slot in range(MOST_SLOTS)])


def card_income(state: QuartermasterState, country: Country) -> int:
    """What the country's Status cards would score now."""
    points = 0
    slots = state.statuses(country) & _SCORING[country]
    while slots:
        points += _points_of(state, state.variant.cards[card_of(country, lowest(slots))])
        slots = without_lowest(slots)
    return points


def _points_of(state: QuartermasterState, card: CardSpec) -> int:
    step = card.effect[0]
    return step.points.value(state, card.owner, NOWHERE) if isinstance(step, Score) else 0


def add_table(sheet: Sheet, state: QuartermasterState, country: Country) -> None:
    zones = state.zones[country]
    sheet.add(f.STATUSES + country, count(zones.statuses))
    sheet.add(f.FACE_DOWN + country, len(zones.face_down))
    statuses = zones.statuses
    while statuses:
        sheet.add(f.ON_TABLE + card_of(country, lowest(statuses)))
        statuses = without_lowest(statuses)
    for slot in zones.face_down:
        sheet.add(f.ON_TABLE + card_of(country, slot))


def _copies_of(slot: i64, counted: i64) -> i64:
    return counted >> 8 * slot & 255


def add_hand(sheet: Sheet, state: QuartermasterState, country: Country, hand: bytes) -> None:
    """Adds the hand, as if it were this one, and the deck behind it."""
    counted: i64 = 0
    for place in range(len(hand)):
        slot = hand[place]
        card = state.variant.cards[card_of(country, slot)]
        sheet.add(f.KIND_IN_HAND + card.kind)
        sheet.add(f.IN_HAND + card.number)
        if _ONE_COPY[slot]:
            counted += _ONE_COPY[slot]
            copies = _copies_of(slot, counted)
            if copies != 2:
                sheet.add((f.FIRST_COPY if copies == 1 else f.THIRD_COPY) + slot)
        elif isinstance(card, ScoringStatus):
            sheet.add(f.SCORE_IN_HAND, _points_of(state, card))
    deck = state.zones[country].deck
    for place in range(len(deck)):
        counted += _ONE_COPY[deck[place]]
    for place in range(len(BASIC_CARDS)):
        sheet.add(f.BASICS_LEFT + place, min(_copies_of(BASIC_CARDS[place], counted), i64(3)))
    to_draw = min(max(HAND_SIZE - len(hand), 0), len(deck))
    left = len(hand) + len(deck)
    rounds = LAST_ROUND - state.round
    sheet.add(f.TO_DRAW, to_draw)
    sheet.add(f.CARDS_LEFT + country, left)
    sheet.add(f.CARDS_SHORT, max(rounds - left, 0))
    sheet.add(f.CARDS_TIGHT, max(2 * rounds - left, 0))
    sheet.add(f.DECK_THIN + country, max(_THIN_DECK - len(deck) + to_draw, 0))
