"""Agora's parts of the catalog and of a position."""

from typing import Final, final

from turnkeeper.api.duel.agora.views import AgoraView
from turnkeeper.api.duel.descriptions import component, effect, steps
from turnkeeper.api.duel.expansion import ExpansionCodec
from turnkeeper.api.duel.reading import (
    Stock,
    Stocks,
    check_one_for_each_seat,
    find_seat,
    read_recall,
    recall_message,
    spelled,
    stock_of_one_each,
)
from turnkeeper.games.duel.components.agora import (
    CHAMBER_POINTS,
    CHAMBERS,
    CONSPIRACIES,
    CONSPIRACY_IDS,
    CUBES,
    DECREE_IDS,
    SECTION_IDS,
)
from turnkeeper.games.duel.components.basics import AGORA, NONE, SEAT_IDS, mask_of, replaced
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.expansions.agora.state import AgoraState, Held, agora_of
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.positions.checks import require
from turnkeeper.games.duel.secrets.undealt import UNDEALT
from turnkeeper.games.duel.texts.wording import Language
from turnkeeper.v1 import duel_pb2 as pb

_DECREE_EFFECTS: Final = {
    **{
        f"{on}_income": effect("coins_when_anyone_builds", 0, on) for on in ("blue", "green", "yellow", "red", "wonder")
    },
    **{f"{on}_discount": effect("ignore_cost_symbol", 0, on) for on in ("yellow", "red", "green", "wonder")},
    "shield": effect("shield_while_controlled", 1),
    "brown_trade_discount": effect("trade_discount", 1, "wood clay stone"),
    "grey_trade_discount": effect("trade_discount", 1, "glass papyrus"),
    "senate_actions_bonus": effect("extra_blue_for_senate_actions", 2),
    "discard_bonus": effect("extra_discard_coins", 2),
    "opponent_chains": effect("use_opponent_chains"),
    "conspirator_replay": effect("play_again_after_conspirator"),
}


@final
class AgoraCodec(ExpansionCodec):
    def __init__(self) -> None:
        super().__init__("agora", AgoraView())

    def add_to_catalog(self, catalog: pb.DuelCatalog, texts: Language) -> None:
        for each in CONSPIRACIES:
            catalog.conspiracies.append(
                component(texts, "conspiracy", each.id, AGORA, {"effects": steps(each.effects)})
            )
        for decree in DECREE_IDS:
            catalog.decrees.append(component(texts, "decree", decree, AGORA, {"effects": [_DECREE_EFFECTS[decree]]}))
        for chamber in range(CHAMBERS):
            catalog.chambers.add(chamber=chamber + 1, section=SECTION_IDS[chamber // 2], points=CHAMBER_POINTS[chamber])

    def export_part(self, state: DuelState, position: pb.DuelPosition) -> None:
        agora = agora_of(state)
        part = position.agora
        for chamber, now_in in enumerate(agora.decree_chambers):
            part.chambers.add(
                chamber=chamber + 1,
                cubes=[agora.cubes_in(0, chamber), agora.cubes_in(1, chamber)],
                decree=DECREE_IDS[agora.decrees[chamber]],
                revealed=not agora.face_down >> chamber & 1,
                decree_moved_to=0 if now_in == chamber else now_in + 1,
            )
        for seat, hand in enumerate(agora.hands):
            city = part.cities.add(recall=recall_message(agora.recall, seat, CONSPIRACY_IDS))
            for held in hand:
                card = "" if held.tucked == NONE else CARD_IDS[held.tucked]
                conspiracy = CONSPIRACY_IDS[held.conspiracy]
                city.conspiracies.add(conspiracy=conspiracy, prepared=bool(card), card=card, triggered=held.triggered)
        part.deck.extend([CONSPIRACY_IDS[conspiracy] for conspiracy in agora.deck])
        if agora.locked != NONE:
            part.locked_token = PROGRESS_IDS[agora.locked]
            part.locked_by = SEAT_IDS[agora.locked_by]
            part.locked_from_box = agora.locked_from_box
        if agora.removed_seen_by != NONE:
            part.removed_seen_by = SEAT_IDS[agora.removed_seen_by]
            part.removed_seen_to = agora.removed_seen_to

    def import_part(self, state: DuelState, position: pb.DuelPosition, stocks: Stocks) -> None:
        agora = agora_of(state)
        part = position.agora
        _import_chambers(agora, part, stocks.exact)
        _import_conspiracies(agora, part, stocks, state.age)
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


def _import_chambers(agora: AgoraState, part: pb.DuelAgoraPosition, exact: bool) -> None:
    decrees = stock_of_one_each("decree", DECREE_IDS, exact)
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
            agora.face_down &= ~(1 << chamber)
    require(not exact or len(listed) == CHAMBERS, f"agora.chambers: an exact position lists all {CHAMBERS}")
    for chamber in range(CHAMBERS):
        if agora.controller(agora.decree_chambers[chamber]) != NONE:
            agora.face_down &= ~(1 << chamber)


def _import_conspiracies(agora: AgoraState, part: pb.DuelAgoraPosition, stocks: Stocks, age: int) -> None:
    conspiracies = stock_of_one_each("conspiracy", CONSPIRACY_IDS, stocks.exact)
    check_one_for_each_seat("agora.cities", len(part.cities))
    for seat, city in enumerate(part.cities):
        path = f"agora.cities[{seat}].conspiracies"
        require(len(city.conspiracies) <= len(CONSPIRACY_IDS), f"{path}: there are only {len(CONSPIRACY_IDS)}")
        hand = [_held(f"{path}[{n}]", each, conspiracies, stocks, age) for n, each in enumerate(city.conspiracies)]
        agora.hands[seat] = tuple(hand)
    agora.deck = conspiracies.take_all("agora.deck", part.deck)
    named = [[held for held in hand if held.conspiracy != UNDEALT] for hand in agora.hands]
    shown = mask_of([held.conspiracy for hand in named for held in hand if held.triggered])
    agora.recall = read_recall(
        "agora.cities", [city.recall for city in part.cities], CONSPIRACY_IDS, "conspiracy", shown
    )
    for seat in range(2):
        agora.recall = agora.recall.after_look(seat, mask_of([held.conspiracy for held in named[seat]]) & ~shown)


def _held(path: str, entry: pb.DuelPositionConspiracy, conspiracies: Stock, stocks: Stocks, age: int) -> Held:
    conspiracy = conspiracies.take_or_deal(f"{path}.conspiracy", entry.conspiracy)
    require(conspiracy != UNDEALT or not entry.triggered, f"{path}.conspiracy: a triggered one must be named")
    card = stocks.take_tucked(f"{path}.card", entry.card, age) if entry.prepared or spelled(entry.card) else NONE
    return Held(conspiracy, card, entry.triggered)
