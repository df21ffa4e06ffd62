"""What everyone can infer about a country's hidden cards from what it has announced or is being asked."""

from turnkeeper.engine.bits import has, only
from turnkeeper.games.quartermaster.components.cards import AIR_POWER, ANNOUNCED_KINDS, ANY_KIND, BOLSTER, STATUS
from turnkeeper.games.quartermaster.components.numbers import Country
from turnkeeper.games.quartermaster.model.events import HAND, TABLE
from turnkeeper.games.quartermaster.model.frames import Announcement, Effect, HandDiscard, Window
from turnkeeper.games.quartermaster.model.questions import AIR_ACTION
from turnkeeper.games.quartermaster.model.specs import Claim
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.rules.reactions import cards_listening, fits


def claims_made(state: QuartermasterState, country: Country) -> list[Claim]:
    """What the country has yet to pay or pick for the cards that it has announced, and so must have (Q10.7)."""
    claims: list[Claim] = []
    for frame in state.stack:
        if frame.country != country:
            continue
        if isinstance(frame, HandDiscard) and frame.card_kind != ANY_KIND:
            claims.append(Claim(state.variant.kind_masks[country][frame.card_kind], [HAND]))
        elif isinstance(frame, Announcement) and not frame.cancelled:
            claims += state.variant.cards[frame.card].claims(state, 0)
        elif isinstance(frame, Effect) and frame.progress == 0:
            card = state.variant.cards[frame.card]
            if has(ANNOUNCED_KINDS, card.kind):  # Any other card can be played to no effect.
                claims += card.claims(state, frame.step)
    return claims


def is_known_to_have_a_move(state: QuartermasterState, country: Country) -> bool:
    """Quick prompts stop only for a country that can do more than pass (Q10.16)."""
    return country == state.asked and state.is_discreet()


def reasons_to_be_asked(state: QuartermasterState, country: Country) -> list[list[Claim]]:
    """The sets of hidden cards of which each might give the country the move that it is known to have."""
    window = state.stack[-1] if is_known_to_have_a_move(state, country) else None
    if not isinstance(window, Window):
        return []
    reasons: list[list[Claim]] = []
    for card in cards_listening(state, window):
        if card.owner != country or not fits(state, card, window):
            continue
        needs = card.claims(state, 0)
        if card.kind == STATUS:
            reasons.append(needs)
        if card.kind == BOLSTER:
            reasons.append([Claim(only(card.slot), [HAND]), *needs])
        if has(state.variant.can_lie_face_down[country], card.slot):
            reasons.append([Claim(only(card.slot), [TABLE]), *needs])
    if state.question == AIR_ACTION:
        reasons.append([Claim(only(AIR_POWER), [HAND])])
    return reasons
