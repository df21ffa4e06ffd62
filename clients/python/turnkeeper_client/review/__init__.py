"""A bot's review of a match, as a client of the referee. `turnkeeper review` and the host both use it.

- `history` replays a match into the choices that its seats had.
- `judge` has the bot weigh one choice, by what its seat knew.
- `reviewer` plans the searches of a whole match, and collects what they find.
- `plot` and `output` show a review in the terminal, and write it to a file.
"""
