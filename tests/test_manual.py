import re

import pytest
from PIL import Image

from rushlight.device.config.config import load_config
from support.gallery import SHOTS
from support.manual import DOCS, commands_page, place_in_gallery

PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]
STALE = "run `make pictures`"


def blocks(language, page):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_command_reference_is_current():
    assert (DOCS / "commands.md").read_text(encoding="utf-8") == commands_page(), STALE


def test_the_gallery_is_current():
    sheet = Image.open(DOCS / "pictures" / "screens.png")
    for index, shot in enumerate(SHOTS):
        printed = sheet.crop(place_in_gallery(index)).resize((128, 64), Image.Resampling.NEAREST).convert("1")
        assert printed.tobytes() == shot.take().tobytes(), f"{shot.title}: {STALE}"


@pytest.mark.parametrize("example", blocks("python", "scripting.md"), ids=lambda example: example[:40])
def test_the_python_examples_run(example):
    assert "assert" in example
    exec(example, {})


@pytest.mark.parametrize("example", blocks("toml", "config.md"), ids=lambda example: example[:40])
def test_the_config_examples_load(example, tmp_path):
    (tmp_path / "example.toml").write_text(example, encoding="utf-8")
    assert load_config(tmp_path / "example.toml").settings.seats == 4


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
