"""The kinds of victory, whose numbers are permanent, and the lines of a score."""

from typing import Final

VICTORY_IDS: Final[tuple[str, ...]] = ("", "civilian", "military", "science", "political")
UNDECIDED: Final = 0
CIVILIAN: Final = 1
MILITARY: Final = 2
SCIENCE: Final = 3
POLITICAL: Final = 4

BASE_CATEGORIES: Final = ("blue", "green", "yellow", "purple", "wonders", "progress", "coins", "military")
CATEGORY_IDS: Final[tuple[str, ...]] = (*BASE_CATEGORIES, "senate", "divinities")
