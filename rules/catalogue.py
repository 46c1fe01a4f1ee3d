"""Every event type by its stored name, for whoever reads a journal."""

from importlib import import_module
from pkgutil import walk_packages

import rushlight.rules
from rushlight.rules.engine import EVENT_TYPES

__all__ = ["EVENT_TYPES"]

# An event registers itself when its module is loaded, and a journal may hold any of them.
for _module in walk_packages(rushlight.rules.__path__, "rushlight.rules."):
    import_module(_module.name)
