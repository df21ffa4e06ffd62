"""What the integers mean. A component is its number; a plural is a set of them, with one bit for each.

A row of components, such as a deck, is `bytes`. So a table can grow to 240 cards, or to 62 of anything that sets hold.
"""

from typing import Final, TypeAlias

from turnkeeper.engine.bits import only

Card: TypeAlias = int
Wonder: TypeAlias = int
Wonders: TypeAlias = int
Progress: TypeAlias = int  # A progress token.
ProgressTokens: TypeAlias = int
MilitaryToken: TypeAlias = int
MilitaryTokens: TypeAlias = int
Slot: TypeAlias = int  # A place in the structure. Slots count from the left of row 1, the far row.
Slots: TypeAlias = int
Colour: TypeAlias = int
Colours: TypeAlias = int
Age: TypeAlias = int  # 1 to 3, or 0 during the draft.

Conspiracy: TypeAlias = int
Decree: TypeAlias = int
Decrees: TypeAlias = int
Chamber: TypeAlias = int  # 0 to 5, which ids and messages call 1 to 6.
Chambers: TypeAlias = int

Divinity: TypeAlias = int
Divinities: TypeAlias = int
Mythology: TypeAlias = int
Offerings: TypeAlias = int
Space: TypeAlias = int  # A place in the Pantheon: 0 to 5, which ids and messages call 1 to 6.

# An empty place where a seat's or a component's number could stand. It fits in a byte.
NONE: Final = 255
SEAT_IDS: Final[tuple[str, str]] = ("first", "second")

Expansions: TypeAlias = int  # As in `Setup.expansion_bits`.
EXPANSION_IDS: Final[tuple[str, ...]] = ("agora", "pantheon")
BASE: Final = 0
AGORA: Final[Expansions] = only(EXPANSION_IDS.index("agora"))
PANTHEON: Final[Expansions] = only(EXPANSION_IDS.index("pantheon"))
