"""Players coming and going, which touches both games and the scenario."""
