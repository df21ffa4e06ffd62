"""Claims: the hidden cards that a country must have to use a card, and so is known to have once it announces it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from turnkeeper.games.quartermaster.card_ids import ANY_KIND, STATUS
from turnkeeper.games.quartermaster.events import HAND
from turnkeeper.games.quartermaster.frame import ANNOUNCEMENT, EFFECT, HAND_DISCARD, STOPPED
from turnkeeper.games.quartermaster.zones import Zones, slots_in

if TYPE_CHECKING:
    from turnkeeper.games.quartermaster.state import State


@final
class Claim:
    """That a card of the mask `slots` is in one of the places."""

    def __init__(self, slots: int, places: list[int]) -> None:
        self.slots: Final = slots
        self.places: Final = places

    def is_met(self, zones: Zones) -> bool:
        found = 0
        for place in self.places:
            found |= slots_in(zones.at(place))
        return found & self.slots != 0


def all_met(claims: list[Claim], zones: Zones) -> bool:
    return all(claim.is_met(zones) for claim in claims)


def claims_made(state: State, country: int) -> list[Claim]:
    """What the country has yet to pay or pick for the cards that it has announced (Q10.7)."""
    claims: list[Claim] = []
    for frame in state.stack:
        if frame.country != country:
            continue
        if frame.kind == HAND_DISCARD and frame.topic != ANY_KIND:
            claims.append(Claim(state.edition.kind_masks[country][frame.topic], [HAND]))
        elif frame.kind in (ANNOUNCEMENT, EFFECT) and not frame.flags & STOPPED and frame.count == 0:
            card = state.edition.cards[frame.card]
            if card.kind >= STATUS:  # Any other card can be played to no effect.
                claims += card.claims(state, frame.stage)
    return claims
