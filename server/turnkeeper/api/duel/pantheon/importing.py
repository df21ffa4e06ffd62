"""Pantheon's parts of the catalog and of a position."""

from typing import Final, final

from turnkeeper.api.duel.descriptions import component, effect, steps, symbol_id
from turnkeeper.api.duel.expansion import ExpansionCodec
from turnkeeper.api.duel.facts import ids_in
from turnkeeper.api.duel.pantheon.views import PantheonView
from turnkeeper.api.duel.reading import (
    Stock,
    Stocks,
    check_one_for_each_seat,
    find,
    read_recall,
    recall_message,
    spelled,
    stock_of_one_each,
)
from turnkeeper.games.duel.components.basics import CAPITAL, MYTHOLOGY_IDS, NONE, PANTHEON, mask_of, replaced
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.pantheon import (
    AGE_TOKENS,
    DIVINITIES,
    DIVINITY_IDS,
    FIRST_OFFERING,
    GATE,
    OFFERING_DISCOUNTS,
    OFFERING_IDS,
    SPACE_PRICES,
    SPACES,
    TOKEN_IDS,
    TOKENS_PER_MYTHOLOGY,
    mythology_of,
)
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.expansions.pantheon.positions.checks import check_token
from turnkeeper.games.duel.expansions.pantheon.state import pantheon_of, token_slots
from turnkeeper.games.duel.expansions.pantheon.view import is_face_up
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.positions.checks import require
from turnkeeper.games.duel.texts.wording import Facts, Language
from turnkeeper.v1 import duel_pb2 as pb

_MYTHOLOGY_COLOURS: Final = ("green", "yellow", "blue", "grey", "red")
_TOKENS: Final = [token for tokens in AGE_TOKENS for token in tokens]


@final
class PantheonCodec(ExpansionCodec):
    def __init__(self) -> None:
        super().__init__("pantheon", PantheonView())

    def add_to_catalog(self, catalog: pb.DuelCatalog, texts: Language) -> None:
        for number, divinity in enumerate(DIVINITY_IDS):
            catalog.divinities.append(component(texts, "divinity", divinity, PANTHEON, _divinity_facts(number)))
        for mythology, colour in zip(MYTHOLOGY_IDS, _MYTHOLOGY_COLOURS, strict=True):
            facts: Facts = {"count": TOKENS_PER_MYTHOLOGY, "mythology": mythology, "colour": colour}
            facts["effects"] = [effect("place_divinity")]
            catalog.mythology_tokens.append(component(texts, "mythology_token", mythology, PANTHEON, facts))
        for offering, discount in zip(OFFERING_IDS, OFFERING_DISCOUNTS, strict=True):
            catalog.offering_tokens.append(
                component(texts, "offering_token", offering, PANTHEON, {"discount": discount})
            )
        for space in range(SPACES):
            catalog.spaces.add(space=space + 1, prices=[prices[space] for prices in SPACE_PRICES])

    def export_part(self, state: DuelState, position: pb.DuelPosition) -> None:
        pantheon = pantheon_of(state)
        part = position.pantheon
        tokens = dict(zip(token_slots(state, state.age), pantheon.tokens, strict=True))
        for entry in position.structure:
            if tokens.get(entry.slot, NONE) != NONE:
                entry.token = TOKEN_IDS[tokens[entry.slot]]
        for space, divinity in enumerate(pantheon.spaces):
            if divinity != NONE:
                part.spaces.add(space=space + 1, divinity=DIVINITY_IDS[divinity])
        for seat in range(2):
            part.cities.add(
                divinities=ids_in(pantheon.activated[seat], DIVINITY_IDS),
                mythology_tokens=[TOKEN_IDS[token] for token in pantheon.mythology_tokens[seat]],
                offering_tokens=ids_in(pantheon.offerings[seat], OFFERING_IDS),
                astarte_coins=state.cities[seat].reserve,
                recall=recall_message(pantheon.recall, seat, DIVINITY_IDS),
            )
        part.decks.extend([DIVINITY_IDS[divinity] for divinity in pantheon.decks])
        part.enki_tokens.extend(ids_in(pantheon.enki_tokens, PROGRESS_IDS))
        if pantheon.snake != NONE:
            part.snake = CARD_IDS[pantheon.snake]
        if pantheon.minerva != NONE:
            part.minerva = pantheon.minerva

    def import_part(self, state: DuelState, position: pb.DuelPosition, stocks: Stocks) -> None:
        pantheon = pantheon_of(state)
        part = position.pantheon
        check_one_for_each_seat("pantheon.cities", len(part.cities))
        _import_divinities(state, part, stocks.exact)
        _import_tokens(state, position, stocks.exact)
        pantheon.enki_tokens = stocks.progress.take_set("pantheon.enki_tokens", part.enki_tokens)
        if spelled(part.snake):
            pantheon.snake = find("pantheon.snake", part.snake, CARD_IDS, "card")
        if part.HasField("minerva"):
            require(abs(part.minerva) <= CAPITAL, f"pantheon.minerva: must be -{CAPITAL} to {CAPITAL}")
            pantheon.minerva = part.minerva
        for seat, city in enumerate(part.cities):
            state.cities[seat].reserve = city.astarte_coins


def _divinity_facts(number: int) -> Facts:
    divinity = DIVINITIES[number]
    return {
        "mythology": "" if number == GATE else MYTHOLOGY_IDS[mythology_of(number)],
        "points": divinity.points,
        "shields": divinity.shields,
        "coins": divinity.coins,
        "science": symbol_id(divinity.symbol),
        "effects": [effect("protected_coins", divinity.reserve)] if divinity.reserve else steps(divinity.effects),
    }


def _import_divinities(state: DuelState, part: pb.DuelPantheonPosition, exact: bool) -> None:
    pantheon = pantheon_of(state)
    divinities = stock_of_one_each("divinity", DIVINITY_IDS, exact)
    for index, entry in enumerate(part.spaces):
        path = f"pantheon.spaces[{index}]"
        require(1 <= entry.space <= SPACES, f"{path}.space: must be 1 to {SPACES}")
        require(pantheon.spaces[entry.space - 1] == NONE, f"{path}.space: {entry.space} is listed twice")
        pantheon.spaces = replaced(
            pantheon.spaces, entry.space - 1, divinities.take(f"{path}.divinity", entry.divinity)
        )
    for seat, city in enumerate(part.cities):
        pantheon.activated[seat] = divinities.take_set(f"pantheon.cities[{seat}].divinities", city.divinities)
    pantheon.decks = bytes(sorted(divinities.take_all("pantheon.decks", part.decks), key=mythology_of))

    shown = pantheon.activated[0] | pantheon.activated[1] | 1 << GATE
    if is_face_up(state):
        shown |= mask_of([divinity for divinity in pantheon.spaces if divinity != NONE])
    recalls = [city.recall for city in part.cities]
    pantheon.recall = read_recall("pantheon.cities", recalls, DIVINITY_IDS, "divinity", shown)
    for seat in range(2):
        for group in pantheon.recall.groups(seat):
            mythologies = {mythology_of(divinity) for divinity in range(GATE) if group >> divinity & 1}
            require(len(mythologies) == 1, f"pantheon.cities[{seat}].recall.mixed: a group is of one mythology")


def _import_tokens(state: DuelState, position: pb.DuelPosition, exact: bool) -> None:
    pantheon = pantheon_of(state)
    tokens = Stock("token", TOKEN_IDS, _TOKENS, exact)
    slots = token_slots(state, state.age)
    pantheon.tokens = bytes([NONE] * len(slots))
    for index, entry in enumerate(position.structure):
        if spelled(entry.token):
            path = f"structure[{index}].token"
            require(entry.slot in slots, f"{path}: in this age tokens lie on slots {list(slots)}")
            token = tokens.take(path, entry.token)
            check_token(path, token, entry.slot, state)
            pantheon.tokens = replaced(pantheon.tokens, slots.index(entry.slot), token)
    for seat, city in enumerate(position.pantheon.cities):
        path = f"pantheon.cities[{seat}]"
        mythologies = tokens.take_all(f"{path}.mythology_tokens", city.mythology_tokens)
        require(not mask_of(mythologies) >> FIRST_OFFERING, f"{path}.mythology_tokens: an offering is not one")
        offerings = tokens.take_set(f"{path}.offering_tokens", city.offering_tokens)
        require(not offerings % (1 << FIRST_OFFERING), f"{path}.offering_tokens: a mythology token is not one")
        pantheon.mythology_tokens[seat] = mythologies
        pantheon.offerings[seat] = offerings >> FIRST_OFFERING
    tokens.limit(AGE_TOKENS[0], len(token_slots(state, 1)), "mythology tokens")
