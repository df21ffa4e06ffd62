"""The base game's rules, which change a position."""
