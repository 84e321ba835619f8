"""A polite, bounded HTTP client, for URL inputs and for the monitor."""

import http.client
import socket
import ssl
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from urllib.parse import urljoin

import certifi
import urllib3
from protego import Protego
from urllib3.connection import HTTPConnection
from urllib3.util import Url, parse_url
from w3lib.url import safe_url_string

from spacy_seismic.collect import limits
from spacy_seismic.collect.http import proxies
from spacy_seismic.collect.http.addresses import connect
from spacy_seismic.collect.streams import Stream
from spacy_seismic.document import InputError

USER_AGENT = "spacy-seismic"
MAX_REDIRECTS = 5
ROBOTS_BYTES = 2 * limits.MB
DAY_SECONDS = 86_400
DEFAULT_RETRY_SECONDS = 60
_REDIRECTS = (301, 302, 303, 307, 308)


class FetchError(InputError):
    """`status` is the HTTP status, if one came; `retry_after` the seconds to wait, if known."""

    status: int | None = None
    retry_after: float | None = None


@dataclass(frozen=True, slots=True)
class Response:
    url: str  # after redirects
    status: int
    headers: Mapping[str, str]
    body: bytes

    @property
    def not_modified(self) -> bool:
        return self.status == 304

    @property
    def etag(self) -> str | None:
        return self.headers.get("ETag")

    @property
    def last_modified(self) -> str | None:
        return self.headers.get("Last-Modified")

    def stream(self) -> Stream:
        """For `read_stream`, `json_lines` and `table_rows`."""
        return Stream(self.url, self.body, self.headers.get("Content-Type", ""), self.url)


@dataclass(slots=True)
class _Site:
    next_turn: float = 0.0
    closed_until: float = 0.0
    crawl_delay: float = 0.0
    robots: Protego | None = None
    robots_until: float = 0.0


class Fetcher:
    """Threads may share one: a wait for one site holds up no other."""

    def __init__(
        self, timeout: float = 30.0, pause: float = 1.0, max_bytes: int = limits.MAX_WHOLE_BYTES
    ) -> None:
        self.timeout, self.pause, self.max_bytes = timeout, pause, max_bytes
        self._sites: defaultdict[str, _Site] = defaultdict(_Site)
        self._lock = threading.Lock()

    def get(
        self,
        url: str,
        *,
        via: str | None = None,
        etag: str | None = None,
        last_modified: str | None = None,
    ) -> Response:
        """Fetch a URL, or raise `FetchError`.

        `via` is the feed (its URL or path) that gave this link; robots.txt then applies. No link or
        redirect may lead to a private address, except on the host that the user named. With the
        validators of an earlier response, the answer may be `not_modified`, and then has no body.
        """
        validators = {"If-None-Match": etag, "If-Modified-Since": last_modified}
        headers = {name: value for name, value in validators.items() if value}
        try:
            own_host = _host_of(url if via is None else via)
            return self._follow(url, own_host, headers, self.max_bytes, via is not None)
        except (
            OSError,
            ValueError,
            http.client.HTTPException,
            urllib3.exceptions.HTTPError,
        ) as error:
            cause = getattr(error, "strerror", None) or str(error)[:200] or "a broken answer"
            raise FetchError(url, cause) from error

    def _follow(
        self, url: str, own_host: str | None, headers: dict[str, str], limit: int, robots: bool
    ) -> Response:
        first, seconds_left = url, self.timeout
        for _ in range(MAX_REDIRECTS + 1):
            target = parse_url(safe_url_string(url))
            if target.scheme not in ("http", "https") or not target.host:
                raise FetchError(first, f"refused: {url} is not an HTTP address")
            with self._lock:
                site = self._sites[target.netloc or ""]
            if robots and not self._robots(target, site, own_host).can_fetch(url, USER_AGENT):
                raise FetchError(first, "the site's robots.txt forbids it")
            self._wait_for_turn(first, site)
            deadline = time.monotonic() + seconds_left
            response = _request(url, target, headers, deadline, limit, target.host != own_host)
            seconds_left = deadline - time.monotonic()
            if response.status in _REDIRECTS and "Location" in response.headers:
                url = urljoin(url, response.headers["Location"])
            elif response.status // 100 == 2 or (response.not_modified and headers):
                return response
            else:
                raise self._refusal(first, site, response)
        raise FetchError(first, f"more than {MAX_REDIRECTS} redirects")

    def _wait_for_turn(self, url: str, site: _Site) -> None:
        with self._lock:
            now = time.monotonic()
            wait = max(site.next_turn - now, 0.0)
            if site.closed_until <= now and wait <= self.timeout:
                site.next_turn = now + wait + max(self.pause, site.crawl_delay)
        if site.closed_until <= now and wait <= self.timeout:
            time.sleep(wait)
            wait = 0.0
        # Another thread may have been told to stay away during the sleep.
        if (wait := max(wait, site.closed_until - time.monotonic())) > 0:
            error = FetchError(url, f"the site asked for a pause; {wait:.0f} s remain")
            error.retry_after = wait
            raise error

    def _refusal(self, url: str, site: _Site, response: Response) -> FetchError:
        reason = http.client.responses.get(response.status, "")
        error = FetchError(url, f"HTTP {response.status} {reason}".strip())
        error.status = response.status
        asked = response.headers.get("Retry-After")
        if response.status == 429 or (asked and response.status == 503):
            try:
                seconds = urllib3.Retry().parse_retry_after(asked or "")
            except (urllib3.exceptions.InvalidHeader, ValueError, OverflowError):
                seconds = DEFAULT_RETRY_SECONDS
            error.retry_after = min(seconds, DAY_SECONDS)
            site.closed_until = time.monotonic() + error.retry_after
        return error

    def _robots(self, target: Url, site: _Site, own_host: str | None) -> Protego:
        if site.robots is None or site.robots_until < time.monotonic():
            url = f"{target.scheme}://{target.netloc}/robots.txt"
            try:
                rules = self._follow(url, own_host, {}, ROBOTS_BYTES, robots=False).body
            except FetchError as error:
                # RFC 9309: a site without the file allows all; one that fails to answer, nothing.
                if error.retry_after is not None or (error.status or 500) >= 500:
                    raise
                rules = b""
            site.robots = Protego.parse(rules.decode("utf-8-sig", "replace"))
            site.robots_until = time.monotonic() + DAY_SECONDS
            site.crawl_delay = min(site.robots.crawl_delay(USER_AGENT) or 0.0, DAY_SECONDS)
        return site.robots


def _host_of(url: str) -> str | None:
    return parse_url(safe_url_string(url)).host if "://" in url else None


def _request(
    url: str, target: Url, headers: dict[str, str], deadline: float, limit: int, public_only: bool
) -> Response:
    host = proxies.bare_host(target)
    port = target.port or (443 if target.scheme == "https" else 80)
    sent = {"Host": target.netloc or "", "User-Agent": USER_AGENT, "Accept-Encoding": "gzip"}
    path, proxy = target.request_uri, proxies.proxy_for(target)
    far_end = proxies.far_end(target, port, public_only) if proxy else None
    with ExitStack() as stack:
        sock = stack.enter_context(
            proxies.connect(proxy, deadline)
            if proxy
            else connect(host, port, deadline, public_only=public_only)
        )
        stack.enter_context(_cut_off(sock, deadline))
        if proxy and far_end:
            proxies.open_tunnel(sock, proxy, far_end)
        elif proxy:
            path, sent = f"http://{target.netloc}{path}", sent | proxies.credentials(proxy)
        if target.scheme == "https":
            sock = stack.enter_context(_tls().wrap_socket(sock, server_hostname=host))
        connection = stack.enter_context(closing(HTTPConnection(host, port, timeout=None)))
        connection.sock = sock
        connection.request("GET", path, headers=sent | headers, preload_content=False)
        answer = stack.enter_context(connection.getresponse())
        body = bytearray()
        for chunk in answer.stream(1 << 16) if answer.status // 100 == 2 else ():
            body += chunk
            if len(body) > limit:
                raise FetchError(url, limits.too_large(limit))
        return Response(url, answer.status, answer.headers, bytes(body))


@contextmanager
def _cut_off(sock: socket.socket, deadline: float) -> Iterator[None]:
    """Shuts the socket at the deadline: a time-out per read would let a server drip for ever."""
    expired = threading.Event()

    def shut() -> None:
        expired.set()
        with suppress(OSError):
            twin.shutdown(socket.SHUT_RDWR)

    sock.settimeout(None)
    timer = threading.Timer(deadline - time.monotonic(), shut)
    timer.daemon = True
    with sock.dup() as twin:  # TLS takes the original over
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            if expired.is_set():
                raise TimeoutError("timed out")


@cache
def _tls() -> ssl.SSLContext:
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context
