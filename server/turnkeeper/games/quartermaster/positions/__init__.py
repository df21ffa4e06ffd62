"""Positions that come from outside: building one, dealing what it leaves out, and checking it."""
