"""A phone's browser, paired with the real emulator."""

import re
from contextlib import contextmanager
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from support.emulator import emulator, request

LOOPBACK_PAGE = 'page.host = "127.0.0.1"\npage.port = 0'


def press(url, switch):
    for move in ("press", "release"):
        request(url, "POST", f"/switch/{switch}/{move}?{{token}}").close()


@contextmanager
def paired_phone(browser, folder):
    """Four players have sat down."""
    expect.set_options(timeout=20_000)
    (folder / "config.toml").write_text(LOOPBACK_PAGE)
    options = ("--phone", "--seed", "3", "--config", folder / "config.toml")
    phone = {
        "viewport": {"width": 375, "height": 720},
        "has_touch": True,
        "is_mobile": True,
        "device_scale_factor": 2,
    }
    with emulator(folder, *options) as (process, url), browser.new_context(**phone) as context:
        address, code = next(
            found for line in process.stdout if (found := re.search(r"open (\S+) .* (\d+)", line))
        ).groups()
        page, complaints = context.new_page(), []
        page.on("pageerror", lambda error: complaints.append(error))
        page.on(
            "request", lambda sent: sent.url.startswith((address, "blob:")) or complaints.append(sent.url)
        )
        page.goto(f"{address}#{code}")
        expect(page.locator("#number")).to_be_visible()
        press(url, "knob")
        expect(page.locator("#tick")).to_be_visible()
        for seat, name in enumerate(["Ash", "Bram", "Crow", "Dusk"], 1):
            press(url, f"seat{seat}")
            expect(page.get_by_role("button", name=name)).to_be_visible()
        yield page
        assert complaints == []


def tap(page, *labels):
    for label in labels:
        page.get_by_role("button", name=label, exact=True).last.tap()


def tab(page, name):
    page.locator("#tabs").get_by_role("button", name=name).tap()


@contextmanager
def hold(page, selector):
    page.locator(selector).hover()
    page.mouse.down()
    yield
    page.mouse.up()


def brightest(page):
    return Image.open(BytesIO(page.screenshot())).convert("L").getextrema()[1] / 255
