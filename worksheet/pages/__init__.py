"""Pages: mazes and text laid out on paper, in no file format."""
