"""The web page: static files, and the one document that every address of the page loads."""

from contextlib import suppress
from pathlib import Path

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

STATIC_FOLDER = Path(__file__).parent / "static"

_NOT_BUILT = """Proofboard's API is running at /graphql, but this copy's web page has not been built.

Building it needs npm, with Node.js 20.19 or later. Once you have that:
- in a clone of the repository, run `make web` and reload this address;
- otherwise install Proofboard again (with pip: --force-reinstall --no-cache-dir) and restart it.
"""


class Page(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=STATIC_FOLDER, check_dir=False)

    async def check_config(self) -> None:
        """The folder may be missing, or be built while the server runs."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        is_asset = Path(path).parts[:1] == ("assets",)
        try:
            response = await (self._asset if is_asset else super().get_response)(path, scope)
        except HTTPException as missing:
            if missing.status_code != 404 or is_asset or Path(path).suffix:
                raise
            if not (STATIC_FOLDER / "index.html").exists():
                return PlainTextResponse(_NOT_BUILT, 404)
            response = await super().get_response("index.html", scope)
        # An asset's name holds a hash of its content.
        response.headers["cache-control"] = "public, max-age=31536000, immutable" if is_asset else "no-cache"
        return response

    async def _asset(self, path: str, scope: Scope) -> Response:
        """The build leaves a compressed copy beside each script and stylesheet."""
        if "gzip" in Headers(scope=scope).get("accept-encoding", ""):
            with suppress(HTTPException):
                response = await super().get_response(f"{path}.gz", scope)
                response.headers.update({"content-encoding": "gzip", "vary": "accept-encoding"})
                return response
        return await super().get_response(path, scope)
