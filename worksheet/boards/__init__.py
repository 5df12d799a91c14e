"""Boards: a lattice cut to a silhouette."""
