"""Worlds that fit what one viewer knows. Every secret is wiped before anything is dealt, so none can show through."""

from turnkeeper.engine.bits import count, members
from turnkeeper.engine.chance import Chance
from turnkeeper.engine.events import NOBODY, SPECTATOR
from turnkeeper.games.duel.components.basics import mask_of
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.opening import shuffled
from turnkeeper.games.duel.rules.science import pick_from_box
from turnkeeper.games.duel.secrets.memory import Recall, make_recall
from turnkeeper.games.duel.secrets.undealt import OF_BACK, UNDEALT, deal_cards, unnamed_wonders
from turnkeeper.games.duel.secrets.view import back_in, card_in


def sample(real: DuelState, viewer: int, chance: Chance) -> DuelState:
    """See `State.sample`."""
    state = real.twin(chance)
    state.structure.cards = bytes([_as_seen(real, slot) for slot in range(real.structure.layout.size)])
    state.upcoming = bytes([UNDEALT]) * len(real.upcoming)
    state.removed = b""
    for expansion in state.variant.expansions:
        expansion.resample(state, real, viewer)
    deal_cards(state)
    if real.next_draft:
        state.next_draft = 0
        state.next_draft = mask_of(shuffled(state, "wonders", unnamed_wonders(state))[: count(real.next_draft)])
    for seat in range(2):
        if seat != viewer:
            state.cities[seat].box_seen = 0
    if state.drawn and state.stack[-1].seat != viewer:
        state.drawn = state.cities[state.stack[-1].seat].box_seen = pick_from_box(state, count(state.drawn))
    state.learners = NOBODY
    return state


def _as_seen(real: DuelState, slot: int) -> int:
    return OF_BACK + back_in(real, slot) if real.structure.face_down >> slot & 1 else card_in(real, slot)


def redeal(state: DuelState, recall: Recall, viewer: int, cards: list[int], stand_ins: list[int]) -> None:
    """Sets `stand_ins[card]` to the card that takes its place, as far as a viewer's recall allows any.

    The `cards` are face down with like backs, and are listed in the order of their places, which is public.
    """
    among = mask_of(cards)
    seen = 0 if viewer == SPECTATOR else recall.seen(viewer) & among
    unseen = shuffled(state, "unseen cards", members(among & ~seen))
    dealt = 0
    for group in [] if viewer == SPECTATOR else recall.groups(viewer):
        places = [card for card in cards if group >> card & 1]
        stock = members(group & seen)
        stock = shuffled(state, "mixed cards", stock + [unseen.pop() for _ in range(len(places) - len(stock))])
        for card in places:
            stand_ins[card] = stock.pop()
        dealt |= group
    for card in cards:
        if not dealt >> card & 1:
            stand_ins[card] = card if seen >> card & 1 else unseen.pop()


def recall_after_redeal(recall: Recall, viewer: int, stand_ins: list[int]) -> Recall:
    """Which places a seat knows is public, and is kept. Which cards of a mixed group it has seen is not."""
    known = 0 if viewer == SPECTATOR else recall.known(viewer)
    seen = [
        recall.seen(seat) if seat == viewer else _moved(recall.known(seat) | recall.seen(seat) & known, stand_ins)
        for seat in range(2)
    ]
    return make_recall(seen, [[_moved(group, stand_ins) for group in recall.groups(seat)] for seat in range(2)])


def _moved(cards: int, stand_ins: list[int]) -> int:
    return mask_of([stand_ins[card] for card in members(cards)])
