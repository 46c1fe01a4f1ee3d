"""The one optional file that describes a build and its house rules."""
