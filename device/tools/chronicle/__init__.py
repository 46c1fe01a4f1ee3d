"""Tells an evening from its journal. Start at `chronicle.py`."""
