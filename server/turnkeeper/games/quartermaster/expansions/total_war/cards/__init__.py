"""The cards that Total War adds to each deck."""
