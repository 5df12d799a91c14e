"""Mazes: passages carved on a board. No geometry library, paper or web here."""
