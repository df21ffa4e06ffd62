"""A position as data, with the numbers of its moves and events, and the interfaces that rules implement."""
