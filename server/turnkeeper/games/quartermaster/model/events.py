"""The kinds of event, and what each one's fields mean.

`actor` is always a country, `cause` the card or the rule that brought the event about, and `secret` a tuple of cards.
"""

from typing import Final, TypeAlias

from turnkeeper.games.quartermaster.components.cards import NO_CARD
from turnkeeper.games.quartermaster.components.numbers import Card

Cause: TypeAlias = int  # A card, or one of the causes in RULE_CAUSES, which are negative.
Zone: TypeAlias = int  # An index into ZONE_IDS.
Reason: TypeAlias = int  # An index into REMOVAL_IDS.

TURN_BEGAN: Final = 0  # a: the round
PLAYED: Final = 1  # a: the card, b: the zone it came from. A Response is laid by MOVED_SECRETLY instead.
USED: Final = 2  # a: the Status, Response or Bolster card announced, b: the zone it was in
CANCELLED: Final = 3  # a: the actor's card that will have no effect
PASSED: Final = 4  # a: the window's moment. Never in quick mode.
REALLOCATED: Final = 5
MOVED_OPENLY: Final = 6  # a: the card, b: from which zone, c: to which zone
MOVED_SECRETLY: Final = 7  # a: how many cards, b: from which zone, c: to which zone; secret: the cards, top first
PAID_UNSEEN: Final = 8  # From the hand to the pile. a: the kind of card; secret: the card
SHUFFLED: Final = 9
TURNED_FACE_DOWN: Final = 10  # a: how many cards of the discard pile (Q12.5)
BUILT: Final = 11  # a: the space, b: 1 if the piece was already there (Q7.4)
RECRUITED: Final = 12  # Likewise.
BATTLED: Final = 13  # a: the space, b: the victim or NO_COUNTRY
REMOVED: Final = 14  # The actor's Army or Navy. a: the space, b: why
SAVED: Final = 15  # The actor's piece. a: the space, b: 1 if for the rest of the turn
DEPLOYED: Final = 16  # a: the space
MARSHALLED: Final = 17  # a: to which space, b: from which
GAINED_AIR_SUPERIORITY: Final = 18  # a: the space, b: the victim or NO_COUNTRY, c: from which space
REPOSITIONED: Final = 19  # a: to which space, b: from which
AIR_FORCE_REMOVED: Final = 20  # The actor's. a: the space, b: why
TARGETED: Final = 21  # The actor is the target of Economic Warfare. a: its discards as they now stand
SCORED: Final = 22  # For the actor's team. a: the points, negative for a loss, b: for what
HOME_OCCUPIED: Final = 23  # The actor scores nothing in its Victory step. a: its Home space
EVENT_IDS: Final = """
    turn_began played used cancelled passed reallocated moved_openly moved_secretly paid_unseen shuffled
    turned_face_down built recruited battled removed saved deployed marshalled gained_air_superiority repositioned
    air_force_removed targeted scored home_occupied
""".split()

# The causes that are no card: a step of the turn, or a general rule.
IN_START_OF_TURN: Final = -2
IN_PLAY_STEP: Final = -3
IN_AIR_STEP: Final = -4
IN_SUPPLY_STEP: Final = -5
IN_VICTORY_STEP: Final = -6
IN_DISCARD_STEP: Final = -7
RULE_OF_REACTION: Final = -8
RULE_OF_REALLOCATION: Final = -9
RULE_OF_DRAWING: Final = -10
RULE_OF_DISCARDING: Final = -11
RULE_OF_AIR_DEFENSE: Final = -12
RULE_OF_AIR_ATTACK: Final = -13
RULE_CAUSES: Final = {  # The kind and the id of each.
    NO_CARD: ("step", "play"),  # A frame that was written by hand may lack the card that it should have.
    IN_START_OF_TURN: ("step", "start"),
    IN_PLAY_STEP: ("step", "play"),
    IN_AIR_STEP: ("step", "air"),
    IN_SUPPLY_STEP: ("step", "supply"),
    IN_VICTORY_STEP: ("step", "victory"),
    IN_DISCARD_STEP: ("step", "discard"),
    RULE_OF_REACTION: ("rule", "reaction"),
    RULE_OF_REALLOCATION: ("rule", "reallocate_resources"),
    RULE_OF_DRAWING: ("rule", "draw"),
    RULE_OF_DISCARDING: ("rule", "discard"),
    RULE_OF_AIR_DEFENSE: ("rule", "air_defense"),
    RULE_OF_AIR_ATTACK: ("rule", "air_attack"),
}

# Zones. DECK is its top, unless a shuffle follows; DECK to DECK is a look at the top cards, or their new order.
DECK: Final = 0
DECK_BOTTOM: Final = 1
HAND: Final = 2
TABLE: Final = 3
PILE: Final = 4
ZONE_IDS: Final = ["deck", "deck_bottom", "hand", "table", "discard_pile"]

# Why a piece or an Air Force left the board.
BY_BATTLE: Final = 0
BY_ELIMINATION: Final = 1
BY_LACK_OF_SUPPLY: Final = 2
BY_GIVING_UP: Final = 3
BY_LIFTING: Final = 4
BY_AIR_DEFENSE: Final = 5
BY_AIR_ATTACK: Final = 6
BY_AIR_SUPERIORITY: Final = 7
BY_STRANDING: Final = 8
REMOVAL_IDS: Final = """
    battle elimination lack_of_supply given_up lifted air_defense air_attack air_superiority stranded
""".split()

# What points were won or lost for. These are also the categories of a score.
FOR_SUPPLY_SPACES: Final = 0
FOR_CARDS: Final = 1
FOR_EMPTY_DECK: Final = 2
FOR_EMPTY_HAND: Final = 3
FOR_NO_DISCARD: Final = 4
CATEGORY_COUNT: Final = 5
CATEGORY_IDS: Final = ["supply_spaces", "cards", "empty_deck", "empty_hand", "no_discard"]
LOSSES: Final = (FOR_EMPTY_DECK, FOR_EMPTY_HAND, FOR_NO_DISCARD)  # The categories that never hold more than 0.


def card_or(card: Card, rule: Cause) -> Cause:
    """The cause of something that a card may have brought about, and that otherwise comes from a rule."""
    return rule if card == NO_CARD else card
