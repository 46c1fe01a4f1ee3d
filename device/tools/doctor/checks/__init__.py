"""Each check takes the `Patient`, and yields what it finds."""
