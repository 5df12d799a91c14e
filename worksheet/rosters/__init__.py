"""Rosters: a class list in, names and levels out."""
