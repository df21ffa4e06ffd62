"""A position as plain data: the state, its frames, moves and events. Imports no rule."""
