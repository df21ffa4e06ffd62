"""The server, its workers, and the processes in which bots search."""
