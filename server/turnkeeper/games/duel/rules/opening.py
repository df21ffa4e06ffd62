"""How a match opens: the deal (D2) and the draft of the wonders (D3)."""

from typing import Final, final

from turnkeeper.engine.bits import count, mask_of, only
from turnkeeper.engine.events import EVERYONE
from turnkeeper.engine.game import Move
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.board import BOARD_TOKENS, DRAFT_GROUP, DRAFT_ORDER, LAST_AGE, PURPLE_CARDS_DEALT
from turnkeeper.games.duel.components.numbers import NONE, Age, Card
from turnkeeper.games.duel.components.wonders import WONDERS
from turnkeeper.games.duel.model import causes, events, moves
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.model.steps import Step


def shuffled(state: DuelState, what: str, items: list[int]) -> list[int]:
    result = items.copy()
    if result:
        state.shuffle(what, result)
    return result


def deal(state: DuelState) -> None:
    """Deals a blank state, and queues the draft."""
    variant = state.variant
    tokens = shuffled(state, "progress tokens", variant.progress_tokens)
    state.board = mask_of(tokens[:BOARD_TOKENS])
    state.box = mask_of(tokens[BOARD_TOKENS:])
    wonders = shuffled(state, "wonders", variant.wonders)
    state.draft = mask_of(wonders[:DRAFT_GROUP])
    state.next_draft = mask_of(wonders[DRAFT_GROUP : 2 * DRAFT_GROUP])
    _deal_decks(state)
    for expansion in variant.expansions:
        expansion.deal(state)
    if variant.lays_out_before_draft:
        lay_out(state, 1)
    state.emit(events.WONDERS_OFFERED, NONE, causes.RULES, state.draft)
    state.push(kinds.DRAFT_WONDER, DRAFT_ORDER[0])


def _deal_decks(state: DuelState) -> None:
    variant = state.variant
    ageless = shuffled(state, "ageless cards", variant.ageless_cards)
    removed: list[Card] = []
    for age in range(1, LAST_AGE + 1):
        cards = shuffled(state, "age cards", variant.age_cards[age - 1])
        removed += cards[: variant.removed_from(age)]
        deck = cards[variant.removed_from(age) :] + ageless[: variant.ageless_in(age)]
        ageless = ageless[variant.ageless_in(age) :]
        if age == LAST_AGE:
            deck += shuffled(state, "purple cards", variant.purple_cards)[:PURPLE_CARDS_DEALT]
        state.upcoming += bytes(shuffled(state, "deck", deck))
    state.removed = bytes(sorted(removed))


def decks_to_come(state: DuelState) -> list[tuple[Age, bytes]]:
    """Each age that has not been laid out, and its deck."""
    decks: list[tuple[Age, bytes]] = []
    start = 0
    for age in range(max(state.age, int(state.variant.lays_out_before_draft)) + 1, LAST_AGE + 1):
        end = start + state.variant.layout(age).size
        decks.append((age, state.upcoming[start:end]))
        start = end
    return decks


def lay_out(state: DuelState, age: Age) -> None:
    layout = state.variant.layout(age)
    state.structure.arrange(layout, state.upcoming[: layout.size], layout.slots, layout.face_down)
    state.structure.newly_shown = layout.slots
    state.upcoming = state.upcoming[layout.size :]
    state.learners = EVERYONE
    state.emit(events.STRUCTURE_LAID, NONE, causes.RULES, age)
    for expansion in state.variant.expansions:
        expansion.on_layout(state, age)


@final
class DraftWonder(Step):
    def start(self, state: DuelState, frame: Frame) -> bool:
        if not state.draft:
            state.draft = state.next_draft
            state.next_draft = 0
            state.learners = EVERYONE
            state.emit(events.WONDERS_OFFERED, NONE, causes.RULES, state.draft)
        if count(state.draft) == 1:  # The last wonder of a group is taken without asking (D3.3).
            self.apply(state, frame, self.default(state, frame))
            return False
        return True

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        return moves.DRAFT.each(state.draft)

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        wonder = moves.first_of(move)
        state.draft &= ~only(wonder)
        state.cities[frame.seat].unbuilt |= only(wonder)
        state.emit(events.WONDER_DRAFTED, frame.seat, causes.RULES, wonder)
        drafted = frame.drafted + 1
        if drafted < len(DRAFT_ORDER):
            state.push(kinds.DRAFT_WONDER, DRAFT_ORDER[drafted], causes.RULES, drafted)
        else:
            state.push(kinds.START_AGE, 0)
        state.push_effects(WONDERS[wonder].on_draft, frame.seat, causes.WONDER[wonder], len(state.stack))


STEPS: Final[dict[int, Step]] = {kinds.DRAFT_WONDER: DraftWonder()}
