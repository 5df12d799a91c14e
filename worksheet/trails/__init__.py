"""Trails: letters, numbers and questions in the paths. A trail never changes its maze."""
