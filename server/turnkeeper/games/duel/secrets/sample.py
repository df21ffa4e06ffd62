"""Worlds that fit what one viewer knows. Every secret is wiped before anything is dealt, so none can show through."""

from turnkeeper.engine.bits import Mask, count, has, mask_of, members
from turnkeeper.engine.chance import Chance
from turnkeeper.engine.events import NOBODY, SPECTATOR, Viewer
from turnkeeper.games.duel.components.numbers import Slot
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.opening import shuffled
from turnkeeper.games.duel.rules.science import pick_from_box
from turnkeeper.games.duel.secrets.memory import Memory
from turnkeeper.games.duel.secrets.undealt import OF_BACK, UNDEALT, deal_cards, unnamed_wonders
from turnkeeper.games.duel.secrets.view import back_in, card_in


def sample(real: DuelState, viewer: Viewer, chance: Chance) -> DuelState:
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


def _as_seen(real: DuelState, slot: Slot) -> int:
    return OF_BACK + back_in(real, slot) if has(real.structure.face_down, slot) else card_in(real, slot)


def redeal(state: DuelState, memory: Memory, viewer: Viewer, cards: list[int], substitutes: list[int]) -> None:
    """Sets `substitutes[card]` to the card that takes its place, as far as a viewer's memory allows any.

    The `cards` are face down with like backs, and are listed in the order of their places, which is public.
    """
    among = mask_of(cards)
    seen = 0 if viewer == SPECTATOR else memory.seen(viewer) & among
    unseen = shuffled(state, "unseen cards", members(among & ~seen))
    dealt = 0
    for group in [] if viewer == SPECTATOR else list(memory.groups(viewer)):
        places = [card for card in cards if has(group, card)]
        stock = members(group & seen)
        stock = shuffled(state, "mixed cards", stock + [unseen.pop() for _ in range(len(places) - len(stock))])
        for card in places:
            substitutes[card] = stock.pop()
        dealt |= group
    for card in cards:
        if not has(dealt, card):
            substitutes[card] = card if has(seen, card) else unseen.pop()


def memory_after_redeal(memory: Memory, viewer: Viewer, substitutes: list[int]) -> Memory:
    """Which places a seat knows is public, and is kept. Which cards of a mixed group it has seen is not."""
    known = 0 if viewer == SPECTATOR else memory.known(viewer)
    seen = [
        memory.seen(seat) if seat == viewer else _moved(memory.known(seat) | memory.seen(seat) & known, substitutes)
        for seat in range(2)
    ]
    groups = [tuple([_moved(group, substitutes) for group in memory.groups(seat)]) for seat in range(2)]
    return Memory(seen[0], seen[1], groups[0], groups[1])


def _moved(cards: Mask, substitutes: list[int]) -> Mask:
    return mask_of([substitutes[card] for card in members(cards)])
