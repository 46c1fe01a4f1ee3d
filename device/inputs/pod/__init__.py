"""The Keeper's keys, knob and menu."""
