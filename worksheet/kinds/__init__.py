"""Kinds of maze: each turns a spec and its subject into a maze, and chooses nothing."""
