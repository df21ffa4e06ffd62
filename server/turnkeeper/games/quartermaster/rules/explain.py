"""Why a move is refused. The reasons draw on public facts and the deciding country's own cards, and decide nothing."""

from typing import Any, Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from turnkeeper.engine.bits import has, lowest, only
from turnkeeper.engine.errors import quoted
from turnkeeper.engine.game import SeatIndex
from turnkeeper.games.quartermaster.components.cards import (
    AIR_POWER,
    ANNOUNCED_KINDS,
    BASIC_KINDS,
    BOLSTER,
    CARD_BY_ID,
    STATUS,
)
from turnkeeper.games.quartermaster.components.countries import (
    CONTROLLER_OF,
    COUNTRY_BY_ID,
    COUNTRY_IDS,
    NO_COUNTRY,
    TEAM_OF,
)
from turnkeeper.games.quartermaster.components.numbers import Country, Space
from turnkeeper.games.quartermaster.components.spaces import LAND, SPACE_BY_ID, SPACE_IDS, terrain_of
from turnkeeper.games.quartermaster.model.board import Board
from turnkeeper.games.quartermaster.model.frames import FLIGHT, REALLOCATION, AirStep, Effect, Frame, PlayStep, Window
from turnkeeper.games.quartermaster.model.moments import ON_DEFENCE
from turnkeeper.games.quartermaster.model.moves import (
    A_CARD,
    A_COUNTRY,
    A_SPACE,
    AIR_ATTACK,
    AIR_DEFENSE,
    AIR_SUPERIORITY,
    BATTLE,
    BUILD,
    DEPLOY,
    DISCARD,
    DONE,
    ELIMINATE,
    ELIMINATE_AIR,
    FORM_OF,
    GIVE_UP,
    LIFT,
    MARSHAL,
    MOVE_IDS,
    NOTHING,
    PASS,
    PLAY,
    REALLOCATE,
    RECRUIT,
    REPOSITION,
    TAKE,
    USE,
    VERB_IDS,
    VERB_OF,
    Verb,
)
from turnkeeper.games.quartermaster.model.questions import (
    AIR_ACTION,
    CHOOSE_TARGET,
    DECK_OR_PILE,
    DISCARD_STATUS,
    LIFT_PIECE,
    PLAY_ANOTHER,
    PLAY_CARD,
    QUESTION_IDS,
    REACT,
    TAKE_FROM_DECK,
    TAKE_FROM_PILE,
    Question,
)
from turnkeeper.games.quartermaster.model.specs import CardSpec
from turnkeeper.games.quartermaster.model.state import Handler, QuartermasterState
from turnkeeper.games.quartermaster.model.zones import holds
from turnkeeper.games.quartermaster.rules.placement import legal_spaces
from turnkeeper.games.quartermaster.rules.play_step import reallocation_cost
from turnkeeper.games.quartermaster.rules.reactions import cards_listening
from turnkeeper.games.quartermaster.rules.resolution import deciding_country, handler_of
from turnkeeper.games.quartermaster.rules.steps.actions import Action, Elimination
from turnkeeper.games.quartermaster.rules.steps.choices import Choice, Rebuild
from turnkeeper.games.quartermaster.rules.supply import neighbours, supplied

# The verbs that a question can take even when it offers none of their moves.
_ALWAYS_IN_PLACE: Final[dict[Question, list[Verb]]] = {
    PLAY_CARD: [PLAY, DISCARD, USE, REALLOCATE],
    AIR_ACTION: [DEPLOY, MARSHAL, AIR_SUPERIORITY, USE],
    REACT: [USE, AIR_DEFENSE],
    PLAY_ANOTHER: [PLAY],
    TAKE_FROM_DECK: [TAKE],
    TAKE_FROM_PILE: [TAKE],
    DECK_OR_PILE: [USE],
}
_ATTACKS: Final = (ELIMINATE, ELIMINATE_AIR, BATTLE, AIR_SUPERIORITY)  # Their moves name the victim, not the actor.
_PROTECTED: Final = "that piece is protected for this turn"


def explain(state: QuartermasterState, seat: SeatIndex, move_id: str) -> str:
    word, *arguments = move_id.split(":")
    if word not in VERB_IDS:
        return ""
    verb, country, moves = VERB_IDS.index(word), deciding_country(state, seat), state.moves(seat)
    longer = [MOVE_IDS[move] for move in moves if arguments and MOVE_IDS[move].startswith(move_id + ":")]
    if longer:
        return f"name the country too, as in {longer[0]}"
    verbs = [VERB_OF[move] for move in moves] + _ALWAYS_IN_PLACE.get(state.question, [])
    if verb in (PASS, DONE) and verb not in verbs:
        other = DONE if verb == PASS else PASS
        return f"this choice is declined with {VERB_IDS[other]}" if other in verbs else "this choice cannot be declined"
    if verb not in verbs + [action.verb() for action in _actions(state)]:
        return f"{word} does not answer the {QUESTION_IDS[state.question]} decision of {COUNTRY_IDS[country]}"
    if verb == REALLOCATE:
        return _about_reallocating(state, country)
    if verb == AIR_DEFENSE:
        return _about_defending(state, country)
    form = FORM_OF[verb]
    if form == NOTHING:
        return ""
    if not arguments:
        return (
            f"{word} needs a {'card' if form == A_CARD else 'country' if form == A_COUNTRY else 'space'} after a colon"
        )
    if form == A_CARD:
        return _about_card(state, verb, country, arguments[0])
    if form == A_COUNTRY:
        return f"the card cannot name {quoted(arguments[0])}"
    if arguments[0] not in SPACE_BY_ID:
        return f"there is no space {quoted(arguments[0])}"
    if len(arguments) > 1 and arguments[1] not in COUNTRY_BY_ID:
        return f"there is no country {quoted(arguments[1])}"
    space = SPACE_BY_ID[arguments[0]]
    if verb == GIVE_UP or state.question == LIFT_PIECE:
        return _about_taking_off(state, verb, space)
    if form == A_SPACE:
        return _about_air_force(state.board, state.stack[-1], verb, space)
    named = COUNTRY_BY_ID[arguments[1]] if len(arguments) > 1 else NO_COUNTRY
    if state.question == AIR_ACTION:
        return _about_air_action(state, verb, space, named)
    return _about_target(state, verb, space, named)


def _step(state: QuartermasterState) -> Handler[Any] | None:
    """The rule, or the part of a card's text, that is asking."""
    return handler_of(state, state.stack[-1]) if state.stack else None


def _actions(state: QuartermasterState) -> list[Action]:
    """Those among which a card's text is asking for a choice."""
    step = _step(state)
    if isinstance(step, Rebuild) and state.question == CHOOSE_TARGET:
        return [step.next_build(cast(Effect, state.stack[-1]))]
    return list(step.actions) if isinstance(step, Choice) else []


def _about_reallocating(state: QuartermasterState, country: Country) -> str:
    cost, held = reallocation_cost(state, country), len(state.zones[country].hand)
    if not cast(PlayStep, state.stack[-1]).may_reallocate:
        return "resources can be reallocated only once a turn, and before the play"
    return f"reallocating costs {cost} cards from the hand; you have {held}"


def _about_defending(state: QuartermasterState, country: Country) -> str:
    window = state.window()
    if window.trigger.moment != ON_DEFENCE or CONTROLLER_OF[window.country] != country:
        return "Air Defense answers only a battle against a piece of your own"
    if not has(state.board.air[window.country], window.space):
        return f"{COUNTRY_IDS[window.country]} has no Air Force in {SPACE_IDS[window.space]}"
    return "Air Defense is ruled out for this turn" if state.no_air_defense else "the piece is already safe"


def _about_card(state: QuartermasterState, verb: Verb, country: Country, card_id: str) -> str:
    if card_id not in CARD_BY_ID:
        return f"there is no card {quoted(card_id)}; an id starts with its country, as in germany.build_army"
    card = state.variant.cards[CARD_BY_ID[card_id]]
    if card.owner != country:
        return f"{COUNTRY_IDS[country]} is deciding, and {card_id} is not its card"
    if card.slot not in state.variant.decks[country]:
        return f"{card_id} is not in this edition"
    if verb == USE:
        return _about_using(state, card)
    in_hand = holds(state.zones[country].hand, card.slot)
    from_hand = state.question == PLAY_CARD or (verb == DISCARD and state.question != DISCARD_STATUS)
    if from_hand and not in_hand:
        return f"{card_id} is not in your hand"
    if verb == PLAY and card.kind in (AIR_POWER, BOLSTER):
        return f"{card_id} is never played: it is " + (
            "used at its trigger" if card.kind == BOLSTER else "spent in the Air step"
        )
    if verb == PLAY and not card.can_be_played(state):
        return f"{card_id} has no legal target" if has(BASIC_KINDS, card.kind) else f"what {card_id} requires is not so"
    if verb == TAKE and state.stack[-1].kind == REALLOCATION and not has(BASIC_KINDS, card.kind):
        return "reallocating takes only a Build Army, Build Navy, Land Battle or Sea Battle card"
    return f"{card_id} is not among the cards that can be picked for this"


def _about_using(state: QuartermasterState, card: CardSpec) -> str:
    zones, window = state.zones[card.owner], state.stack[-1]
    if not has(ANNOUNCED_KINDS, card.kind):
        return f"{card.id} is not a Status, Response or Bolster card"
    on_table = has(zones.statuses, card.slot) or holds(zones.face_down, card.slot)
    if not on_table and not (card.kind == BOLSTER and holds(zones.hand, card.slot)):
        return f"{card.id} is not " + ("in your hand" if card.kind == BOLSTER else "on the table")
    if card.kind == STATUS and not state.statuses(card.owner):
        return "Axis Status cards have no text during this turn"
    if has(zones.used, card.slot):
        return f"{card.id} cannot be used again this turn"
    if window.kind == REALLOCATION and window.card == card.number:
        return "your discard pile has no card that reallocating can take"
    if card.replaces_play:
        timely = state.question == PLAY_CARD
    else:
        timely = isinstance(window, Window) and card in cards_listening(state, window)
    if not timely:
        return f"{card.id} does not answer this moment"
    spare = len(zones.hand) - (0 if on_table else 1)
    if spare < card.cards_needed:
        return f"{card.id} needs {card.cards_needed} cards from the hand; you have {spare}"
    if not card.has_hidden_cards(state):
        return f"you do not have the kind of card that {card.id} needs"
    return f"{card.id} could not be paid for, or would do nothing now"


def _about_taking_off(state: QuartermasterState, verb: Verb, space: Space) -> str:
    """A piece to lift or to give up."""
    board, frame = state.board, state.stack[-1]
    country = frame.country if verb == LIFT else state.asked
    if not has(board.pieces[country], space):
        return f"{COUNTRY_IDS[country]} has no piece in {SPACE_IDS[space]}"
    if has(board.protected[country], space):
        return _PROTECTED
    if verb == LIFT:
        if terrain_of(space) != terrain_of(frame.space):
            return "the piece lifted must be of the kind to be placed"
        return f"without the piece in {SPACE_IDS[space]}, the build in {SPACE_IDS[frame.space]} is not legal"
    step = _step(state)
    if not isinstance(step, Rebuild) or not has(step.terrain, space):
        return f"the card does not take the piece in {SPACE_IDS[space]}"
    if not has(cast(Effect, frame).unmoved, space):
        return "only a piece that was on the board as the card began can be rebuilt, and only once"
    return "that piece could not be built anywhere once it was off the board"


def _about_air_force(board: Board, frame: Frame, verb: Verb, space: Space) -> str:
    """Which Air Force acts, or where a stranded one goes."""
    country, name, where = frame.country, COUNTRY_IDS[frame.country], SPACE_IDS[space]
    has_piece, has_air = has(board.pieces[country], space), has(board.air[country], space)
    if verb == REPOSITION:
        if not has_piece:
            return f"{name} has no piece in {where}"
        if has_air:
            return f"{name} already has an Air Force in {where}"
    elif not has_air:
        return f"{name} has no Air Force in {where}"
    elif frame.kind == FLIGHT and not has(supplied(board, country), space):
        return f"the Air Force in {where} is out of supply"
    elif frame.kind != FLIGHT and verb != AIR_ATTACK:
        return f"the Air Force in {where} is not stranded"
    return f"{where} is not adjacent to {SPACE_IDS[frame.space]}"


def _about_air_action(state: QuartermasterState, verb: Verb, space: Space, named: Country) -> str:
    country, hand = state.asked, state.zones[state.asked].hand
    flier = country if verb == AIR_SUPERIORITY or named == NO_COUNTRY else named
    if CONTROLLER_OF[flier] != country:
        return f"{COUNTRY_IDS[country]} does not act for {COUNTRY_IDS[flier]}"
    if flier != country and verb != MARSHAL:
        return f"only a card can deploy the Air Force of {COUNTRY_IDS[flier]}"
    if not cast(AirStep, state.stack[-1]).has_action_left(flier):
        return f"{COUNTRY_IDS[flier]} has had its air action of this turn"
    if not hand or not (verb == MARSHAL or holds(hand, AIR_POWER)):
        return "you have no card to pay with" if verb == MARSHAL else "you have no Air Power card"
    return _about_flying(state.board, verb, flier, space, named)


def _about_target(state: QuartermasterState, verb: Verb, space: Space, named: Country) -> str:
    """Narrows the card's actions, one condition at a time, to one that only the general rules forbid."""
    frame, where = cast(Effect, state.stack[-1]), SPACE_IDS[space]
    owner, granted = frame.country, _actions(state)
    actions = [action for action in granted if action.verb() == verb]
    if not actions:  # The recruit on offer replaces a build.
        return _about_recruiting_instead(state.board, granted[0].actor(owner), space, named)
    actions = [action for action in actions if verb in _ATTACKS or named in (NO_COUNTRY, action.actor(owner))]
    if not actions:
        return f"the card does not act for {COUNTRY_IDS[named]}"
    actions = [action for action in actions if has(action.terrain, space)]
    if not actions:
        return f"{where} is a {'land' if terrain_of(space) == LAND else 'sea'} space"
    actions = [action for action in actions if has(action.where.spaces(state, owner, frame.space), space)]
    if not actions:
        return f"the card does not allow {where}"
    actions = [action for action in actions if has(action.allowed(state, owner, frame.space), space)]
    if not actions:
        return "the card takes a piece only from the reserve, to a space where its country has none"
    actions = [action for action in actions if not has(frame.spent_actions, granted.index(action))]
    if not actions:
        return "that part of the card has been carried out"
    return _about_action(state.board, actions[0], actions[0].actor(owner), space, named)


def _about_recruiting_instead(board: Board, country: Country, space: Space, named: Country) -> str:
    if named not in (NO_COUNTRY, country):
        return f"the card does not act for {COUNTRY_IDS[named]}"
    if not has(board.standing.recruits_instead[country], space):
        return f"no card turns this build into a recruit in {SPACE_IDS[space]}"
    return _about_placing(board, RECRUIT, country, space) or "that part of the card has been carried out"


def _about_action(board: Board, action: Action, actor: Country, space: Space, named: Country) -> str:
    verb = action.verb()
    if isinstance(action, Elimination):
        return _about_eliminating(board, action, space, named)
    if verb in (BUILD, RECRUIT):
        return _about_placing(board, verb, actor, space)
    if verb != BATTLE:
        return _about_flying(board, verb, actor, space, named)
    if has(board.teammates_of(actor) | board.pieces[actor], space):
        return f"{SPACE_IDS[space]} holds a piece of your own team"
    return _out_of_reach(board, actor, space) or _no_victim(board.pieces, space, named)


def _about_eliminating(board: Board, action: Elimination, space: Space, victim: Country) -> str:
    if victim == NO_COUNTRY:
        return f"{SPACE_IDS[space]} holds nothing that the card can eliminate"
    if victim not in action.victims:
        return f"the card does not act against {COUNTRY_IDS[victim]}"
    if action.verb() == ELIMINATE_AIR:
        return _no_victim(board.air, space, victim)
    if terrain_of(space) != LAND:
        return f"{SPACE_IDS[space]} is a sea space"
    return _no_victim(board.pieces, space, victim) or _PROTECTED


def _out_of_reach(board: Board, country: Country, space: Space) -> str:
    near = neighbours(board, TEAM_OF[country], only(space)) & board.pieces[country]
    if not near:
        return f"{SPACE_IDS[space]} is not adjacent to a piece of {COUNTRY_IDS[country]}"
    if not near & supplied(board, country):
        return f"the piece in {SPACE_IDS[lowest(near)]}, next to {SPACE_IDS[space]}, is out of supply"
    return ""


def _no_victim(spaces: vec[i64], space: Space, victim: Country) -> str:
    if victim != NO_COUNTRY and not has(spaces[victim], space):
        return f"{COUNTRY_IDS[victim]} has nothing of that kind in {SPACE_IDS[space]}"
    return ""


def _about_placing(board: Board, verb: Verb, country: Country, space: Space) -> str:
    piece = "Army" if terrain_of(space) == LAND else "Navy"
    if has(board.enemies_of(country), space):
        return f"{SPACE_IDS[space]} holds an enemy {piece}"
    if legal_spaces(board, verb, country, board.pieces[country], only(space)):
        if board.reserve(country, terrain_of(space)) == 0:
            return f"{COUNTRY_IDS[country]} has no {piece} left, and none that could be lifted for this"
        return ""
    distant = "" if has(board.home(country), space) else _out_of_reach(board, country, space)
    friendly = board.teammates_of(country) | board.pieces[country]
    portless = piece == "Navy" and not neighbours(board, TEAM_OF[country], only(space)) & friendly & LAND
    return distant or f"the new {piece} would be out of supply" + (", having no port" if portless else "")


def _about_flying(board: Board, verb: Verb, country: Country, space: Space, victim: Country) -> str:
    name, bases = COUNTRY_IDS[country], supplied(board, country)
    if verb != DEPLOY and not board.air[country] & bases:
        return f"{name} has no supplied Air Force"
    if verb == AIR_SUPERIORITY:
        if not has(neighbours(board, TEAM_OF[country], board.air[country] & bases), space):
            return f"{SPACE_IDS[space]} is not adjacent to a supplied Air Force of {name}"
        if victim != NO_COUNTRY and TEAM_OF[victim] == TEAM_OF[country]:
            return f"{COUNTRY_IDS[victim]} is not an enemy"
        return _no_victim(board.air, space, victim)
    if not has(bases, space):
        return f"{name} has no supplied piece in {SPACE_IDS[space]}"
    if verb == DEPLOY and has(board.air[country], space):
        return f"{name} already has an Air Force in {SPACE_IDS[space]}"
    return ""
