"""The values that a table is made of. Nothing here decides anything."""
