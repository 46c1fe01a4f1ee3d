"""What the Keeper has prepared: a scenario, its clues and the hints. All of it is secret."""
