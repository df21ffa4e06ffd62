"""The actions on the board that a card can grant. Each offers its targets and carries out the one chosen."""

from typing import Final, final

from turnkeeper.engine.game import Move
from turnkeeper.games.quartermaster.components.cards import NO_CARD
from turnkeeper.games.quartermaster.components.countries import MEMBERS, NO_COUNTRY, TEAM_OF, Whose, is_major, listed
from turnkeeper.games.quartermaster.components.numbers import Card, Country, Space, Spaces
from turnkeeper.games.quartermaster.components.spaces import EVERYWHERE, LAND
from turnkeeper.games.quartermaster.model.events import BY_ELIMINATION
from turnkeeper.games.quartermaster.model.frames import Placement
from turnkeeper.games.quartermaster.model.moves import (
    AIR_SUPERIORITY,
    BATTLE,
    BUILD,
    COUNTRY_IN,
    DEPLOY,
    ELIMINATE,
    ELIMINATE_AIR,
    MARSHAL,
    RECRUIT,
    SPACE_IN,
    VERB_OF,
    Verb,
    add_spaces,
)
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.rules.air import add_flights, fly
from turnkeeper.games.quartermaster.rules.air_defense import remove_air_force
from turnkeeper.games.quartermaster.rules.placement import placement_spaces
from turnkeeper.games.quartermaster.rules.reactions import use_status
from turnkeeper.games.quartermaster.rules.removal import battle, eliminate
from turnkeeper.games.quartermaster.rules.steps.regions import ANYWHERE, Region, region
from turnkeeper.games.quartermaster.rules.supply import battle_spaces

OWNER: Final = NO_COUNTRY


class Action:
    """Done `by` a country, the card's owner unless it says otherwise, in a space of the terrain and region."""

    def __init__(self, terrain: Spaces = EVERYWHERE, where: Region | str = ANYWHERE, by: Country = OWNER) -> None:
        self.terrain: Final = terrain
        self.where: Final = region(where)
        self.by: Final = by

    def verb(self) -> Verb:
        raise NotImplementedError

    def actor(self, owner: Country) -> Country:
        return owner if self.by == OWNER else self.by

    def allowed(self, state: QuartermasterState, owner: Country, here: Space) -> Spaces:
        """The spaces that the card allows, before the general rules narrow them."""
        return self.terrain & self.where.spaces(state, owner, here)

    def offer(
        self, state: QuartermasterState, owner: Country, chooser: Country, here: Space, moves: list[Move]
    ) -> bool:
        """Appends the legal moves. False if they may all be declined (Q8.6)."""
        raise NotImplementedError

    def perform(self, state: QuartermasterState, card: Card, owner: Country, chooser: Country, move: Move) -> None:
        raise NotImplementedError

    def card_behind(self, state: QuartermasterState, move: Move) -> Card:
        """The Status card that made one of its moves possible, if any."""
        return NO_CARD


class Place(Action):
    def offer(
        self, state: QuartermasterState, owner: Country, chooser: Country, here: Space, moves: list[Move]
    ) -> bool:
        board, country, verb = state.board, self.actor(owner), self.verb()
        may_lift = country == chooser or not is_major(country)  # Nobody lifts a teammate's piece (Q7.5).
        spaces = placement_spaces(board, verb, country, self.terrain, self.allowed(state, owner, here), may_lift)
        add_spaces(moves, verb, spaces, country)
        instead = board.standing.recruits_instead[country] & self.terrain
        if instead and verb == BUILD:
            add_spaces(moves, RECRUIT, placement_spaces(board, RECRUIT, country, LAND, instead, may_lift), country)
        return spaces & ~board.pieces[country] != 0 and board.reserve(country, self.terrain) > 0

    def perform(self, state: QuartermasterState, card: Card, owner: Country, chooser: Country, move: Move) -> None:
        status = self.card_behind(state, move)
        if status != NO_CARD:
            use_status(state, status, card)
        state.push(Placement(VERB_OF[move], card, COUNTRY_IN[move], SPACE_IN[move], chooser))

    def card_behind(self, state: QuartermasterState, move: Move) -> Card:
        if VERB_OF[move] == self.verb():
            return NO_CARD
        return state.board.standing.recruits_through[COUNTRY_IN[move], SPACE_IN[move]]


@final
class Build(Place):
    def verb(self) -> Verb:
        return BUILD


class Recruit(Place):
    def verb(self) -> Verb:
        return RECRUIT


@final
class RecruitFromReserve(Recruit):
    """With no lift, and not where the piece already is."""

    def allowed(self, state: QuartermasterState, owner: Country, here: Space) -> Spaces:
        country = self.actor(owner)
        if state.board.reserve(country, self.terrain) == 0:
            return 0
        return super().allowed(state, owner, here) & ~state.board.pieces[country]


@final
class Battle(Action):
    def verb(self) -> Verb:
        return BATTLE

    def offer(
        self, state: QuartermasterState, owner: Country, chooser: Country, here: Space, moves: list[Move]
    ) -> bool:
        board, country = state.board, self.actor(owner)
        targets = self.allowed(state, owner, here) & battle_spaces(board, country)
        empty = targets
        for enemy in MEMBERS[1 - TEAM_OF[country]]:
            add_spaces(moves, BATTLE, targets & board.pieces[enemy], enemy)
            empty &= ~board.pieces[enemy]
        add_spaces(moves, BATTLE, empty, NO_COUNTRY)
        return targets != 0

    def perform(self, state: QuartermasterState, card: Card, owner: Country, chooser: Country, move: Move) -> None:
        battle(state, self.actor(owner), SPACE_IN[move], COUNTRY_IN[move], card)


class Elimination(Action):
    """Of something that one of the countries `whose` has."""

    def __init__(self, whose: Whose, where: Region | str = ANYWHERE) -> None:
        super().__init__(EVERYWHERE, where)
        self.victims: Final = listed(whose)

    def exposed(self, state: QuartermasterState, victim: Country) -> Spaces:
        raise NotImplementedError

    def offer(
        self, state: QuartermasterState, owner: Country, chooser: Country, here: Space, moves: list[Move]
    ) -> bool:
        before = len(moves)
        allowed = self.allowed(state, owner, here)
        for victim in self.victims:
            add_spaces(moves, self.verb(), allowed & self.exposed(state, victim), victim)
        return len(moves) > before


@final
class EliminateArmy(Elimination):
    def verb(self) -> Verb:
        return ELIMINATE

    def exposed(self, state: QuartermasterState, victim: Country) -> Spaces:
        return state.board.removable(victim) & LAND

    def perform(self, state: QuartermasterState, card: Card, owner: Country, chooser: Country, move: Move) -> None:
        eliminate(state, COUNTRY_IN[move], SPACE_IN[move], card)


@final
class EliminateAirForce(Elimination):
    def verb(self) -> Verb:
        return ELIMINATE_AIR

    def exposed(self, state: QuartermasterState, victim: Country) -> Spaces:
        return state.board.air[victim]

    def perform(self, state: QuartermasterState, card: Card, owner: Country, chooser: Country, move: Move) -> None:
        remove_air_force(state, COUNTRY_IN[move], SPACE_IN[move], card, BY_ELIMINATION)


class AirAction(Action):
    """One of the Air step's actions, free of its usual cost (Q13.3)."""

    def offer(
        self, state: QuartermasterState, owner: Country, chooser: Country, here: Space, moves: list[Move]
    ) -> bool:
        before, country = len(moves), self.actor(owner)
        add_flights(state.board, self.verb(), country, self.allowed(state, owner, here), moves)
        return len(moves) > before and (self.verb() != DEPLOY or state.board.air_reserve(country) > 0)

    def perform(self, state: QuartermasterState, card: Card, owner: Country, chooser: Country, move: Move) -> None:
        fly(state, self.actor(owner), move, card, chooser)


@final
class Deploy(AirAction):
    def verb(self) -> Verb:
        return DEPLOY


@final
class Marshal(AirAction):
    def verb(self) -> Verb:
        return MARSHAL


@final
class GainAirSuperiority(AirAction):
    def verb(self) -> Verb:
        return AIR_SUPERIORITY
