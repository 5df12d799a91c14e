"""Puzzles: choosing a maze from settings, and building it again from its code."""
