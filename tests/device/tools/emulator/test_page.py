import pytest

from rushlight.device.testing import Candlelight, Gadget
from support.emulator import canvas_picture, emulator, eventually, frames
from support.playing import each, group
from support.screens import lines_in, numbers, says

pytestmark = pytest.mark.browser


class Visit:
    def __init__(self, page, process, url):
        self.page, self.process, self.url = page, process, url

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def click(self, *names):
        for name in names:
            self.button(name).click()

    def sees(self, *texts, screen="table-screen"):
        return eventually(lambda: says(canvas_picture(self.page, screen), *texts))

    def grid(self):
        """The numbers beneath the names."""
        return numbers(lines_in(canvas_picture(self.page))[1:])

    def glow(self):
        return float(self.page.evaluate("document.querySelector('.candle').style.getPropertyValue('--glow')"))

    def flicker(self):
        stream = frames(self.url)
        candles = zip(*(next(stream)["candles"] for _ in range(100)), strict=True)
        return sum(Candlelight(duties).flicker for duties in candles)


@pytest.fixture
def visit(browser, tmp_path):
    errors = []
    with (
        emulator(tmp_path, "--seed", "3") as (process, url),
        browser.new_context(viewport={"width": 1280, "height": 680}, has_touch=True) as context,
    ):
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(url)
        visit = Visit(page, process, url)
        assert visit.sees("PICK A GAME")
        yield visit
    assert errors == []


def test_an_evening_by_clicking(visit, tmp_path):
    visit.click("Luck", "Ash", "Bram", "Crow", "Dusk", "Nerve", "Ash")
    assert visit.sees("Ash", "NERVE", "10→6")
    visit.click("Insanity", "Bram")
    assert visit.sees("Bram", "INSANITY")
    visit.click("Try", "Try", "Crow")
    assert visit.sees("Crow", "TRY", "+2")
    calm, bright = visit.flicker(), visit.glow()

    assert not visit.page.locator("#pod-screen").is_visible()
    visit.click("flap", *["Tick"] * 8)
    assert visit.page.locator("#pod-screen").is_visible()
    assert visit.sees("T8", screen="pod-screen")
    assert eventually(lambda: visit.glow() < 0.7 * bright)
    assert visit.flicker() > 3 * calm

    visit.button("Danger").hover()
    visit.page.mouse.down()
    assert visit.sees("ENCOUNTER")
    visit.page.mouse.up()
    assert eventually(lambda: visit.glow() < 0.25)
    assert eventually(lambda: len(visit.grid()) == 4)
    shown = visit.grid()

    visit.process.terminate()
    visit.page.get_by_role("alert").wait_for()
    visit.process.wait(30)
    with Gadget(state=tmp_path) as resumed:
        assert shown == [each(resumed, key) for key in ("nerve", "stamina", "luck", "insanity")]
        assert (shown[0], group(resumed)["danger"]) == ([6, 10, 10, 10], True)


def test_by_keyboard(visit):
    keyboard = visit.page.keyboard
    for key in ("ArrowLeft", "ArrowDown"):
        keyboard.press(key)
    assert visit.sees("TO SIT DOWN")
    keyboard.press("b")
    assert visit.sees("Bram")
    keyboard.down("2")
    assert visit.sees("TWO DICE")
    keyboard.up("2")
    visit.button("Bram").focus()
    keyboard.press("Space")
    assert visit.sees("Bram", "ACTS")


def test_by_touch_on_a_narrow_screen(visit):
    visit.page.set_viewport_size({"width": 380, "height": 800})
    for name in ("Stamina", "Elm", "Stamina", "Elm"):
        visit.button(name).tap()
    assert visit.sees("Elm", "STAMINA", "10→6")
    assert visit.page.evaluate("document.documentElement.scrollWidth") <= 380
