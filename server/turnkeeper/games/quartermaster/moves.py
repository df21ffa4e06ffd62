"""Moves: their permanent numbers and their ids.

    pass                          decline a reaction or an option
    done                          end a choice of "any number"
    reallocate                    Reallocate Resources
    air_defense                   Air Defense
    pay                           pay the discards that a card asks for
    accept                        take what a card offers
    play:CARD  discard:CARD  use:CARD
    take:CARD                     from a deck or a discard pile
    put:CARD                      on top of a deck, under it, or face down on the table
    name:COUNTRY
    lift:SPACE                    the piece or Air Force to take off because the reserve is empty
    from:SPACE                    the Air Force that acts
    reposition:SPACE              where a stranded Air Force goes
    air_attack:SPACE              the Air Force to spend
    give_up:SPACE                 one's own piece, as a cost, as a penalty or to rebuild it
    build:SPACE:COUNTRY  recruit:SPACE:COUNTRY  deploy:SPACE:COUNTRY  marshal:SPACE:COUNTRY    whose piece goes there
    eliminate:SPACE:COUNTRY  eliminate_air:SPACE:COUNTRY                                       whose piece is lost
    battle:SPACE[:COUNTRY]  air_superiority:SPACE[:COUNTRY]                                    the victim, if any

A move decodes through `VERB_OF`, `CARD_IN`, `SPACE_IN` and `COUNTRY_IN`.
"""

from typing import Final

from turnkeeper.engine.bits import lowest
from turnkeeper.games.quartermaster.card_ids import CARD_COUNT, CARD_IDS, NO_CARD, SLOT_OF, card_of
from turnkeeper.games.quartermaster.countries import COUNTRY_COUNT, COUNTRY_IDS, MAJORS, NO_COUNTRY
from turnkeeper.games.quartermaster.spaces import NOWHERE, SPACE_COUNT, SPACE_IDS

# Verbs. One that takes no argument is also its own move.
PASS: Final = 0
DONE: Final = 1
REALLOCATE: Final = 2
AIR_DEFENSE: Final = 3
PAY: Final = 4
ACCEPT: Final = 5
PLAY: Final = 6
DISCARD: Final = 7
USE: Final = 8
TAKE: Final = 9
PUT: Final = 10
NAME: Final = 11
LIFT: Final = 12
FROM: Final = 13
REPOSITION: Final = 14
AIR_ATTACK: Final = 15
GIVE_UP: Final = 16
BUILD: Final = 17
RECRUIT: Final = 18
DEPLOY: Final = 19
MARSHAL: Final = 20
ELIMINATE: Final = 21
ELIMINATE_AIR: Final = 22
BATTLE: Final = 23
AIR_SUPERIORITY: Final = 24
VERB_IDS: Final = """
    pass done reallocate air_defense pay accept play discard use take put name lift from reposition air_attack give_up
    build recruit deploy marshal eliminate eliminate_air battle air_superiority
""".split()


def _arguments(verb: int) -> list[tuple[int, int, int]]:
    """The card, space and country of each of a verb's moves, in the order of their numbers."""
    if verb < PLAY:
        return [(NO_CARD, NOWHERE, NO_COUNTRY)]
    if verb < NAME:
        return [(card, NOWHERE, NO_COUNTRY) for card in range(CARD_COUNT)]
    if verb == NAME:
        return [(NO_CARD, NOWHERE, country) for country in range(MAJORS)]
    if verb < BUILD:
        return [(NO_CARD, space, NO_COUNTRY) for space in range(SPACE_COUNT)]
    countries = COUNTRY_COUNT if verb < BATTLE else NO_COUNTRY + 1
    return [(NO_CARD, space, country) for country in range(countries) for space in range(SPACE_COUNT)]


def _id(verb: int, card: int, space: int, country: int) -> str:
    return (
        VERB_IDS[verb]
        + ("" if card == NO_CARD else ":" + CARD_IDS[card])
        + ("" if space == NOWHERE else ":" + SPACE_IDS[space])
        + ("" if country == NO_COUNTRY else ":" + COUNTRY_IDS[country])
    )


_MOVES: Final = [(verb, *arguments) for verb in range(len(VERB_IDS)) for arguments in _arguments(verb)]
MOVE_COUNT: Final = len(_MOVES)
MOVE_IDS: Final = [_id(verb, card, space, country) for verb, card, space, country in _MOVES]
VERB_OF: Final = bytes([move[0] for move in _MOVES])
CARD_IN: Final = [move[1] for move in _MOVES]
SPACE_IN: Final = bytes([move[2] for move in _MOVES])
COUNTRY_IN: Final = bytes([move[3] for move in _MOVES])
_FIRST: Final = [VERB_OF.index(verb) for verb in range(len(VERB_IDS))]


def move_of(verb: int, argument: int) -> int:
    """The move with one argument: a card, a country or a space."""
    return _FIRST[verb] + argument


def board_move(verb: int, space: int, country: int) -> int:
    return _FIRST[verb] + country * SPACE_COUNT + space


def slot_in(move: int) -> int:
    return SLOT_OF[CARD_IN[move]]


def add_cards(moves: list[int], verb: int, country: int, slots: int) -> None:
    """Appends a move for each slot in the mask."""
    _add(moves, move_of(verb, card_of(country, 0)), slots)


def add_spaces(moves: list[int], verb: int, spaces: int, country: int = 0) -> None:
    """Appends a move for each space in the mask. Leave `country` out if the verb names none."""
    _add(moves, board_move(verb, 0, country), spaces)


def _add(moves: list[int], first: int, offsets: int) -> None:
    while offsets:
        moves.append(first + lowest(offsets))
        offsets &= offsets - 1
