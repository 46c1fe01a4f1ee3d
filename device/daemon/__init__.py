"""Puts the gadget together, and runs it as a process."""
