"""Asks an FDSN event service for the quakes of the periods that the texts need."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import parse_qsl, urlencode, urlsplit

from spacy_seismic.collect import is_url
from spacy_seismic.collect.http.fetch import Fetcher, FetchError, Response
from spacy_seismic.events.instants import DAY_SECONDS, iso
from spacy_seismic.events.quakes.catalogue_files import Listing, read_listing

Period = tuple[float, float]  # seconds since 1970

PAGE = 10_000  # entries; USGS allows 20,000, and GeoNet 10,000
LOOK_BACK_DAYS = 30  # a text may follow up a quake of so long ago
SMALLEST_MAGNITUDE = "2.5"  # smaller quakes are seldom felt
SHORTEST_SECONDS = 3600
_SERVICE_PATH = re.compile(r"(.*/fdsnws/event)(?:/1(?:/query)?)?/?")
_OWN_SELECTION = {"starttime", "start", "endtime", "end", "eventid", "updatedafter", "limit"}
# Ways to ask, the most telling first. The standard requires only the last, which gives QuakeML.
_DIALECTS: tuple[dict[str, str], ...] = (
    {"format": "geojson", "includedeleted": "true", "limit": ""},
    {"format": "text", "limit": ""},
    {"format": "text"},
    {},
)


def is_event_service(address: str) -> bool:
    """An address that chooses its own period is only a file to fetch."""
    path, _, query = address.partition("?")
    chosen = {name.lower() for name, _ in parse_qsl(query)}
    return "://" in path and bool(_SERVICE_PATH.fullmatch(path)) and not chosen & _OWN_SELECTION


def listings_at(
    address: str, published: Iterable[Period], day_first: bool | None = None
) -> Iterator[Listing]:
    """What a file, a URL or an event service lists, for texts published in these periods."""
    try:
        if is_event_service(address):
            service = EventService(address, Fetcher())
            for period in periods_for(published):
                yield from service.pages(period)
        elif not is_url(address):
            yield read_listing(address, day_first)
        elif (response := Fetcher().get(address)).status != 204:
            yield read_listing(response.stream(), day_first)
    except FetchError as error:
        yield Listing(faults=[error])


def periods_for(published: Iterable[Period]) -> list[Period]:
    """When the quakes struck that texts published in these periods may tell of, in whole days."""
    return joined(
        (
            (start // DAY_SECONDS - LOOK_BACK_DAYS) * DAY_SECONDS,
            (end // DAY_SECONDS + 1) * DAY_SECONDS,
        )
        for start, end in published
    )


def joined(periods: Iterable[Period]) -> list[Period]:
    found: list[Period] = []
    for start, end in sorted(periods):
        if found and start <= found[-1][1]:
            found[-1] = (found[-1][0], max(end, found[-1][1]))
        else:
            found.append((start, end))
    return found


def outside(wanted: list[Period], known: list[Period]) -> Iterator[Period]:
    """The parts of the wanted periods that are not known. Both are `joined`."""
    for start, end in wanted:
        for known_start, known_end in known:
            if known_start < end and known_end > start:
                if known_start > start:
                    yield start, known_start
                start = known_end
        if start < end:
            yield start, end


class EventService:
    def __init__(self, address: str, fetcher: Fetcher) -> None:
        path = _SERVICE_PATH.sub(r"\1/1/query", address.partition("?")[0])
        self._query, self._fetcher = path, fetcher
        self._own = dict(parse_qsl(urlsplit(address).query))
        if "minmag" not in self._own:
            self._own.setdefault("minmagnitude", SMALLEST_MAGNITUDE)
        self._dialects = list(_DIALECTS)

    def pages(self, period: Period, updated_after: float | None = None) -> Iterator[Listing]:
        """Oldest first. Raises `FetchError`."""
        start, end = period
        while True:
            try:
                response = self._ask(start, end, updated_after)
            except FetchError as error:
                if not _is_too_much(error) or end - start < SHORTEST_SECONDS:
                    raise
                middle = (start + end) // 2
                yield from self.pages((start, middle), updated_after)
                yield from self.pages((middle, end), updated_after)
                return
            if response.status == 204:
                return
            page = read_listing(response.stream())
            yield page
            if len(page.quakes) + len(page.removals) + len(page.faults) < PAGE:
                return
            # Not by offset, which few services have, and which slips as entries come and go.
            times = [quake.time for quake in page.quakes] + [r.time or 0 for r in page.removals]
            if (last := int(max(times, default=start))) <= start:
                raise FetchError(self._query, "the service does not page its entries by time")
            start = last

    def _ask(self, start: float, end: float, updated_after: float | None) -> Response:
        asked = {"starttime": _written(start), "endtime": _written(end), "orderby": "time-asc"}
        if updated_after is not None:
            asked["updatedafter"] = _written(updated_after)
        for index, dialect in enumerate(self._dialects):
            options = dialect | {"limit": str(PAGE)} if "limit" in dialect else dialect
            query = urlencode(options | self._own | asked | {"nodata": "204"}, safe=":")
            try:
                response = self._fetcher.get(f"{self._query}?{query}")
            except FetchError as error:
                if error.status not in (400, 422) or _is_too_much(error):
                    raise
                refusal = error
            else:
                del self._dialects[:index]
                return response
        raise refusal


def _is_too_much(error: FetchError) -> bool:
    return error.status == 413 or (error.status == 400 and "exceeds search limit" in error.cause)


def _written(instant: float) -> str:
    return iso(instant).removesuffix("Z")
