"""Subjects: what a maze is of."""
