"""Text in any script, as positioned glyph outlines."""
