"""What must be true of every position. Each complaint starts with the field of a DuelPosition that is at fault.

The checks of one card take that field from their caller, since only an importer knows where in a list the card stood.
"""

from collections import Counter
from typing import Final

from turnkeeper.engine.bits import count, lowest, mask_of, members
from turnkeeper.engine.errors import BadPosition
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.board import (
    BOARD_TOKENS,
    CAPITAL,
    DRAFT_GROUP,
    DRAFT_ORDER,
    LAST_AGE,
    MILITARY_TOKEN_POSITIONS,
    MOST_WONDERS,
    PURPLE_CARDS_DEALT,
    tokens_passed,
)
from turnkeeper.games.duel.components.cards import CARD_IDS, CARDS
from turnkeeper.games.duel.components.kinds import KINDS
from turnkeeper.games.duel.components.numbers import NONE, PANTHEON, SEAT_IDS, Age, Card
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.symbols import AGE_BACK
from turnkeeper.games.duel.components.wonders import WONDER_IDS, WONDERS
from turnkeeper.games.duel.model.causes import CAUSES, RULES
from turnkeeper.games.duel.model.city import MOST_COINS
from turnkeeper.games.duel.model.expansion import Variant
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.results import UNDECIDED
from turnkeeper.games.duel.model.state import MOST_FRAMES, DuelState
from turnkeeper.games.duel.rules.flow import starter_chooser
from turnkeeper.games.duel.rules.opening import decks_to_come
from turnkeeper.games.duel.rules.resolution import legal_moves
from turnkeeper.games.duel.rules.scoring import result

_ON_ACCESSIBLE_CARDS: Final = [kinds.TURN, kinds.DISCARD_ACCESSIBLE, kinds.REVEAL, kinds.END_TURN]
_ON_DRAWN_TOKENS: Final = [kinds.PROGRESS_BOX, kinds.PROGRESS_ENKI, kinds.GATE_DIVINITY, kinds.THEATER_DIVINITY]


def bad_frame(index: int, problem: str, added_frames: int = 0) -> BadPosition:
    """Names a frame as its position lists it, without those that were added under the written ones."""
    return BadPosition(f"frames[{max(index - added_frames, 0)}]: {problem}")


def missing_age(conflict: str) -> BadPosition:
    return BadPosition(f"age: is missing or 0, which means the draft, but {conflict}")


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise BadPosition(complaint)


def require_same(field: str, found: list[int], expected: list[int], ids: list[str]) -> None:
    """Requires two lists to have the same components, each as many times. `field` is where unused ones lie."""
    if sorted(found) == sorted(expected):
        return
    for number in sorted(Counter(found) - Counter(expected)):
        problem = "is in the position too many times" if number in expected else "is not part of this match"
        raise BadPosition(f"{field}: {ids[number]} {problem}")
    raise BadPosition(f"{field}: {ids[min(Counter(expected) - Counter(found))]} is neither here nor anywhere else")


def check(state: DuelState) -> None:
    """Raises BadPosition."""
    check_table(state)
    check_result(state)


def check_table(state: DuelState, added_frames: int = 0) -> None:
    """All that holds even before the last frame has started."""
    check_age(state.age)
    check_sizes(state, MOST_COINS, MOST_FRAMES)
    reserves = state.cities[0].reserve or state.cities[1].reserve
    require(state.variant.includes(PANTHEON) or not reserves, "cities: only Pantheon sets coins apart")
    _check_track(state)
    _check_structure(state)
    _check_cards(state)
    _check_decks(state)
    _check_wonders(state)
    _check_progress(state)
    _check_frames(state, added_frames)
    for expansion in state.variant.expansions:
        expansion.check(state, added_frames)


def check_age(age: Age) -> None:
    require(0 <= age <= LAST_AGE, f"age: must be 0, for the draft, to {LAST_AGE}")


def check_sizes(state: DuelState, most_coins: int, most_frames: int) -> None:
    for seat, city in enumerate(state.cities):
        require(0 <= city.coins <= most_coins, f"cities[{seat}].coins: must be 0 to {most_coins}")
    require(len(state.stack) <= most_frames, f"frames: at most {most_frames} can wait")


def check_played(field: str, card: Card, age: Age) -> None:
    """A card in a city, under something or in the discard pile."""
    if not age:
        raise missing_age(f"{field} has {CARD_IDS[card]}, which cannot have been played yet")
    if CARDS[card].age > age:
        raise BadPosition(f"{field}: {CARD_IDS[card]} cannot have been played yet")


def check_unplayed(field: str, card: Card, age: Age) -> None:
    """A card in the structure or the deck of an age."""
    if CARDS[card].age not in (0, age):
        raise BadPosition(f"{field}: {CARD_IDS[card]} belongs to another age")


def check_removed(field: str, card: Card, others: bytes, variant: Variant) -> None:
    """A card removed at setup, after some others."""
    age = CARDS[card].age
    if CARDS[card].back != AGE_BACK:
        raise BadPosition(f"{field}: {CARD_IDS[card]} is not an age card, so it is never removed")
    if [CARDS[other].age for other in others].count(age) >= variant.removed_from(age):
        raise BadPosition(f"{field}: only {variant.removed_from(age)} cards are removed from age {age}")


def check_enough_removed(state: DuelState, first_age: Age, built: int, complaint: str) -> None:
    """The removed cards of the ages from `first_age` on are all there, but for so many that were built."""
    expected = sum([state.variant.removed_from(age) for age in range(first_age, LAST_AGE + 1)])
    require(len([card for card in state.removed if CARDS[card].age >= first_age]) >= expected - built, complaint)


def _check_track(state: DuelState) -> None:
    require(abs(state.pawn) <= CAPITAL, f"pawn: must be -{CAPITAL} to {CAPITAL}")
    for token in members(state.military_tokens & tokens_passed(state.pawn)):
        raise BadPosition(f"military_tokens_gone: the pawn has passed the one at {MILITARY_TOKEN_POSITIONS[token]}")


def _check_structure(state: DuelState) -> None:
    structure = state.structure
    layout = state.variant.layout(state.age)
    full = layout.slots
    require(
        structure.layout is layout and not structure.present & ~full, f"structure: this age has {layout.size} slots"
    )
    require(
        not structure.face_down & ~(layout.face_down & structure.present),
        "structure: only cards of even rows lie face down",
    )
    covered = structure.present & ~structure.accessible
    require(
        not covered & layout.face_down & ~structure.face_down,
        "structure: a covered card of an even row must lie face down",
    )
    if not state.age:
        expected = full if state.variant.lays_out_before_draft else 0
        require(structure.present == expected, f"structure: must have {count(expected)} cards during the draft")
    if not state.variant.takes_covered_cards:
        for slot in members(full & ~structure.present):
            if layout.covered_by[slot] & structure.present:
                raise BadPosition(f"structure: slot {slot} is covered, so it cannot be empty")


def _check_cards(state: DuelState) -> None:
    variant, structure = state.variant, state.structure
    played = [*state.cities[0].cards, *state.cities[1].cards, *state.discard]
    played += [card for card in state.tucked if card != NONE]
    for part in state.parts:
        played += part.cards()
    lying = [structure.cards[slot] for slot in members(structure.present)]
    found = [*played, *lying, *state.upcoming, *state.removed]
    unused = set(variant.purple_cards).difference(found)
    spare = list((Counter(variant.ageless_cards) - Counter(found)).elements())[: variant.spare_ageless_cards]
    require_same("discard_pile", [*found, *unused, *spare], variant.cards, CARD_IDS)
    purple = len(variant.purple_cards) - len(unused)
    field = "discard_pile" if state.age == LAST_AGE else "decks"
    require(purple == PURPLE_CARDS_DEALT, f"{field}: age III has {PURPLE_CARDS_DEALT} purple cards, not {purple}")
    for card in played:
        check_played("discard_pile" if card in state.discard else "cities", card, state.age)
    age = max(state.age, 1)
    for card in lying:
        check_unplayed("structure", card, age)


def _check_decks(state: DuelState) -> None:
    variant = state.variant
    decks = decks_to_come(state)
    for age, deck in decks:
        ages = [CARDS[card].age for card in deck]
        ageless = variant.ageless_in(age)
        of_age = variant.layout(age).size - ageless
        if ages.count(age) != of_age or ages.count(0) != ageless:
            raise BadPosition(f"decks: that of age {age} must have {of_age} cards of that age and {ageless} senators")
    require(
        len(state.upcoming) == sum([len(deck) for _, deck in decks]),
        "decks: there are more cards than the ages to come can hold",
    )
    removed = state.removed
    for index, card in enumerate(removed):
        check_removed("removed", card, removed[:index], variant)
    check_enough_removed(state, 1, variant.removed_cards_built, "removed: some that the setup removes are missing")
    require(list(removed) == sorted(removed), "removed: must be in order")


def _check_wonders(state: DuelState) -> None:
    first, second = state.cities
    masks = [first.unbuilt, first.built, second.unbuilt, second.built, state.draft, state.next_draft]
    found = [wonder for mask in masks for wonder in members(mask)]
    require_same("cities", found, [wonder for wonder in state.variant.wonders if wonder in found], WONDER_IDS)
    require(len(found) <= len(DRAFT_ORDER), f"cities: a match has {len(DRAFT_ORDER)} wonders")
    built = first.built | second.built
    require(count(built) <= MOST_WONDERS, f"cities[1].built_wonders: a match sees at most {MOST_WONDERS} built")
    for seat, city in enumerate(state.cities):
        if city.unbuilt and count(built) == MOST_WONDERS:
            raise BadPosition(f"cities[{seat}].wonders: once {MOST_WONDERS} are built, the last one leaves the game")
    require(
        built == mask_of([wonder for wonder, card in enumerate(state.tucked) if card != NONE]),
        "cities: a wonder has a card under it if, and only if, it is built",
    )
    if state.age:
        require(not state.draft, "draft: it is over once age I begins")
        require(not state.next_draft, "next_draft: the draft is over once age I begins")
        return
    drafted = count(first.unbuilt | second.unbuilt)
    firsts = DRAFT_ORDER[:drafted].count(0)
    require(count(first.unbuilt) == firsts, f"cities[0].wonders: this seat gets {firsts} of the first {drafted} picks")
    require(len(found) == len(DRAFT_ORDER), f"draft: {len(DRAFT_ORDER)} wonders must be on offer, to come or drafted")
    hidden = (DRAFT_GROUP,) if drafted < DRAFT_GROUP else (0, DRAFT_GROUP) if drafted == DRAFT_GROUP else (0,)
    require(count(state.next_draft) in hidden, f"next_draft: wonders come in groups of {DRAFT_GROUP}")


def _check_progress(state: DuelState) -> None:
    first, second = state.cities
    found = [token for mask in (state.board, state.box, first.progress, second.progress) for token in members(mask)]
    for part in state.parts:
        found += part.progress_tokens()
    require_same("box", found, state.variant.progress_tokens, PROGRESS_IDS)
    require(count(state.board) <= BOARD_TOKENS, f"progress_tokens: the board holds at most {BOARD_TOKENS}")
    for field, tokens in (
        ("drawn", state.drawn),
        ("box_shown", state.box_shown),
        ("cities[0].box_seen", first.box_seen),
        ("cities[1].box_seen", second.box_seen),
    ):
        for token in members(tokens & ~state.box):
            raise BadPosition(f"{field}: {PROGRESS_IDS[token]} is not in the box")


def _check_frames(state: DuelState, added_frames: int) -> None:
    for index, frame in enumerate(state.stack):
        problem = _frame_problem(state, frame, index == 0)
        if problem:
            raise bad_frame(index, f"{KINDS[frame.kind].id} {problem}", added_frames)
    if state.stack and state.structure.accessible & state.structure.face_down:
        # The cards must turn face up before anyone is offered them.
        waiting = [frame.kind for frame in state.stack if frame.kind in _ON_ACCESSIBLE_CARDS]
        if not waiting or waiting[-1] not in (kinds.REVEAL, kinds.END_TURN):
            slot = lowest(state.structure.accessible & state.structure.face_down)
            raise BadPosition(f"structure: the card in slot {slot} is accessible, so it must lie face up")


def _frame_problem(state: DuelState, frame: Frame, is_first: bool) -> str:
    kind = KINDS[frame.kind]
    if not state.variant.includes(kind.expansion):
        return "needs an expansion that this match lacks"
    if frame.seat not in (0, 1) or frame.cause not in CAUSES:
        return "has no such seat or cause"
    if frame.arg not in kind.args:
        return f"cannot have the argument {frame.arg}"
    if kind.flow != is_first:
        return f"{'must' if kind.flow else 'cannot'} be the first frame"
    if kind.flow:
        return _flow_problem(state, frame)
    return "" if state.age or frame.kind in _kinds_in_draft(state) else "cannot occur during the draft"


def _kinds_in_draft(state: DuelState) -> list[int]:
    """Those of military tokens too: a drafted wonder's cube can win the shield decree, which moves the pawn."""
    effects = [wonder.on_draft for wonder in WONDERS] + [token.effects for token in state.variant.military_tokens]
    return [kinds.RESOLVING, *[effect.kind for each in effects for effect in each]]


def _flow_problem(state: DuelState, flow: Frame) -> str:
    drafting = flow.kind in (kinds.DRAFT_WONDER, kinds.START_AGE)
    if drafting != (state.age == 0):
        return f"cannot occur in age {state.age}"
    if flow.cause != RULES:
        return "has no cause"
    seat = state.turn
    if drafting:
        drafted = len(DRAFT_ORDER) - count(state.draft | state.next_draft)
        if drafted != (flow.drafted if flow.kind == kinds.DRAFT_WONDER else len(DRAFT_ORDER)):
            return f"does not fit {drafted} drafted wonders"
        seat = flow.seat if flow.kind == kinds.START_AGE else DRAFT_ORDER[drafted]
    elif flow.kind == kinds.START_PLAYER:
        if state.age == 1 or count(state.structure.present) < state.structure.layout.size or len(state.stack) > 1:
            return "comes only as age II or III begins"
        seat = starter_chooser(state)
    return "" if flow.seat == seat else f"must be for {SEAT_IDS[seat]}"


def check_result(state: DuelState) -> None:
    """What holds once the last frame has started, or the match has ended."""
    victory, winner = result(state)
    require(state.stack or victory != UNDECIDED, "frames: the match is not over, so one is needed")
    require(not state.stack or victory == UNDECIDED, "frames: none can wait once the match is over")
    require((state.victory, state.winner) == (victory, winner), "result: is not the one that the position gives")
    if state.stack:
        kind = KINDS[state.stack[-1].kind]
        if not kind.asks or not legal_moves(state):
            raise bad_frame(len(state.stack) - 1, f"{kind.id} offers no move")
    require(
        not state.drawn or (state.stack and state.stack[-1].kind in _ON_DRAWN_TOKENS),
        "drawn: no progress token is drawn from the box at this decision",
    )
