"""The names of the referee's bots, for programs that need them before they can ask `ListGames`."""

STRONGEST = "search"
LEVELS = ("level1", "level2", "level3", "level4", "level5", "level6")  # From the weakest to the strongest.
BOTS = ("random", "greedy", STRONGEST, *LEVELS)
