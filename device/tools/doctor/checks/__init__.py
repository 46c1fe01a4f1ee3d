"""Each check takes the `Machine`, and yields what it finds."""
