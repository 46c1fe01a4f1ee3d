"""What a journal notes beside the play, so that its reader need guess nothing."""

from dataclasses import dataclass

from rushlight.rules.engine import Event
from rushlight.rules.state.settings import Settings


@dataclass(frozen=True)
class HouseRulesNoted(Event, stored_as="house-rules-noted"):
    """Those of this entry and the ones after it. The table in play always has the config's."""

    settings: Settings


@dataclass(frozen=True)
class DiceLoaded(Event, stored_as="dice-loaded"):
    """A script or a test chose some of the faces in this step."""
