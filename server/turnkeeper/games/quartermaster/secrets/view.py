"""What a viewer may know (Q12), built up from nothing.

The board, the scores and the round hold no secret, so anyone may read them from the state. Whatever shows a match to a
viewer reads the cards and the frames through this module alone.
"""

from typing import Final, final

from librt.strings import BytesWriter
from mypy_extensions import mypyc_attr

from turnkeeper.engine.bits import has, mask_of
from turnkeeper.engine.events import Viewer
from turnkeeper.engine.packing import write_block
from turnkeeper.games.quartermaster.components.countries import MAJORS
from turnkeeper.games.quartermaster.components.numbers import Country
from turnkeeper.games.quartermaster.model.frames import (
    AIR_ATTACK_CHANCE,
    ANNOUNCEMENT,
    EFFECT,
    FLIGHT,
    PLACEMENT,
    REALLOCATION,
    STRANDING,
    WARFARE,
    WINDOW,
    Frame,
)
from turnkeeper.games.quartermaster.model.moments import OPENING
from turnkeeper.games.quartermaster.model.packing import pack_board, pack_frames, pack_set, pack_turn
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.model.zones import Zones

# The frames that players are told of, as the causes of a question. The rest are the referee's own bookkeeping.
CARD_FRAMES: Final = mask_of([ANNOUNCEMENT, EFFECT, WARFARE])
CAUSE_FRAMES: Final = CARD_FRAMES | mask_of([REALLOCATION, WINDOW, PLACEMENT, FLIGHT, STRANDING, AIR_ATTACK_CHANCE])


@final
@mypyc_attr(acyclic=True)
class PublicCards:
    """What everyone knows of one country's cards (Q12.1), and remembers having seen. Cards are slots."""

    def __init__(self, zones: Zones) -> None:
        self.hand_count: Final = len(zones.hand)
        self.deck_count: Final = len(zones.deck)
        self.pile_count: Final = zones.pile_size()
        self.face_down_count: Final = len(zones.face_down)
        self.statuses: Final = zones.statuses
        self.spent: Final = zones.used
        self.pile_up: Final = zones.pile_up
        self.in_hand: Final = zones.shown
        self.deck_top: Final = zones.deck[: zones.shown_top] if zones.shown_top else b""
        self.known_discards: Final = zones.known_discards
        self.discarded_kinds: Final = zones.discarded_kinds


@final
@mypyc_attr(acyclic=True)
class OwnCards:
    """What only a country's own player knows (Q12.2, Q12.3). Cards are slots."""

    def __init__(self, country: Country, zones: Zones) -> None:
        self.country: Final = country
        self.hand: Final = zones.hand
        self.face_down: Final = zones.face_down
        self.pile_down: Final = zones.pile_down
        self.deck_top: Final = zones.deck[: zones.known_top] if zones.known_top else b""
        # The two ends never overlap.
        self.deck_bottom: Final = zones.deck[zones.known_top :][-zones.known_bottom :] if zones.known_bottom else b""


def public_cards(state: QuartermasterState, country: Country) -> PublicCards:
    """Of a major country."""
    return PublicCards(state.zones[country])


def own_cards(state: QuartermasterState, viewer: Viewer) -> list[OwnCards]:
    """Of each country that the viewer plays, in turn order. A teammate or a spectator gets none of them."""
    seat_of = state.setup.seat_of_role
    return [OwnCards(country, state.zones[country]) for country in range(MAJORS) if seat_of[country] == viewer]


def public_frames(state: QuartermasterState) -> list[Frame]:
    """The unfinished business, outermost first. With quick prompts, a question about a reaction is left out (Q12.7)."""
    return state.stack[:-1] if state.is_discreet() else state.stack


def own_frames(state: QuartermasterState, viewer: Viewer) -> list[Frame]:
    """What `public_frames` left out, if it is the viewer who is asked."""
    return state.stack[-1:] if state.is_discreet() and has(state.deciders(), viewer) else []


def is_kept_from(state: QuartermasterState, viewer: Viewer) -> bool:
    """Whether another seat has a quick prompt, so that the viewer knows neither who is asked nor about what."""
    return state.is_discreet() and not has(state.deciders(), viewer)


def known_frames(state: QuartermasterState, viewer: Viewer) -> list[Frame]:
    """During another seat's quick prompt only the causes, since the rest would tell which window is open."""
    if not is_kept_from(state, viewer):
        return state.stack
    return [frame for frame in public_frames(state) if has(CAUSE_FRAMES, frame.kind)]


def write_known(out: BytesWriter, state: QuartermasterState, viewer: Viewer) -> None:
    """All of the above as bytes. Other seats' cards are left out in the opening, when they change at any moment."""
    pack_board(out, state.board)
    pack_turn(out, state)
    pack_frames(out, known_frames(state, viewer))
    for country in range(MAJORS):
        zones, is_own = state.zones[country], state.setup.seat_of_role[country] == viewer
        if is_own or state.step != OPENING:
            _write_public_cards(out, zones)
        if is_own:
            _write_own_cards(out, OwnCards(country, zones))


def _write_public_cards(out: BytesWriter, zones: Zones) -> None:
    """What PublicCards holds, without making one: every decision needs this for six countries."""
    out.append(len(zones.hand))
    out.append(len(zones.deck))
    out.append(len(zones.face_down))
    pack_set(out, zones.statuses)
    pack_set(out, zones.used)
    write_block(out, zones.pile_up)
    write_block(out, zones.shown)
    write_block(out, zones.deck[: zones.shown_top] if zones.shown_top else b"")
    write_block(out, zones.known_discards)
    write_block(out, zones.discarded_kinds)


def _write_own_cards(out: BytesWriter, own: OwnCards) -> None:
    out.write(own.hand)
    out.write(own.face_down)
    write_block(out, own.pile_down)
    write_block(out, own.deck_top)
    write_block(out, own.deck_bottom)
