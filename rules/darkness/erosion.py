"""Which dice a pool loses."""

from collections import Counter

from rushlight.rules.state.dice import Faces
from rushlight.rules.state.settings import Erosion


def eroded(faces: Faces, rule: Erosion) -> Faces:
    """The dice that leave a pool which rolled `faces`."""
    # A lone die can match nothing, and would otherwise last for ever.
    if rule is Erosion.ONES or len(faces) == 1:
        return tuple(face for face in faces if face == 1)
    if rule is Erosion.ALL_MATCHES:
        return tuple(face for face in faces if faces.count(face) > 1)
    lost = largest_set(faces)
    return lost[1:] if len(faces) - len(lost) == 1 else lost


def largest_set(faces: Faces) -> Faces:
    """The most dice that match, the higher face breaking a tie; empty if none match."""
    size, face = max(((size, face) for face, size in Counter(faces).items()), default=(0, 0))
    return (face,) * size if size > 1 else ()
