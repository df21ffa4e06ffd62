"""Positions that a caller wrote: building a match from one, dealing what it leaves out, and checking it."""
