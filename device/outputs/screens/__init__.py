"""What the two OLEDs show."""
