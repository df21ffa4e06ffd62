"""The kinds of decision. The state's `question` is one of them, and `asked` is the country that must answer."""

from typing import Final, TypeAlias

Question: TypeAlias = int  # An index into QUESTION_IDS.

OPENING_DISCARD: Final = 0  # discard
PLAY_CARD: Final = 1  # play, discard, use, reallocate; pass with an empty hand
AIR_ACTION: Final = 2  # deploy, marshal, air_superiority, use, pass
DISCARD_ANY: Final = 3  # discard, done
REACT: Final = 4  # use, air_defense, pass
CHOOSE_TARGET: Final = 5  # a verb that names a space and a country, pass, done
DISCARD_CARD: Final = 6  # discard, as a cost or by force
LIFT_PIECE: Final = 7  # lift
CHOOSE_AIR_FORCE: Final = 8  # from, lift
REPOSITION_AIR_FORCE: Final = 9  # reposition
AIR_ATTACK_OR_NOT: Final = 10  # air_attack, pass
GIVE_UP_PIECE: Final = 11  # give_up, done
CHOOSE_PENALTY: Final = 12  # give_up, pay
NAME_COUNTRY: Final = 13  # name
PLAY_ANOTHER: Final = 14  # play, pass
TAKE_FROM_DECK: Final = 15  # take, pass, done
TAKE_FROM_PILE: Final = 16  # take, pass, done
DECK_OR_PILE: Final = 17  # use (War Bonds), pass (search the deck)
ORDER_DECK: Final = 18  # put: the next card from the top
PUT_UNDER_DECK: Final = 19  # put, done
PUT_FACE_DOWN: Final = 20  # put
DISCARD_STATUS: Final = 21  # discard, from the table
PAY_OR_NOT: Final = 22  # pay, pass
ACCEPT_OR_NOT: Final = 23  # accept, pass

QUESTION_IDS: Final = """
    opening_discard play air_action discard_any react target discard lift air_force reposition air_attack give_up
    penalty name_country play_another take_from_deck take_from_pile deck_or_pile order_deck put_under_deck
    put_face_down discard_status pay accept
""".split()
