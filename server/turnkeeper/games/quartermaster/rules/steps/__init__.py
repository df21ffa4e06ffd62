"""The vocabulary that cards are written in: where, how many, when, and what to do."""
