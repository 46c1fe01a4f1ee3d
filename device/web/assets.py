"""A page's style sheets and scripts."""

from importlib.resources import files
from pathlib import PurePath

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

# Named here because Windows takes media types from a registry that is often wrong about them.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript"}


class Assets:
    """Those in the folder `page` of a package."""

    def __init__(self, package: str) -> None:
        folder = files(package) / "page"
        self.index = (folder / "index.html").read_text("utf-8")
        self._files = {file.name: file for file in folder.iterdir()}

    async def serve(self, request: Request) -> Response:
        name = request.path_params["name"]
        if name not in self._files or PurePath(name).suffix not in _MEDIA_TYPES:
            raise HTTPException(404)
        return Response(self._files[name].read_bytes(), media_type=_MEDIA_TYPES[PurePath(name).suffix])
