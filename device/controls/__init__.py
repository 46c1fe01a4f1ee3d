"""Turns presses into commands. It knows the key map, and no rule of either game."""
