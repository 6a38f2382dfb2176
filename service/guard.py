"""Keeping web pages from driving the service through the browser of someone who can reach it."""

import contextlib
import ipaddress
from urllib.parse import urlsplit

import flask

from service.backend import Backend
from solvers.errors import shown


def refuse_foreign_requests() -> None:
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
