"""One request through urllib3, to a checked address and within a deadline."""

import socket
import ssl
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any, NamedTuple

import certifi
import urllib3
from urllib3.exceptions import ConnectTimeoutError, ProxyError
from urllib3.util import Url

from spacy_seismic.collect.http import addresses, proxies

ERROR_BYTES = 4096  # of the body that comes with a refusal


class Answer(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes  # decompressed, and cut once it has passed the limit


class _Route(NamedTuple):
    pool: urllib3.HTTPConnectionPool
    path: str
    headers: Mapping[str, str] = {}
    tunnel: tuple[str, int, Mapping[str, str]] | None = None  # for plain HTTP through a proxy


def get(
    target: Url, headers: Mapping[str, str], deadline: float, limit: int, public_only: bool
) -> Answer:
    """Follows no redirect. Raises OSError, ValueError or one of urllib3's errors."""
    headers = {"Host": target.netloc or "", "Accept-Encoding": "gzip", **headers}
    port = target.port or (443 if target.scheme == "https" else 80)
    proxy = proxies.proxy_for(target)
    if proxy:
        routes = [_through_proxy(target, port, proxy, public_only)]
    else:
        routes = _direct(target, port, public_only)
    failure: BaseException | None = None
    for tried, route in enumerate(routes):
        seconds = max(deadline - time.monotonic(), 0.01)
        timeout = urllib3.Timeout(connect=seconds / (len(routes) - tried), read=seconds + 1)
        try:
            return _ask(route, headers, timeout, deadline, limit)
        except (ConnectTimeoutError, ProxyError) as error:  # refused connections are among these
            failure = _first_cause(error)
        except urllib3.exceptions.HTTPError as error:
            cause = _first_cause(error)
            raise ConnectionError(getattr(cause, "strerror", None) or str(cause)) from error
    cause_text = getattr(failure, "strerror", None) or str(failure)
    raise ConnectionError(f"the proxy {proxy.netloc}: {cause_text}" if proxy else cause_text)


def _direct(target: Url, port: int, public_only: bool) -> list[_Route]:
    host = proxies.bare_host(target)
    found = addresses.public_addresses(host, port) if public_only else addresses.resolve(host, port)
    routes = []
    for address in found:
        pool = urllib3.HTTPConnectionPool(address, port)
        if target.scheme == "https":
            pool = urllib3.HTTPSConnectionPool(
                address, port, server_hostname=host, ssl_context=_tls()
            )
        routes.append(_Route(pool, target.request_uri))
    return routes


def _through_proxy(target: Url, port: int, proxy: Url, public_only: bool) -> _Route:
    """The proxy looks a name up again, and might get another answer than the one checked here.

    A certificate ties the server to the name; with none, a tunnel goes to the checked address.
    """
    host, login = proxies.bare_host(target), proxies.credentials(proxy)
    try:
        checked = addresses.public_addresses(host, port) if public_only else []
    except socket.gaierror as error:
        cause = "its name is unknown to this machine, so it may be a private address"
        raise ConnectionError(f"refused: {cause}") from error
    if target.scheme == "https":
        manager = urllib3.ProxyManager(
            f"http://{proxy.netloc}", proxy_headers=login, ssl_context=_tls()
        )
        return _Route(manager.connection_from_host(target.host, port, "https"), target.request_uri)
    pool = urllib3.HTTPConnectionPool(proxies.bare_host(proxy), proxy.port or 80)
    if checked:
        return _Route(pool, target.request_uri, tunnel=(checked[0], port, login))
    return _Route(pool, f"http://{target.netloc}{target.request_uri}", login)


def _ask(
    route: _Route, headers: Mapping[str, str], timeout: urllib3.Timeout, deadline: float, limit: int
) -> Answer:
    pool: Any = route.pool
    connection_class = pool.ConnectionCls
    with pool, _cut_off(deadline) as closers:

        def connect(**options: Any) -> Any:
            connection = connection_class(**options)
            if route.tunnel:
                connection.set_tunnel(*route.tunnel)
            closers.append(lambda: connection.sock.shutdown(socket.SHUT_RDWR))
            return connection

        pool.ConnectionCls = connect
        with pool.urlopen(
            "GET",
            route.path,
            headers={**headers, **route.headers},
            timeout=timeout,
            retries=False,
            redirect=False,
            assert_same_host=False,
            preload_content=False,
        ) as response:
            closers.append(response.shutdown)
            return Answer(response.status, response.headers, _body(response, limit))


def _body(response: urllib3.BaseHTTPResponse, limit: int) -> bytes:
    if response.status // 100 != 2:
        with suppress(urllib3.exceptions.HTTPError):  # the status stands without its reason
            return response.read(ERROR_BYTES) if response.status in (400, 413) else b""
        return b""
    body = bytearray()
    for chunk in response.stream(1 << 16):
        body += chunk
        if len(body) > limit:
            break
    return bytes(body)


@contextmanager
def _cut_off(deadline: float) -> Iterator[list[Callable[[], None]]]:
    """Calls the closers at the deadline: a time-out per read would let a server drip for ever."""
    closers: list[Callable[[], None]] = []
    done, expired = threading.Event(), threading.Event()

    def watch() -> None:
        while not done.wait(max(deadline - time.monotonic(), 0.05)):
            expired.set()
            for close in closers:
                with suppress(Exception):  # not yet connected, or closed already
                    close()

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield closers
    finally:
        done.set()
        if expired.is_set():
            raise TimeoutError("timed out")


def _first_cause(error: BaseException) -> BaseException:
    """urllib3 wraps the system's plain words in its own, which quote its objects."""
    while inner := error.__cause__ or next((a for a in error.args if isinstance(a, OSError)), None):
        error = inner
    return error


@cache
def _tls() -> ssl.SSLContext:
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context
