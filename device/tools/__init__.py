"""What runs beside the daemon, or without it."""
