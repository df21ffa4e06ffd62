"""Agora's share of a position that a caller wrote."""
