import mimetypes

import pytest
from starlette.staticfiles import StaticFiles

from rushlight.device.web.serving import listen, serving
from support.emulator import request


@pytest.mark.parametrize(("suffix", "media_type"), [(".css", "text/css"), (".js", "text/javascript")])
def test_media_types_are_right_whatever_the_windows_registry_says(tmp_path, suffix, media_type):
    mimetypes.add_type("text/plain", suffix)
    (tmp_path / f"a{suffix}").touch()
    with listen("127.0.0.1", 0, "") as listener, serving(lambda _: StaticFiles(directory=tmp_path), listener):
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        with request(url, "GET", f"/a{suffix}") as response:
            assert response.getheader("Content-Type") == f"{media_type}; charset=utf-8"
