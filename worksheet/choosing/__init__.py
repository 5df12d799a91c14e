"""Choosing: from settings and a seed to the puzzle that they stand for."""
