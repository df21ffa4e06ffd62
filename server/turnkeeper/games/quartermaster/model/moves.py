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

A move's number says nothing in itself: take it apart with `VERB_OF`, `CARD_IN`, `SPACE_IN` and `COUNTRY_IN`.
"""

from typing import Final, TypeAlias, cast

from librt.vecs import vec
from mypy_extensions import i64

from turnkeeper.engine.bits import lowest, without_lowest
from turnkeeper.engine.game import Move
from turnkeeper.games.quartermaster.components.cards import CARD_COUNT, CARD_IDS, NO_CARD, SLOT_OF, card_of
from turnkeeper.games.quartermaster.components.countries import COUNTRY_COUNT, COUNTRY_IDS, MAJORS, NO_COUNTRY
from turnkeeper.games.quartermaster.components.generations import generations
from turnkeeper.games.quartermaster.components.numbers import Card, Country, Slot, Slots, Space, Spaces
from turnkeeper.games.quartermaster.components.spaces import NOWHERE, SPACE_COUNT, SPACE_IDS

Verb: TypeAlias = int  # An index into VERB_IDS.

# The first six verbs take no argument, and each of them also stands for its one move.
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

# The forms of a move: what follows its verb.
NOTHING: Final = 0
A_CARD: Final = 1
A_COUNTRY: Final = 2
A_SPACE: Final = 3
SPACE_AND_OWNER: Final = 4
SPACE_AND_VICTIM: Final = 5  # The victim may be NO_COUNTRY.

_VERBS: Final = [
    (name, form)
    for form, names in [  # Only append.
        (NOTHING, "pass done reallocate air_defense pay accept"),
        (A_CARD, "play discard use take put"),
        (A_COUNTRY, "name"),
        (A_SPACE, "lift from reposition air_attack give_up"),
        (SPACE_AND_OWNER, "build recruit deploy marshal eliminate eliminate_air"),
        (SPACE_AND_VICTIM, "battle air_superiority"),
    ]
    for name in names.split()
]
VERB_IDS: Final = [name for name, _ in _VERBS]
FORM_OF: Final = bytes([form for _, form in _VERBS])
GENERATIONS: Final = generations(CARD_COUNT, len(_VERBS))


def _arguments(verb: Verb) -> list[tuple[Card, Space, Country]]:
    """The card, space and country of each of a verb's moves, in the order that `move_of` counts them."""
    form = FORM_OF[verb]
    if form == NOTHING:
        return [(NO_CARD, NOWHERE, NO_COUNTRY)]
    if form == A_CARD:
        return [(card, NOWHERE, NO_COUNTRY) for card in range(CARD_COUNT)]
    if form == A_COUNTRY:
        return [(NO_CARD, NOWHERE, country) for country in range(MAJORS)]
    if form == A_SPACE:
        return [(NO_CARD, space, NO_COUNTRY) for space in range(SPACE_COUNT)]
    countries = COUNTRY_COUNT if form == SPACE_AND_OWNER else NO_COUNTRY + 1
    return [(NO_CARD, space, country) for country in range(countries) for space in range(SPACE_COUNT)]


def generation_of(card: Card, verb: Verb = PASS) -> int:
    """The place in GENERATIONS of the first that had both."""
    return len([older for older in GENERATIONS if card >= older.cards or verb >= older.verbs])


def _id(verb: Verb, card: Card, space: Space, country: Country) -> str:
    return (
        VERB_IDS[verb]
        + ("" if card == NO_CARD else ":" + CARD_IDS[card])
        + ("" if space == NOWHERE else ":" + SPACE_IDS[space])
        + ("" if country == NO_COUNTRY else ":" + COUNTRY_IDS[country])
    )


_BY_VERB: Final = [(verb, *arguments) for verb in range(len(_VERBS)) for arguments in _arguments(verb)]
_MOVES: Final = sorted(_BY_VERB, key=lambda parts: generation_of(parts[1], parts[0]))
MOVE_COUNT: Final = len(_MOVES)
MOVE_IDS: Final = [_id(verb, card, space, country) for verb, card, space, country in _MOVES]
VERB_OF: Final = bytes([move[0] for move in _MOVES])
CARD_IN: Final = vec[i64]([move[1] for move in _MOVES])
SPACE_IN: Final = bytes([move[2] for move in _MOVES])
COUNTRY_IN: Final = bytes([move[3] for move in _MOVES])


def _numbers_by_verb() -> list[Move]:
    numbers = {parts: move for move, parts in enumerate(_MOVES)}
    return [numbers[parts] for parts in _BY_VERB]


# The number of each move of _BY_VERB, and where each verb's moves begin in it. The numbers are kept as objects, so that
# compiled code allocates nothing to put one in a list.
_NUMBERS: Final[list[object]] = [*_numbers_by_verb()]
_FIRST: Final = [sorted(VERB_OF).index(verb) for verb in range(len(_VERBS))]


def move_of(verb: Verb, argument: int = 0) -> Move:
    """The move with one argument, which is a card, a country or a space, or with none."""
    return cast(Move, _NUMBERS[_FIRST[verb] + argument])


def board_move(verb: Verb, space: Space, country: Country) -> Move:
    return move_of(verb, country * SPACE_COUNT + space)


def slot_in(move: Move) -> Slot:
    return SLOT_OF[CARD_IN[move]]


def add_cards(moves: list[Move], verb: Verb, country: Country, slots: Slots) -> None:
    """Appends a move for each of the slots."""
    listed, first = cast(list[object], moves), _FIRST[verb]
    while slots:
        listed.append(_NUMBERS[first + card_of(country, lowest(slots))])
        slots = without_lowest(slots)


def add_spaces(moves: list[Move], verb: Verb, spaces: Spaces, country: Country = 0) -> None:
    """Appends a move for each of the spaces. Leave `country` out if the verb names none."""
    listed, first = cast(list[object], moves), _FIRST[verb] + country * SPACE_COUNT
    while spaces:
        listed.append(_NUMBERS[first + lowest(spaces)])
        spaces = without_lowest(spaces)
