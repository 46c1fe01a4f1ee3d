"""Boxes, lettering and dice, for a 128x64 panel."""
