"""Puzzles: a finished maze with its code, and the way back from a code or a recipe."""
