"""The ways in. An input sends actions, and knows no output."""
