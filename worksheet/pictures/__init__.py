"""Silhouettes: from the drawings, from words and from traced uploads."""
