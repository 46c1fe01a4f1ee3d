"""The console's line for each of the rules' commands, by subject."""

from rushlight.device.evening.actions import (
    corrections,
    creatures,
    cthulhu_dark,
    darkness,
    light,
    reports,
    seats,
    story,
)

SUBJECTS = {
    "The table": seats.LINES,
    "Cthulhu Dark": cthulhu_dark.LINES,
    "Darkness": darkness.LINES,
    "Light": light.LINES,
    "Antagonists": creatures.LINES,
    "Scenarios and hints": story.LINES,
    "Corrections": corrections.LINES,
    "Looking": reports.LINES,
}
COMMAND_LINES = tuple(line for lines in SUBJECTS.values() for line in lines)
