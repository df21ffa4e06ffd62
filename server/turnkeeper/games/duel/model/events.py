"""The kinds of event. Each comment gives the meaning of `a`, `b` and `c`, in that order.

`actor` is a seat, or NONE for the table itself. Components go by their numbers, chambers and spaces count from 0, and a
slot is NONE where the card did not come from the structure. Only the actor witnesses a `secret`.
"""

from typing import Final

EVENT_IDS: Final[list[str]] = []
EVENT_RULES: Final[list[str]] = []  # For each kind, the part of the rules that causes it when no component does.


def _kind(event_id: str, rule: str = "turn") -> int:
    EVENT_IDS.append(event_id)
    EVENT_RULES.append(rule)
    return len(EVENT_IDS) - 1


WONDERS_OFFERED: Final = _kind("wonders_offered", "draft")  # The set of wonders.
WONDER_DRAFTED: Final = _kind("wonder_drafted", "draft")  # Wonder.
STRUCTURE_LAID: Final = _kind("structure_laid", "new_age")  # Age.
AGE_BEGAN: Final = _kind("age_began", "new_age")  # Age.
STARTER_CHOSEN: Final = _kind("starter_chosen", "new_age")  # The seat that starts.
TURN_BEGAN: Final = _kind("turn_began")  # 1 for an extra turn.
CARD_REVEALED: Final = _kind("card_revealed", "reveal")  # Card, slot.
CARD_BUILT: Final = _kind("card_built")  # Card, slot, price.
CARD_DISCARDED: Final = _kind("card_discarded")  # Card, slot. From the structure; any coins follow.
WONDER_BUILT: Final = _kind("wonder_built")  # Wonder, the card tucked, its slot.
WONDER_RETIRED: Final = _kind("wonder_retired")  # Wonder. The actor's eighth wonder leaves the game.
COINS_PAID: Final = _kind("coins_paid")  # The whole price, how much of it came from the reserve.
COINS_GAINED: Final = _kind("coins_gained")  # Coins.
COINS_LOST: Final = _kind("coins_lost")  # Coins. The actor is the one who loses them.
PAWN_MOVED: Final = _kind("pawn_moved")  # From, to (-9 to 9). Spaces with nothing between them are one event.
MILITARY_TOKEN_TAKEN: Final = _kind("military_token_taken")  # Military token.
PROGRESS_GAINED: Final = _kind("progress_gained")  # Progress token.
BOX_SEEN: Final = _kind("box_seen")  # How many. Secret: the progress tokens.
CARD_DESTROYED: Final = _kind("card_destroyed")  # Card. From the opponent's city to the discard pile.
CARD_STOLEN: Final = _kind("card_stolen")  # Card.
WONDER_STOLEN: Final = _kind("wonder_stolen")  # Wonder.
MATCH_ENDED: Final = _kind("match_ended", "end")  # The kind of victory. The actor has won; NONE for a draw.

CUBE_PLACED: Final = _kind("cube_placed")  # Chamber.
CUBE_MOVED: Final = _kind("cube_moved")  # From, to.
CUBE_REMOVED: Final = _kind("cube_removed")  # Chamber. The cube was the opponent's.
CONTROL_CHANGED: Final = _kind("control_changed")  # Chamber. The actor now controls it; NONE for nobody.
DECREE_REVEALED: Final = _kind("decree_revealed")  # Decree, chamber.
DECREE_MOVED: Final = _kind("decree_moved")  # From, to, the decree or NONE if it is face down.
CONSPIRACIES_DRAWN: Final = _kind("conspiracies_drawn")  # How many. Secret: the conspiracies.
CONSPIRACY_KEPT: Final = _kind("conspiracy_kept")  # Its index in the hand. Secret: the conspiracy.
CONSPIRACY_RETURNED: Final = _kind("conspiracy_returned")  # 0 for the top, 1 for the bottom. Secret: the conspiracy.
CONSPIRACY_PREPARED: Final = _kind("conspiracy_prepared")  # Index in the hand, card, slot. Secret: the conspiracy.
CONSPIRACY_TRIGGERED: Final = _kind("conspiracy_triggered")  # Conspiracy, its index in the hand.
REMOVED_CARDS_SEEN: Final = _kind("removed_cards_seen")  # How many. Secret: the cards.
# The progress token or NONE if it came from the box; its `lock_source`. Secret: a box's token.
PROGRESS_LOCKED: Final = _kind("progress_locked")
CARDS_SWAPPED: Final = _kind("cards_swapped")  # The card received, the card given.
WONDER_DESTROYED: Final = _kind("wonder_destroyed")  # Wonder, the card under it, which goes to the discard pile.

TOKEN_TAKEN: Final = _kind("token_taken", "reveal")  # Mythology or offering token, slot.
# How many. Secret: the set of the progress tokens drawn for Enki (0 without him), then the divinities.
DIVINITIES_SEEN: Final = _kind("divinities_seen")
DIVINITY_PLACED: Final = _kind("divinity_placed")  # Mythology, space. Secret: the divinity.
DIVINITY_REVEALED: Final = _kind("divinity_revealed", "new_age")  # Divinity or Gate, space.
ENKI_TOKENS_DRAWN: Final = _kind("enki_tokens_drawn")  # The set of the progress tokens.
DIVINITY_ACTIVATED: Final = _kind("divinity_activated")  # Divinity, space or NONE, the set of the offerings spent.
DECK_CHOSEN: Final = _kind("deck_chosen")  # Mythology.
SNAKE_PLACED: Final = _kind("snake_placed")  # Card.
SNAKE_LOST: Final = _kind("snake_lost")  # Card. The actor had Nisaba.
WONDER_UNBUILT: Final = _kind("wonder_unbuilt")  # Wonder, the card under it, the wonder's owner.
MINERVA_PLACED: Final = _kind("minerva_placed")  # Position.
PAWN_BLOCKED: Final = _kind("pawn_blocked")  # Minerva's position. She leaves the track.
MILITARY_TOKEN_DISCARDED: Final = _kind("military_token_discarded")  # Military token.

EXTRA_TURN_GRANTED: Final = _kind("extra_turn_granted")  # By a lasting ability, which is the cause.
EXTRA_TURN_LOST: Final = _kind("extra_turn_lost", "new_age")  # The age has ended.
ASTARTE_COINS_GAINED: Final = _kind("astarte_coins_gained")  # Coins.
PROGRESS_RETURNED: Final = _kind("progress_returned")  # Progress token. From Enki to the box.
