"""Pins and panels, real and simulated. Nothing here knows a game, and all of it is internal."""
