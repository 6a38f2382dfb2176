"""The page at `/`: static files, which use the API as any other client does."""

from pathlib import Path

import flask

from service.access import open_to_all

blueprint = flask.Blueprint("page", __name__)

_FOLDER = Path(__file__).parent.parent / "page"
# Pictures are fetched with the key, and so are shown from blobs.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@blueprint.get("/")
@open_to_all
def home() -> flask.Response:
    return asset("index.html")


@blueprint.get("/page/<name>")
@open_to_all
def asset(name: str) -> flask.Response:
    response = flask.send_from_directory(_FOLDER, name)
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
