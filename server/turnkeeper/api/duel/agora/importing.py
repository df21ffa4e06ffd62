"""Reads Agora's part of a DuelPosition."""

from turnkeeper.api.duel.reading import Stock, Stocks, check_one_for_each_seat, find_seat, read_memory, spelled
from turnkeeper.engine.bits import mask_of, only
from turnkeeper.games.duel.components.agora import CHAMBERS, CONSPIRACY_IDS, CUBES, DECREE_IDS
from turnkeeper.games.duel.components.numbers import NONE, Age
from turnkeeper.games.duel.expansions.agora.state import Held, agora_of
from turnkeeper.games.duel.model.rows import replaced
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.positions.checks import require
from turnkeeper.games.duel.secrets.undealt import UNDEALT
from turnkeeper.v1 import duel_pb2 as pb


def import_agora(state: DuelState, position: pb.DuelPosition, stocks: Stocks) -> None:
    """Fills its part of a state whose base part is filled, marking the places to be dealt. Raises BadPosition."""
    agora = agora_of(state)
    part = position.agora
    _import_chambers(state, part, stocks.exact)
    _import_conspiracies(state, part, stocks)
    agora.locked_by = find_seat("agora.locked_by", part.locked_by, NONE)
    if spelled(part.locked_token):
        require(agora.locked_by != NONE, "agora.locked_by: is needed with a locked token")
        agora.locked = stocks.progress.take("agora.locked_token", part.locked_token)
        agora.locked_from_box = part.locked_from_box
    else:
        require(agora.locked_by == NONE and not part.locked_from_box, "agora.locked_token: is missing")
    agora.removed_seen_by = find_seat("agora.removed_seen_by", part.removed_seen_by, NONE)
    require(
        part.removed_seen_to <= state.age and (part.removed_seen_to == 0) == (agora.removed_seen_by == NONE),
        "agora.removed_seen_to: must be an age so far with removed_seen_by, and 0 without",
    )
    agora.removed_seen_to = part.removed_seen_to


def _import_chambers(state: DuelState, part: pb.DuelAgoraPosition, exact: bool) -> None:
    agora = agora_of(state)
    decrees = Stock("decree", DECREE_IDS, state.variant.decrees, exact)
    agora.decrees = bytes([UNDEALT] * CHAMBERS)
    listed: list[int] = []
    for index, entry in enumerate(part.chambers):
        path = f"agora.chambers[{index}]"
        chamber = entry.chamber - 1
        require(0 <= chamber < CHAMBERS, f"{path}.chamber: must be 1 to {CHAMBERS}")
        require(chamber not in listed, f"{path}.chamber: {entry.chamber} is listed twice")
        listed.append(chamber)
        check_one_for_each_seat(f"{path}.cubes", len(entry.cubes))
        for seat, cubes in enumerate(entry.cubes):
            require(agora.cubes_placed(seat) + cubes <= CUBES, f"{path}.cubes: a seat has {CUBES} in all")
            agora.add_cubes(seat, chamber, cubes)
        agora.decrees = replaced(agora.decrees, chamber, decrees.take_or_deal(f"{path}.decree", entry.decree))
        require(entry.decree_moved_to <= CHAMBERS, f"{path}.decree_moved_to: must be 0 to {CHAMBERS}")
        if entry.decree_moved_to:
            agora.decree_chambers = replaced(agora.decree_chambers, chamber, entry.decree_moved_to - 1)
        if entry.revealed:
            agora.face_down &= ~only(chamber)
    require(not exact or len(listed) == CHAMBERS, f"agora.chambers: an exact position lists all {CHAMBERS}")
    agora.turn_up_decrees()


def _import_conspiracies(state: DuelState, part: pb.DuelAgoraPosition, stocks: Stocks) -> None:
    agora, age = agora_of(state), state.age
    conspiracies = Stock("conspiracy", CONSPIRACY_IDS, state.variant.conspiracies, stocks.exact)
    check_one_for_each_seat("agora.cities", len(part.cities))
    for seat, city in enumerate(part.cities):
        path = f"agora.cities[{seat}].conspiracies"
        require(len(city.conspiracies) <= len(CONSPIRACY_IDS), f"{path}: there are only {len(CONSPIRACY_IDS)}")
        hand = [_held(f"{path}[{n}]", each, conspiracies, stocks, age) for n, each in enumerate(city.conspiracies)]
        agora.hands[seat] = tuple(hand)
    agora.deck = conspiracies.take_all("agora.deck", part.deck)
    named = [[held for held in hand if held.conspiracy != UNDEALT] for hand in agora.hands]
    shown = mask_of([held.conspiracy for hand in named for held in hand if held.triggered])
    hidden = mask_of(state.variant.conspiracies) & ~shown
    agora.memory = read_memory(
        "agora.cities", [city.recall for city in part.cities], CONSPIRACY_IDS, "conspiracy", hidden
    )
    for seat in range(2):
        agora.memory = agora.memory.after_look(seat, mask_of([held.conspiracy for held in named[seat]]) & ~shown)


def _held(path: str, entry: pb.DuelPositionConspiracy, conspiracies: Stock, stocks: Stocks, age: Age) -> Held:
    conspiracy = conspiracies.take_or_deal(f"{path}.conspiracy", entry.conspiracy)
    require(conspiracy != UNDEALT or not entry.triggered, f"{path}.conspiracy: a triggered one must be named")
    card = stocks.take_tucked(f"{path}.card", entry.card, age) if entry.prepared or spelled(entry.card) else NONE
    return Held(conspiracy, card, entry.triggered)
