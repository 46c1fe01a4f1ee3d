"""Finds out why the gadget does not work, and says what would mend it."""
