"""The API's socket."""

import errno
import ipaddress
import socket
import struct

import click

from workers.settings import Settings

_BACKLOG = 2048
_SILENT_SECONDS = 20


def listen(settings: Settings) -> socket.socket:
    """Bound before gunicorn starts, so that clients wait through its start and its restarts."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server(
            (settings.host, settings.port), family=family, backlog=_BACKLOG
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = f"Port {settings.port} is in use. Choose another with --port or SOLVENT_PORT."
        else:
            problem = f"Cannot listen on {settings.host}: {error.strerror}."
        raise click.ClickException(problem) from None
    if not (settings.api_keys or settings.allow_no_keys or _is_loopback(listener)):
        listener.close()
        raise click.ClickException(
            "Anyone who can reach this address could use the service. Set SOLVENT_API_KEYS,"
            " or SOLVENT_ALLOW_NO_KEYS=true if something else guards the port."
        )
    # gunicorn sets this too, but too late for a client that has connected already. Each of
    # its replies would then be held back for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Connections inherit these. Without them a client that falls silent keeps a thread for ever.
    for direction in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
        listener.setsockopt(socket.SOL_SOCKET, direction, struct.pack("ll", _SILENT_SECONDS, 0))
    return listener


def _is_loopback(listener: socket.socket) -> bool:
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
