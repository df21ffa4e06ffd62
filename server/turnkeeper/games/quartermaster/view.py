"""What a viewer may know (Q12), built up from nothing.

The board, the scores, the round and the frames hold no secret, so anyone may read them from the state. Whatever shows
a match to a viewer reads the cards through this module alone, and never from `State.zones`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from turnkeeper.games.quartermaster.countries import MAJORS
from turnkeeper.games.quartermaster.frame import Frame
from turnkeeper.games.quartermaster.zones import KIND_HINT, Zones

if TYPE_CHECKING:
    from turnkeeper.games.quartermaster.state import State

# By `State.step`.
STEP_IDS: Final = ["start", "play", "air", "supply", "victory", "discard", "draw", "opening", "over"]


@final
@mypyc_attr(acyclic=True)
class PublicCards:
    """What everyone knows of one country's cards (Q12.1), and remembers having seen. Cards are slots."""

    def __init__(self, zones: Zones) -> None:
        self.hand_count: Final = len(zones.hand)
        self.deck_count: Final = len(zones.deck)
        self.pile_count: Final = zones.pile_size()
        self.face_down_count: Final = len(zones.face_down)
        self.statuses: Final = zones.statuses  # A mask.
        self.spent: Final = zones.used  # A mask of Status cards.
        self.pile_up: Final = zones.pile_up
        self.in_hand: Final = zones.shown
        self.deck_top: Final = zones.deck[: zones.shown_top] if zones.shown_top else b""
        self._hints: Final = zones.hints

    def in_pile_down(self) -> bytes:
        """The face-down discards that everyone knows."""
        return bytes([hint for hint in self._hints if hint < KIND_HINT]) if self._hints else b""

    def kinds_in_pile_down(self) -> bytes:
        """The kind of each other face-down discard of which everyone knows that much (Q12.4)."""
        return bytes([hint - KIND_HINT for hint in self._hints if hint >= KIND_HINT]) if self._hints else b""


@final
@mypyc_attr(acyclic=True)
class OwnCards:
    """What only a country's own player knows (Q12.2, Q12.3). Cards are slots."""

    def __init__(self, country: int, zones: Zones) -> None:
        self.country: Final = country
        self.hand: Final = zones.hand
        self.face_down: Final = zones.face_down
        self.pile_down: Final = zones.pile_down
        self.deck_top: Final = zones.deck[: zones.known_top] if zones.known_top else b""
        # The two ends never overlap.
        self.deck_bottom: Final = zones.deck[zones.known_top :][-zones.known_bottom :] if zones.known_bottom else b""


def public_cards(state: State, country: int) -> PublicCards:
    """Of a major country."""
    return PublicCards(state.zones[country])


def own_cards(state: State, viewer: int) -> list[OwnCards]:
    """Of each country that the viewer plays, in turn order. A teammate or a spectator gets none of them."""
    seat_of = state.setup.seat_of_role
    return [OwnCards(country, state.zones[country]) for country in range(MAJORS) if seat_of[country] == viewer]


def public_frames(state: State) -> list[Frame]:
    """The unfinished business, outermost first. With quick prompts, a question about a reaction is left out (Q12.7)."""
    return state.stack[:-1] if state.is_discreet() else state.stack


def own_frames(state: State, viewer: int) -> list[Frame]:
    """What `public_frames` left out, if it is the viewer who is asked."""
    return state.stack[-1:] if state.is_discreet() and state.deciders() >> viewer & 1 else []
