"""The players' keys and buttons."""
