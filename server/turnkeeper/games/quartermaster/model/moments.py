"""The moments at which cards can react (Q10.13), and the steps of a turn, which are named by their beginnings."""

from typing import Final, TypeAlias

from turnkeeper.engine.bits import mask_of

Moment: TypeAlias = int  # An index into MOMENT_IDS.
TurnStep: TypeAlias = int  # One of TURN_STEPS, or OPENING or OVER.

START_OF_TURN: Final = 0
START_OF_PLAY: Final = 1
START_OF_AIR: Final = 2
START_OF_SUPPLY: Final = 3
START_OF_VICTORY: Final = 4
START_OF_DISCARD: Final = 5
START_OF_DRAW: Final = 6
DURING_VICTORY: Final = 7
ON_PLAY: Final = 8
AFTER_WARFARE: Final = 9
ON_ANNOUNCEMENT: Final = 10
AFTER_USE: Final = 11
AFTER_BUILD: Final = 12
AFTER_RECRUIT: Final = 13
ON_DEFENCE: Final = 14
BEFORE_REMOVAL: Final = 15
AFTER_REMOVAL: Final = 16
AFTER_BATTLE: Final = 17
AFTER_FLIGHT: Final = 18
AFTER_AIR_SUPERIORITY: Final = 19
MOMENT_COUNT: Final = 20
MOMENT_IDS: Final = """
    start_of_turn start_of_play_step start_of_air_step start_of_supply_step start_of_victory_step start_of_discard_step
    start_of_draw_step during_victory_step played after_economic_warfare announced used built recruited defence
    about_to_be_removed removed battled deployed_or_marshalled air_superiority_gained
""".split()


# What the trigger of a moment is about. That of any other moment is about the active country's turn.
ABOUT_A_CARD: Final = mask_of([ON_PLAY, AFTER_WARFARE, ON_ANNOUNCEMENT, AFTER_USE])
ABOUT_A_SPACE: Final = mask_of(
    [
        AFTER_BUILD,
        AFTER_RECRUIT,
        ON_DEFENCE,
        BEFORE_REMOVAL,
        AFTER_REMOVAL,
        AFTER_BATTLE,
        AFTER_FLIGHT,
        AFTER_AIR_SUPERIORITY,
    ]
)

# Every step that a turn can have, in order. A variant may leave some out.
TURN_STEPS: Final = [
    START_OF_TURN,
    START_OF_PLAY,
    START_OF_AIR,
    START_OF_SUPPLY,
    START_OF_VICTORY,
    START_OF_DISCARD,
    START_OF_DRAW,
]
# The two steps outside a turn. They are not moments.
OPENING: Final = 7
OVER: Final = 8
STEP_IDS: Final = ["start", "play", "air", "supply", "victory", "discard", "draw", "opening", "over"]


def is_in_turn(step: TurnStep) -> bool:
    return step not in (OPENING, OVER)
