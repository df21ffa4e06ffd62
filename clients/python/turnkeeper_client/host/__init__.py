"""What every host of matches must do, as a client of the referee.

- `match` is one match with its record. The terminal and the tournament runner need no more than this.
- `table` has the rules of a table around a match: seats, clocks, pace and proposals. It does no I/O of its own.
- `storage` keeps tables in SQLite or PostgreSQL.
- `live` holds open tables in memory, with their feeds, timers and bots, and makes reviews.
- `service` has the methods of TableService, and `server` puts them on the network.
"""
