"""Quartermaster General WW2, second variant, with the Total War expansion. Comments cite rules as Q7.2."""
