"""Steps that act on what their trigger is about: its piece, its attacker or its card.

While one runs, the innermost window on the stack is the one that its card answered.
"""

from typing import Final, final

from turnkeeper.engine.bits import has, lowest, only
from turnkeeper.engine.game import Move
from turnkeeper.games.quartermaster.components.cards import OWNER_OF, SLOT_OF
from turnkeeper.games.quartermaster.components.countries import CONTROLLER_OF
from turnkeeper.games.quartermaster.components.numbers import Country
from turnkeeper.games.quartermaster.model.events import BY_ELIMINATION, CANCELLED, DECK, MOVED_OPENLY, PILE, SAVED
from turnkeeper.games.quartermaster.model.frames import Announcement, Effect, HandDiscard, Window
from turnkeeper.games.quartermaster.model.moves import PASS, PAY
from turnkeeper.games.quartermaster.model.questions import PAY_OR_NOT
from turnkeeper.games.quartermaster.model.specs import Amount, CardSpec, Step
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.model.zones import holds
from turnkeeper.games.quartermaster.rules.air_defense import in_danger, remove_air_force, save_from_battle
from turnkeeper.games.quartermaster.rules.decks import discard_from_deck, discard_status, shuffle_deck, take_from_pile
from turnkeeper.games.quartermaster.rules.removal import eliminate
from turnkeeper.games.quartermaster.rules.steps.amounts import amount
from turnkeeper.games.quartermaster.rules.steps.regions import HERE, Region, region
from turnkeeper.games.quartermaster.rules.warfare import adjust_discards, spare_all_discards


class Rescue(Step):
    """It is not offered once the piece is safe (Q7.9)."""

    def fits(self, state: QuartermasterState, card: CardSpec, window: Window) -> bool:
        return in_danger(state, window.trigger)


@final
class SaveForTheTurn(Rescue):
    """The piece, or all that its country has or puts in a region."""

    def __init__(self, where: Region | str = HERE) -> None:
        self.where: Final = region(where)

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        state.board.protected[frame.subject] |= self.where.spaces(state, frame.country, frame.space)
        state.log(SAVED, frame.subject, frame.card, frame.space, 1)


@final
class SaveFromThisBattle(Rescue):
    def do(self, state: QuartermasterState, frame: Effect) -> None:
        save_from_battle(state, frame.card)


@final
class SaveUnlessAttackerDiscards(Rescue):
    """From its hand, and in full."""

    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def run(self, state: QuartermasterState, frame: Effect) -> None:
        self.ask_unless_forced(state, frame, _attacker(state), PAY_OR_NOT)

    def moves(self, state: QuartermasterState, frame: Effect) -> list[Move]:
        return [PAY, PASS] if len(state.zones[_attacker(state)].hand) >= self.cards else [PASS]

    def apply(self, state: QuartermasterState, frame: Effect, move: Move) -> None:
        state.push(frame.advanced())
        if move == PAY:
            state.push(HandDiscard(frame.card, _attacker(state), self.cards))
        else:
            save_from_battle(state, frame.card)

    def stake(self, state: QuartermasterState, frame: Effect, move: Move) -> int:
        return self.cards if move == PAY else 0


@final
class AttackerDiscards(Step):
    """From its deck."""

    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        discard_from_deck(state, _attacker(state), frame.card, self.cards)


def _attacker(state: QuartermasterState) -> Country:
    """The country that discards for the attacker (Q14.7)."""
    return CONTROLLER_OF[state.window().trigger.opponent]


@final
class EliminateThatPiece(Step):
    """The very piece that was placed (Q10.8)."""

    def fits(self, state: QuartermasterState, card: CardSpec, window: Window) -> bool:
        return not window.piece_gone and has(state.board.removable(window.country), window.space)

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        eliminate(state, frame.subject, frame.space, frame.card)


@final
class EliminateThatAirForce(Step):
    """The one that gained air superiority."""

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        remove_air_force(state, frame.subject, state.window().trigger.origin, frame.card, BY_ELIMINATION)


@final
class CancelThatUse(Step):
    """The card's cost is not paid, and a Status card cannot be used again this turn (Q10.10)."""

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        use = state.announcement()
        state.amend(Announcement(use.card, use.country, use.space, use.subject, cancelled=True))
        state.log(CANCELLED, use.country, frame.card, use.card)
        zones = state.zones[use.country]
        zones.used |= zones.statuses & only(SLOT_OF[use.card])


@final
class CancelThatWarfare(Step):
    def do(self, state: QuartermasterState, frame: Effect) -> None:
        warfare = state.warfare()
        state.amend(warfare.at(warfare.stage, warfare.points, cancelled=True))
        state.log(CANCELLED, warfare.country, frame.card, warfare.card)


@final
class MoreDiscards(Step):
    """For each target of the Economic Warfare card, with HERE for its Home space."""

    def __init__(self, cards: Amount | int) -> None:
        self.cards: Final = amount(cards)

    def _extra(self, state: QuartermasterState, owner: Country, target: Country) -> int:
        return self.cards.value(state, owner, lowest(state.board.home(target)))

    def fits(self, state: QuartermasterState, card: CardSpec, window: Window) -> bool:
        return any([self._extra(state, card.owner, target) > 0 for target in state.warfare().targets()])

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        for target in state.warfare().targets():
            adjust_discards(state, target, self._extra(state, frame.country, target), frame.card)


@final
class FewerDiscards(Step):
    """For the owner."""

    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        adjust_discards(state, frame.country, -self.cards, frame.card)


@final
class NoDiscards(Step):
    """For the owner, whatever is added."""

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        spare_all_discards(state, frame.country, frame.card)


@final
class DiscardThatStatus(Step):
    def do(self, state: QuartermasterState, frame: Effect) -> None:
        used = state.window().card
        discard_status(state, OWNER_OF[used], frame.card, SLOT_OF[used])


@final
class ReturnThatCardToDeck(Step):
    """The card just played still resolves, but goes on top of the deck or is shuffled in."""

    def __init__(self, shuffle: bool) -> None:
        self.shuffle: Final = shuffle

    def fits(self, state: QuartermasterState, card: CardSpec, window: Window) -> bool:
        return holds(state.zones[card.owner].pile_up, SLOT_OF[window.card])

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        played = state.window().card
        if not holds(state.zones[frame.country].pile_up, SLOT_OF[played]):
            return
        take_from_pile(state, frame.country, SLOT_OF[played])
        state.zones[frame.country].put_on_top(SLOT_OF[played], openly=True)
        state.log(MOVED_OPENLY, frame.country, frame.card, played, PILE, DECK)
        if self.shuffle:
            shuffle_deck(state, frame.country, frame.card)
