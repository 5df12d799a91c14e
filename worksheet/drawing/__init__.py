"""Drawing: a puzzle and a look become a figure, layer by layer."""
