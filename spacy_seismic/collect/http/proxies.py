"""The HTTP proxy that the environment names."""

import ipaddress
from urllib.parse import unquote
from urllib.request import getproxies, proxy_bypass

import urllib3
from urllib3.util import Url, parse_url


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
        form = "http://HOST:PORT, with any USER:PASSWORD@ before the host"
        raise ValueError(f"{target.scheme}_proxy must read {form}")
    return proxy


def bare_host(url: Url) -> str:
    return (url.host or "").strip("[]")


def credentials(proxy: Url) -> dict[str, str]:
    return urllib3.make_headers(proxy_basic_auth=unquote(proxy.auth)) if proxy.auth else {}


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
