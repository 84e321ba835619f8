"""A polite, bounded HTTP client, for URL inputs and for the monitor."""

import http.client
import re
import threading
import time
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import unquote, urljoin

import urllib3
from protego import Protego
from urllib3.util import Url, parse_url
from w3lib.url import safe_url_string

from spacy_seismic.collect import limits
from spacy_seismic.collect.http import transport
from spacy_seismic.collect.redaction import without_secrets
from spacy_seismic.collect.streams import Stream
from spacy_seismic.document import InputError

USER_AGENT = "spacy-seismic"
MAX_REDIRECTS = 5
ROBOTS_BYTES = 2 * limits.MB  # what follows is ignored, as RFC 9309 allows
DAY_SECONDS = 86_400
DEFAULT_RETRY_SECONDS = 60
LONGEST_QUEUE = 20  # requests waiting for their turn at one site
# GDELT allows one request in five seconds, as they arrive.
PAUSE_SECONDS_BY_PATH = {"/api/v2/doc/doc": 6.0}
_REDIRECTS = (301, 302, 303, 307, 308)
# Protego would also take a group such as "spacy", which only starts like our name, for ours.
_OTHER_AGENT = re.compile(rf"(?im)^([ \t]*user.?agent[ \t]*:)[ \t]*+(?!\*|{USER_AGENT}(?![\w-])).*")


class FetchError(InputError):
    """`status` is the HTTP status, if one came; `retry_after` the seconds to wait, if known."""

    status: int | None = None
    retry_after: float | None = None

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(without_secrets(place), without_secrets(cause))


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
        address = without_secrets(self.url)
        return Stream(address, self.body, self.headers.get("Content-Type", ""), address)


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
        headers["User-Agent"] = USER_AGENT
        try:
            own_host = _host_of(url if via is None else via)
            response = self._follow(url, own_host, headers, self.max_bytes, via is not None)
        except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
            cause = getattr(error, "strerror", None) or without_secrets(str(error))[:200]
            raise FetchError(url, cause or "a broken answer") from error
        if len(response.body) > self.max_bytes:
            raise FetchError(url, limits.too_large(self.max_bytes))
        return response

    def _follow(
        self, url: str, own_host: str | None, headers: dict[str, str], limit: int, robots: bool
    ) -> Response:
        first, seconds_left = url, self.timeout
        is_conditional = any(name.startswith("If-") for name in headers)
        for _ in range(MAX_REDIRECTS + 1):
            target = parse_url(safe_url_string(url))
            if target.scheme not in ("http", "https") or not target.host:
                raise FetchError(first, f"refused: {url} is not an HTTP address")
            with self._lock:
                site = self._sites[target.netloc or ""]
            if robots and not self._robots(target, site, own_host).can_fetch(url, USER_AGENT):
                raise FetchError(first, "the site's robots.txt forbids it")
            pause = max(self.pause, PAUSE_SECONDS_BY_PATH.get(target.path or "", 0.0))
            self._wait_for_turn(first, site, pause)
            deadline = time.monotonic() + seconds_left
            answer = transport.get(target, headers, deadline, limit, target.host != own_host)
            response = Response(url, *answer)
            seconds_left = deadline - time.monotonic()
            if response.status in _REDIRECTS and "Location" in response.headers:
                url = urljoin(url, response.headers["Location"])
            elif response.status // 100 == 2 or (response.not_modified and is_conditional):
                return response
            else:
                raise self._refusal(first, site, response)
        raise FetchError(first, f"more than {MAX_REDIRECTS} redirects")

    def _wait_for_turn(self, url: str, site: _Site, pause: float) -> None:
        with self._lock:
            now = time.monotonic()
            wait = max(site.next_turn - now, 0.0)
            has_turn = site.closed_until <= now and wait <= max(self.timeout, LONGEST_QUEUE * pause)
            if has_turn:
                site.next_turn = now + wait + max(pause, site.crawl_delay)
        if has_turn:
            time.sleep(wait)
            wait = 0.0
        # Another thread may have been told to stay away during the sleep.
        if (wait := max(wait, site.closed_until - time.monotonic())) > 0:
            error = FetchError(url, f"the site asked for a pause; {wait:.0f} s remain")
            error.retry_after = wait
            raise error

    def _refusal(self, url: str, site: _Site, response: Response) -> FetchError:
        reason = http.client.responses.get(response.status, "")
        error = FetchError(url, f"HTTP {response.status} {reason}".strip() + _explanation(response))
        error.status = response.status
        asked = response.headers.get("Retry-After")
        if response.status == 429 or (asked and response.status == 503):
            try:
                seconds = urllib3.Retry(retry_after_max=DAY_SECONDS).parse_retry_after(asked or "")
            except (urllib3.exceptions.InvalidHeader, ValueError, OverflowError):
                seconds = DEFAULT_RETRY_SECONDS
            error.retry_after = seconds
            site.closed_until = time.monotonic() + error.retry_after
        return error

    def _robots(self, target: Url, site: _Site, own_host: str | None) -> Protego:
        if site.robots is None or site.robots_until < time.monotonic():
            url = f"{target.scheme}://{target.netloc}/robots.txt"
            try:
                rules = self._follow(
                    url, own_host, {"User-Agent": USER_AGENT}, ROBOTS_BYTES, robots=False
                ).body
            except FetchError as error:
                # RFC 9309: a site without the file allows all; one that fails to answer, nothing.
                if error.retry_after is not None or (error.status or 500) >= 500:
                    raise
                rules = b""
            if len(rules) > ROBOTS_BYTES:
                rules = rules[:ROBOTS_BYTES].rpartition(b"\n")[0]
            text = "\n".join(rules.decode("utf-8-sig", "replace").splitlines())
            site.robots = Protego.parse(_OTHER_AGENT.sub(r"\1 another", text))
            site.robots_until = time.monotonic() + DAY_SECONDS
            site.crawl_delay = min(site.robots.crawl_delay(USER_AGENT) or 0.0, DAY_SECONDS)
        return site.robots


def _host_of(url: str) -> str | None:
    return parse_url(safe_url_string(url)).host if "://" in url else None


def _explanation(response: Response) -> str:
    """What a service says is wrong with a request. An FDSN service follows it with its usage."""
    text = response.body.decode(errors="replace").partition("Usage details")[0].strip()
    if response.status not in (400, 413) or text.startswith("<"):
        return ""
    text = re.sub(r"^Error \d+:? *(?:Bad Request)?", "", text, flags=re.IGNORECASE)
    public = without_secrets(response.url)
    for word in re.split(r"[/?&=:@]", response.url):
        if word not in public:  # a service may quote the key that it refuses
            text = text.replace(word, "…").replace(unquote(word), "…")
    text = " ".join(text.split())[:300]
    return f": {text}" if text else ""
