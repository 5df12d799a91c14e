"""Formats: the sealed rules by which seeds and codes give mazes."""
