"""Commands as lines of text."""
