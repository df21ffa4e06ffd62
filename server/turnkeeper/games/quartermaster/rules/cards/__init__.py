"""The cards of the base game, written in the vocabulary of `rules.steps`."""
