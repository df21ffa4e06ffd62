"""Which moves are not worth weighing, and which to take without weighing any. All go by what the country knows."""

from typing import cast

from mypy_extensions import i64

from turnkeeper.engine.bits import count, has, lowest, only, without_lowest
from turnkeeper.engine.game import Move
from turnkeeper.games.quartermaster.components.cards import (
    AIR_POWER,
    BASIC_KINDS,
    BOLSTER,
    BUILD_ARMY,
    BUILD_NAVY,
    LAND_BATTLE,
    SEA_BATTLE,
)
from turnkeeper.games.quartermaster.components.countries import NO_COUNTRY, TEAM_OF
from turnkeeper.games.quartermaster.components.numbers import Country, Slots, Spaces
from turnkeeper.games.quartermaster.components.spaces import LAND, SEA, STARS
from turnkeeper.games.quartermaster.heuristic.uses import NO_SPARK, USES, uses_of
from turnkeeper.games.quartermaster.model.frames import PlayStep
from turnkeeper.games.quartermaster.model.moves import (
    AIR_DEFENSE,
    AIR_SUPERIORITY,
    BATTLE,
    BUILD,
    CARD_IN,
    COUNTRY_IN,
    DONE,
    FORM_OF,
    MARSHAL,
    PASS,
    PLAY,
    RECRUIT,
    SPACE_AND_OWNER,
    SPACE_AND_VICTIM,
    SPACE_IN,
    USE,
    VERB_OF,
    slot_in,
)
from turnkeeper.games.quartermaster.model.questions import GIVE_UP_PIECE, LIFT_PIECE, REACT
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.model.zones import slots_in
from turnkeeper.games.quartermaster.rules.supply import Survey, borders
from turnkeeper.games.quartermaster.rules.targets import changes_nothing, targets_of


def without_idle_targets(state: QuartermasterState, country: Country, moves: list[Move]) -> list[Move]:
    """A move that changes nothing stays only if it could set off a card, or if there is no other."""
    kept = [move for move in moves if not _is_idle(state, move) or _sets_off_a_card(state, country, move)]
    return kept or moves[:1]


def _is_idle(state: QuartermasterState, move: Move) -> bool:
    if VERB_OF[move] == MARSHAL and not borders(only(SPACE_IN[move])) & state.board.enemies_of(COUNTRY_IN[move]):
        return True
    return changes_nothing(state.board, move)


def _sets_off_a_card(state: QuartermasterState, country: Country, move: Move) -> bool:
    verb, space = VERB_OF[move], SPACE_IN[move]
    spark: i64 = AIR_POWER
    if verb in (BUILD, RECRUIT):
        spark = BUILD_ARMY if has(LAND, space) else BUILD_NAVY
    elif verb == BATTLE:
        spark = LAND_BATTLE if has(LAND, space) else SEA_BATTLE
    slots = _ready_cards(state, country)
    while slots:
        uses = uses_of(country, lowest(slots))
        if uses.spark == spark and uses.heard_in >> space & 1:
            return True
        slots = without_lowest(slots)
    return False


def _ready_cards(state: QuartermasterState, country: Country) -> Slots:
    zones = state.zones[country]
    bolsters = slots_in(zones.hand) & state.variant.kind_masks[country][BOLSTER]
    return zones.statuses & ~zones.used | slots_in(zones.face_down) | bolsters


def wanted_basics(state: QuartermasterState, country: Country) -> Slots:
    """The basic cards that the hand lacks and that have a use, for which it may pay to reallocate."""
    board = state.board
    survey = Survey(board, country, board.pieces[country])
    openings = (survey.reach | board.home(country)) & ~survey.enemies & ~board.pieces[country]
    targets = survey.reach & survey.enemies
    wanted = only(BUILD_ARMY) if openings & LAND else 0
    wanted |= only(BUILD_NAVY) if openings & SEA else 0
    wanted |= only(LAND_BATTLE) if targets & LAND else 0
    wanted |= only(SEA_BATTLE) if targets & SEA else 0
    return wanted & ~slots_in(state.zones[country].hand)


def can_fetch_a_wanted_card(state: QuartermasterState, country: Country) -> bool:
    zones = state.zones[country]
    pile = zones.pile_slots() if country in state.board.standing.reallocates_from_pile else 0
    return wanted_basics(state, country) & (slots_in(zones.deck) | pile) != 0


def plays_of_fetched_cards(state: QuartermasterState, country: Country, moves: list[Move]) -> list[Move]:
    """Who has paid to reallocate plays the card: the Discard step renews a hand for less."""
    if cast(PlayStep, state.stack[-1]).may_reallocate:
        return []
    fetched = slots_in(state.zones[country].shown) & BASIC_KINDS
    return [move for move in moves if VERB_OF[move] == PLAY and has(fetched, slot_in(move))]


def appeal(state: QuartermasterState, move: Move) -> int:
    """A rule of thumb: act rather than pass, on a star if there is one, but start no rebuild."""
    verb = VERB_OF[move]
    if verb in (PASS, DONE):
        return 2
    if state.question == REACT:
        return 3 if _is_natural_reaction(state, move) else 1
    if state.question == LIFT_PIECE:
        return _ease_of_lifting(state, state.stack[-1].country, only(SPACE_IN[move]))
    if FORM_OF[verb] not in (SPACE_AND_OWNER, SPACE_AND_VICTIM):
        return 1 if state.question == GIVE_UP_PIECE else 3
    space, country = only(SPACE_IN[move]), COUNTRY_IN[move]
    if verb in (BATTLE, AIR_SUPERIORITY):
        if country == NO_COUNTRY:
            return 0
    elif verb in (BUILD, RECRUIT) and state.board.held_by(TEAM_OF[country]) & space:
        return 0 if state.board.pieces[country] & space else 3
    return 5 if STARS & space else 4


def _ease_of_lifting(state: QuartermasterState, country: Country, piece: Spaces) -> int:
    rest = Survey(state.board, country, state.board.pieces[country] & ~piece).supplied
    return 2 * count(rest) + 4 * count(rest & STARS) + (0 if borders(piece) & state.board.enemies_of(country) else 1)


def _is_natural_reaction(state: QuartermasterState, move: Move) -> bool:
    """It saves a piece, scores a Status card, or follows up a build or a battle to some effect."""
    if VERB_OF[move] != USE:
        return move == AIR_DEFENSE
    uses = USES[CARD_IN[move]]
    if uses.spark == NO_SPARK:
        return uses.scores_each_round or len(uses.guards) > 0
    targets = targets_of(state, state.stack[-1], move)
    return targets is not None and any([not changes_nothing(state.board, target) for target in targets.moves])
