"""Who gets in: the holders of keys or, if there are none, anyone but a foreign web page."""

import contextlib
import ipaddress
from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import urlsplit

import flask
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from service.backend import Backend
from service.keys import PUBLIC
from solvers.errors import shown

View = TypeVar("View", bound=Callable[..., Any])


def open_to_all(view: View) -> View:
    """Mark a view that shows nobody's data, and so needs no key."""
    vars(view)["is_open"] = True
    return view


def is_open(view: object) -> bool:
    return getattr(view, "is_open", False)


def owner() -> str:
    """Whose jobs, instances and bandits the request may see."""
    name: str = flask.g.owner
    return name


def admit() -> None:
    request, keys = flask.request, Backend.of().keys
    if not keys:
        _refuse_foreign_pages()
        flask.g.owner = PUBLIC
    elif not is_open(flask.current_app.view_functions.get(request.endpoint or "")):
        scheme, _, key = request.headers.get("Authorization", "").partition(" ")
        if not (name := scheme.lower() == "bearer" and keys.owner_of(key.strip())):
            problem = "That key is not known." if scheme.lower() == "bearer" else "A key is needed."
            advice = f"{problem} Send it as `Authorization: Bearer KEY`."
            raise Unauthorized(advice, www_authenticate=WWWAuthenticate("bearer"))
        flask.g.owner = name


def _refuse_foreign_pages() -> None:
    """A page could use the service through the browser of someone who can reach it."""
    request = flask.request
    allowed = {name.strip() for name in Backend.of().settings.allowed_hosts.lower().split(",")}
    host = request.headers.get("Host", "localhost").lower()
    # A page can point its own name at this machine, and then read the answers too.
    if not ("*" in allowed or _is_own(host, allowed)):
        flask.abort(403, f"The host {shown(host)} is not in SOLVENT_ALLOWED_HOSTS.")
    origin = request.headers.get("Origin", f"//{host}").lower().partition("//")[2]
    if origin != host and _name(origin) not in allowed - {"", "*"}:
        flask.abort(403, "Requests from other sites' pages are refused.")


def _is_own(host: str, allowed: set[str]) -> bool:
    name = _name(host)
    with contextlib.suppress(ValueError):
        return bool(ipaddress.ip_address(name))  # an address cannot be pointed elsewhere
    return name == "localhost" or name in allowed - {""}


def _name(host: str) -> str:
    with contextlib.suppress(ValueError):
        return urlsplit(f"//{host}").hostname or ""
    return ""
