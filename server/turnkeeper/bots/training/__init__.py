"""Trains the heuristics' weights by self-play. It needs NumPy and SciPy, and the server never imports it."""
