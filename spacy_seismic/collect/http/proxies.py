"""Connects through the HTTP proxy that the environment names."""

import http.client
import ipaddress
import socket
from contextlib import closing
from urllib.parse import unquote
from urllib.request import getproxies, proxy_bypass

import urllib3
from urllib3.util import Url, parse_url

from spacy_seismic.collect.http import addresses


def proxy_for(target: Url) -> Url | None:
    """From `http_proxy`, `https_proxy` and `no_proxy`. This machine is always reached directly."""
    written = getproxies().get(target.scheme or "")
    if not written or _is_loopback(bare_host(target)) or proxy_bypass(target.netloc or ""):
        return None
    try:
        proxy = parse_url(written if "://" in written else f"http://{written}")
    except ValueError:
        proxy = Url()  # the error's own words would show the password
    if proxy.scheme != "http" or not proxy.host:
        raise ValueError(f"{target.scheme}_proxy must read http://[USER:PASSWORD@]HOST:PORT")
    return proxy


def bare_host(url: Url) -> str:
    return (url.host or "").strip("[]")


def credentials(proxy: Url) -> dict[str, str]:
    return urllib3.make_headers(proxy_basic_auth=unquote(proxy.auth)) if proxy.auth else {}


def connect(proxy: Url, deadline: float) -> socket.socket:
    try:
        return addresses.connect(bare_host(proxy), proxy.port or 80, deadline, public_only=False)
    except OSError as error:
        cause = f"the proxy {proxy.netloc} cannot be reached ({error.strerror or error})"
        raise ConnectionError(cause) from error


def far_end(target: Url, port: int, public_only: bool) -> str | None:
    """What to ask the proxy for a tunnel to, or None if it may simply be handed the request.

    The proxy would look a name up again, and might get another answer than the one checked here.
    A certificate ties the server to the name; with none, the tunnel goes to the checked address.
    """
    host = target.host if target.scheme == "https" else None
    if public_only:
        try:
            found = addresses.resolve(bare_host(target), port)
        except socket.gaierror as error:
            cause = "its name is unknown to this machine, so it may be a private address"
            raise ConnectionError(f"refused: {cause}") from error
        if not all(map(addresses.is_public, found)):
            raise PermissionError(addresses.PRIVATE)
        host = host or (f"[{found[0]}]" if ":" in found[0] else found[0])
    return host and f"{host}:{port}"


def open_tunnel(sock: socket.socket, proxy: Url, far_end: str) -> None:
    with closing(http.client.HTTPConnection(bare_host(proxy))) as connection:
        connection.sock = sock.dup()  # which the connection closes
        connection.request("CONNECT", far_end, headers={"Host": far_end} | credentials(proxy))
        with connection.getresponse() as answer:
            if answer.status // 100 != 2:
                raise ConnectionError(f"the proxy {proxy.netloc} answered HTTP {answer.status}")


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
