"""The ways out. An output subscribes to one feed, and knows no input."""
