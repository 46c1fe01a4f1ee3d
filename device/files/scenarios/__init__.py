"""Scenario files: their format, their reader, and the ones that ship."""
