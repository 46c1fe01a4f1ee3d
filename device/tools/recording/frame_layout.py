"""Lays the gadget out as seen from a chair, and draws it in a GIF's colours."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PIL import Image

from rushlight.device.files.config.config import Config
from rushlight.device.inputs.keys.key_map import CTHULHU_DARK_KEYS, DARKNESS_KEYS
from rushlight.device.outputs.candles.flames import GAMMA
from rushlight.device.outputs.screens.drawing.canvas import Box
from rushlight.device.switch_names import (
    DANGER,
    GREEN,
    KNOB,
    POD_SCREEN,
    ROLL_KEYS,
    TABLE_SCREEN,
    TICK,
    seat_switch,
)
from rushlight.device.tools.recording import part_drawing
from rushlight.device.tools.recording.gif import UNCHANGED
from rushlight.device.wording.language import say
from rushlight.rules.state.messages import Message, Words, _

_WIDTH, _HEIGHT, _HEIGHT_WITH_POD = 800, 400, 590
_CASE, _GLASS = Box(180, 30, 440, 336), Box(208, 82, 384, 192)
_POD_CASE, _POD_GLASS = Box(130, 392, 540, 176), Box(156, 416, 256, 128)
_KEYS_TOP, _KEY_PITCH = 294, 83
_GLOW_STEPS = 28


@dataclass(frozen=True, kw_only=True)
class Pose:
    """What can be seen of the gadget at one moment."""

    screens: Mapping[str, Image.Image]
    duties: Sequence[float]
    down: Collection[str]


@dataclass(frozen=True)
class _Part:
    """A patch of the picture that has a few looks, each painted once."""

    box: Box
    paint: Callable[[Image.Image, Any], None]


class FrameLayout:
    """Without `pod`, nothing of the pod is drawn: neither its screen nor its keys."""

    def __init__(self, config: Config, *, pod: bool) -> None:
        self._scene = part_drawing.wood((_WIDTH, _HEIGHT_WITH_POD if pod else _HEIGHT), "#0c0603", "#1c0e06")
        self._glasses: dict[str, Box] = {}
        self._switches: dict[str, _Part] = {}
        self._candles: list[_Part] = []
        self._looks: dict[tuple[Box, float], Image.Image] = {}
        self._lay_case(config.settings.track)
        self._lay_places(config.settings.seats, len(config.wiring.candles))
        if pod:
            self._lay_pod()
        self._palette = self._chosen_colours()
        self._backdrop = self._in_palette(self._scene)
        self._phosphor = self._in_palette(Image.new("RGB", (1, 1), part_drawing.PHOSPHOR)).tobytes()[0]

    def draw(self, pose: Pose) -> Image.Image:
        frame = self._backdrop.copy()
        glows = (round(duty ** (1 / GAMMA) * _GLOW_STEPS) / _GLOW_STEPS for duty in pose.duties)
        states = [*zip(self._candles, glows, strict=True)]
        states += [(part, name in pose.down) for name, part in self._switches.items()]
        for part, state in states:
            if (part.box, state) not in self._looks:
                self._looks[part.box, state] = self._in_palette(self._painted(part, state))
            frame.paste(self._looks[part.box, state], (part.box.left, part.box.top))
        for name, glass in self._glasses.items():
            lit = pose.screens[name].resize((glass.width, glass.height), Image.Resampling.NEAREST)
            frame.paste(self._phosphor, (glass.left, glass.top), lit)
        return frame

    def _lay_case(self, track: Message) -> None:
        part_drawing.case(self._scene, _CASE, "#2a1309", "#4a2412")
        self._lay_glass(TABLE_SCREEN, _GLASS)
        keys = [
            (key, DARKNESS_KEYS[key].word, CTHULHU_DARK_KEYS[key].word, part_drawing.IVORY)
            for key in ROLL_KEYS
        ]
        words = [(_WIDTH // 2, _CASE.top + 24, "  ".join("RUSHLIGHT"), 16)]
        for place, (name, label, beneath, colours) in enumerate(
            [*keys, (GREEN, track, _("Risk die"), part_drawing.GREEN)]
        ):
            middle = _WIDTH // 2 + _KEY_PITCH * (place - 2)
            self._lay_key(name, middle, _KEYS_TOP, label, colours)
            words.append((middle, _KEYS_TOP + 53, say(beneath.capitalize()), 12))
        part_drawing.engrave(self._scene, words)

    def _lay_places(self, seats: int, candles: int) -> None:
        """The first half down the left, and the rest down the right."""
        places = max(seats, candles)
        rows = -(-places // 2)
        for place in range(places):
            on_the_right, row = divmod(place, rows)
            top = (_HEIGHT - rows * part_drawing.CANDLE[1]) // 2 + row * part_drawing.CANDLE[1] - 6
            if place < candles:
                box = Box(_CASE.right + 6 if on_the_right else 78, top, *part_drawing.CANDLE)
                self._candles.append(_Part(box, part_drawing.candle))
            if place < seats:
                box = Box(_WIDTH - 78 if on_the_right else 18, top + 62, *part_drawing.BUTTON)
                self._switches[seat_switch(place + 1)] = _Part(
                    box, partial(part_drawing.button, label=str(place + 1))
                )

    def _lay_pod(self) -> None:
        part_drawing.case(self._scene, _POD_CASE, "#140e0b", "#261a13")
        self._lay_glass(POD_SCREEN, _POD_GLASS)
        top = _POD_CASE.top + 82
        self._lay_key(TICK, 468, top, _("TICK"), part_drawing.IVORY)
        self._lay_key(DANGER, 546, top, _("DANGER"), part_drawing.RED)
        self._switches[KNOB] = _Part(
            Box(592, top - 8, *part_drawing.BUTTON), partial(part_drawing.button, label="")
        )
        part_drawing.engrave(self._scene, [(542, top - 34, "  ".join("KEEPER"), 14)])

    def _lay_glass(self, name: str, glass: Box) -> None:
        part_drawing.bezel(self._scene, glass)
        self._glasses[name] = glass

    def _lay_key(self, name: str, middle: int, top: int, label: Words, colours: part_drawing.Colours) -> None:
        box = Box(middle - part_drawing.KEY[0] // 2, top, *part_drawing.KEY)
        self._switches[name] = _Part(
            box, partial(part_drawing.key, label=say(label.capitalize()), colours=colours)
        )

    def _painted(self, part: _Part, state: float) -> Image.Image:
        patch = self._scene.crop((part.box.left, part.box.top, part.box.right, part.box.bottom))
        part.paint(patch, state)
        return patch

    def _chosen_colours(self) -> Image.Image:
        """From a sheet of samples, since the palette is written before the first frame."""
        samples = [self._scene.resize((200, 100), Image.Resampling.NEAREST)]
        samples += [self._painted(part, down) for part in self._switches.values() for down in (False, True)]
        samples += [
            self._painted(part, glow) for part in self._candles[:1] for glow in (0.1, 0.2, 0.5, 0.7, 1)
        ]
        pixels = b"".join(sample.tobytes() for sample in samples)
        sheet = Image.frombytes("RGB", (len(pixels) // 3, 1), pixels)
        colours = sheet.quantize(UNCHANGED, Image.Quantize.MEDIANCUT, kmeans=1).getpalette() or []
        palette = Image.new("P", (1, 1))
        # A spare place repeats the first colour, which a search for the nearest finds first.
        palette.putpalette((colours[: 3 * UNCHANGED] + colours[:3] * 256)[: 3 * 256])
        return palette

    def _in_palette(self, picture: Image.Image) -> Image.Image:
        return picture.quantize(palette=self._palette, dither=Image.Dither.NONE)
