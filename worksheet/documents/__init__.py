"""Documents: which pages are bound together, and in what order."""
