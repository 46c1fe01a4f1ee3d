"""Brings the first release's events up to date as they are read. The rows on the disk never change."""

import re
from collections.abc import Iterator
from typing import Any

Stored = tuple[str, dict[str, Any]]

# It kept what had happened to a light or a creature as English, under `news`.
_NEWS = {
    "is lit": "lit",
    "is put out": "put-out",
    "has changed hands": "handed-over",
    "is refuelled": "refuelled",
    "is wound up": "wound-up",
    "is corrected": "corrected",
    "is carried on": "carried-on",
    "is in the story": "summoned",
    "is changed": "edited",
    "is missed": "missed",
    "is not solid .*": "not-solid",
    "resists, .*": "staggered",
    "is down to .*": "thinned",
    "is injured: (?P<band>.*)": "injured",
    "is out of action": "dropped",
    "recoils .*": "recoiled",
    "has no fear of (?P<stock>.*)": "unafraid",
}
_BANDS = {"minor": 1, "moderate": 2, "major": 3}


def upgraded(events: list[Stored]) -> Iterator[Stored]:
    # It had no event for a noise, which is the one step that begins with the Countdown's roll.
    if events and events[0][0] == "countdown-rolled":
        yield "noise-made", {}
    for name, stored in events:
        yield name, stored | _values_in(stored["news"]) if "news" in stored else stored


def _values_in(news: str) -> dict[str, Any]:
    for pattern, change in _NEWS.items():
        if found := re.fullmatch(pattern, news):
            said = found.groupdict()
            return {
                "change": change,
                "stock": said.get("stock", ""),
                "band": _BANDS.get(said.get("band", ""), 0),
            }
    return {}
