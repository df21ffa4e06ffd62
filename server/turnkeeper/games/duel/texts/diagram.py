"""The table as plain text, for the library."""

from turnkeeper.engine.bits import has, members
from turnkeeper.engine.diagrams import listing, named
from turnkeeper.engine.events import SPECTATOR, Viewer
from turnkeeper.engine.game import SeatIndex
from turnkeeper.games.duel.components.agora import CHAMBERS, CONSPIRACY_IDS, DECREE_IDS
from turnkeeper.games.duel.components.board import CAPITAL, MILITARY_TOKEN_POSITIONS
from turnkeeper.games.duel.components.cards import CARD_IDS, CARDS
from turnkeeper.games.duel.components.kinds import KIND_IDS
from turnkeeper.games.duel.components.numbers import NONE, SEAT_IDS
from turnkeeper.games.duel.components.pantheon import DIVINITY_IDS, OFFERING_IDS, SPACES, TOKEN_IDS
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.symbols import BACK_IDS, COLOUR_IDS, MYTHOLOGY_IDS
from turnkeeper.games.duel.components.wonders import WONDER_IDS
from turnkeeper.games.duel.expansions.agora import view as agora_view
from turnkeeper.games.duel.expansions.agora.state import AgoraState
from turnkeeper.games.duel.expansions.pantheon import view as pantheon_view
from turnkeeper.games.duel.expansions.pantheon.state import PantheonState, token_slots
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.secrets import view


def diagram(state: DuelState, viewer: Viewer) -> list[str]:
    heading = f"age {state.age}" if state.age else "draft"
    if state.stack:
        heading += f", {SEAT_IDS[state.stack[-1].seat]} to decide ({KIND_IDS[state.stack[-1].kind]})"
    lines = [heading, *_structure(state), _track(state)]
    lines += listing("draft", named(WONDER_IDS, state.draft))
    lines += listing("progress", named(PROGRESS_IDS, state.board))
    lines += listing("discard pile", [CARD_IDS[card] for card in state.discard])
    for seat in range(2):
        lines += _city(state, seat)
    for part in state.parts:
        if isinstance(part, AgoraState):
            lines += _agora(state, part, viewer)
        elif isinstance(part, PantheonState):
            lines += _pantheon(state, part, viewer)
    if viewer != SPECTATOR:
        lines += listing("drawn", named(PROGRESS_IDS, view.drawn_tokens(state, viewer)))
        lines += listing("seen in the box", named(PROGRESS_IDS, view.box_tokens(state, viewer)))
    return lines


def _structure(state: DuelState) -> list[str]:
    """A line for each row. Accessible cards are in brackets."""
    structure = state.structure
    rows: dict[int, list[str]] = {}
    for slot in members(structure.present):
        card = view.card_in(state, slot)
        text = f"({BACK_IDS[view.back_in(state, slot)]})" if card == NONE else CARD_IDS[card]
        text = f"[{text}@{slot}]" if has(structure.accessible, slot) else f"{text}@{slot}"
        rows.setdefault(structure.layout.rows[slot], []).append(text)
    lines = ["  ".join(row) for row in rows.values()]
    width = max([len(line) for line in lines], default=0)
    return ["  " + line.center(width).rstrip() for line in lines]


def _track(state: DuelState) -> str:
    tokens = [MILITARY_TOKEN_POSITIONS[index] for index in members(state.military_tokens)]
    spaces = ["X" if at == state.pawn else "t" if at in tokens else "." for at in range(-CAPITAL, CAPITAL + 1)]
    return f"military: {SEAT_IDS[0]} {' '.join(spaces)} {SEAT_IDS[1]} (pawn at {state.pawn})"


def _city(state: DuelState, seat: SeatIndex) -> list[str]:
    city = state.cities[seat]
    coins = f"{city.coins}+{city.reserve}" if city.reserve else str(city.coins)
    lines = [f"{SEAT_IDS[seat]}: {coins} coins, {state.scores()[seat].total} points, {city.symbols} science"]
    for colour, colour_id in enumerate(COLOUR_IDS):
        lines += listing(f"  {colour_id}", [CARD_IDS[card] for card in city.cards if CARDS[card].colour == colour])
    lines += listing("  wonders built", named(WONDER_IDS, city.built))
    lines += listing("  wonders to build", named(WONDER_IDS, city.unbuilt))
    return lines + listing("  progress", named(PROGRESS_IDS, city.progress))


def _agora(state: DuelState, agora: AgoraState, viewer: Viewer) -> list[str]:
    lines = ["senate:"]
    for chamber in range(CHAMBERS):
        dealt = [index for index in range(CHAMBERS) if agora.decree_chambers[index] == chamber]
        decrees = ", ".join([_known(DECREE_IDS, agora_view.decree_dealt_to(agora, index)) for index in dealt])
        lines.append(f"  {chamber + 1}: {agora.cubes_in(0, chamber)}-{agora.cubes_in(1, chamber)} {decrees}".rstrip())
    for seat in range(2):
        hand = [
            _known(CONSPIRACY_IDS, agora_view.conspiracy_of(agora, seat, index, viewer))
            + (" (triggered)" if held.triggered else "" if held.tucked == NONE else " (prepared)")
            for index, held in enumerate(agora.hands[seat])
        ]
        lines += listing(f"  conspiracies of {SEAT_IDS[seat]}", hand)
    if agora.locked != NONE:
        lines.append(f"  locked away: {_known(PROGRESS_IDS, agora_view.locked_token(agora, viewer))}")
    lines += listing("  seen", _sightings(CONSPIRACY_IDS, agora_view.seen_conspiracies(agora, viewer)))
    return lines + listing("  removed", [CARD_IDS[card] for card in agora_view.removed_cards(state, viewer)])


def _pantheon(state: DuelState, pantheon: PantheonState, viewer: Viewer) -> list[str]:
    spaces: list[str] = []
    for space in range(SPACES):
        divinity, back = pantheon_view.divinity_in(state, space), pantheon_view.mythology_in(pantheon, space)
        text = DIVINITY_IDS[divinity] if divinity != NONE else "-" if back == NONE else f"({MYTHOLOGY_IDS[back]})"
        spaces.append(f"{space + 1} {text}")
    slots = token_slots(state, state.age) if pantheon.tokens else b""
    tokens = [f"{TOKEN_IDS[token]}@{slots[index]}" for index, token in enumerate(pantheon.tokens) if token != NONE]
    lines = listing("pantheon", spaces) + listing("  tokens", tokens)
    lines += listing("  on enki", named(PROGRESS_IDS, pantheon.enki_tokens))
    for seat in range(2):
        owned = named(DIVINITY_IDS, pantheon.activated[seat])
        owned += [MYTHOLOGY_IDS[token] for token in pantheon.mythology_tokens[seat]]
        lines += listing(f"  {SEAT_IDS[seat]}", owned + named(list(OFFERING_IDS), pantheon.offerings[seat]))
    if pantheon.snake != NONE:
        lines.append(f"  snake on {CARD_IDS[pantheon.snake]}")
    if pantheon.minerva != NONE:
        lines.append(f"  minerva at {pantheon.minerva}")
    return lines + listing("  seen", _sightings(DIVINITY_IDS, pantheon_view.seen_divinities(pantheon, viewer)))


def _known(ids: list[str], number: int) -> str:
    return "?" if number == NONE else ids[number]


def _sightings(ids: list[str], sightings: list[view.Sighting]) -> list[str]:
    return [
        f"{ids[seen.card]} ({' or '.join([f'{place.zone} {place.index}' for place in seen.places])})"
        for seen in sightings
    ]
