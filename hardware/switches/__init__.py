"""Switches, whatever they are wired to."""
