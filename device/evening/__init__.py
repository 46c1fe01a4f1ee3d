"""An evening in play: its table, its undo history and its journal."""
