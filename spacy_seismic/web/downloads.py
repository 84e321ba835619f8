"""What the dashboard gives as files: exports, reports, training examples and the alert feed."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal
from urllib.parse import urljoin

from flask import Blueprint, Response, abort, current_app, request, stream_with_context

from spacy_seismic.events import FORMATS, Store, export, formats_for
from spacy_seismic.events.store import alerts
from spacy_seismic.learn.decided import decided_articles
from spacy_seismic.learn.inline_writer import write_inline
from spacy_seismic.web.atom import atom_feed
from spacy_seismic.web.context import open_store, query, store
from spacy_seismic.web.parameters import Filters
from spacy_seismic.web.report import POLICY, situation_report

routes = Blueprint("downloads", __name__)
FEED_ENTRIES = 100


class Exporting(Filters):
    claims: bool = False
    sort: str = "day"
    order: Literal["asc", "desc"] | None = None


class FeedFilters(Filters):
    token: str | None = None


@routes.get("/api/export/<format>")
def exported(format: str) -> Response:
    if format not in (formats := formats_for(store().scenario)):
        abort(404, f"the formats are {', '.join(formats)}")
    asked, kind = query(Exporting), FORMATS[format]
    descending = None if asked.order is None else asked.order == "desc"

    def pieces(held: Store) -> Iterator[bytes]:
        return export(
            held, format, asked.where(), claims=asked.claims, sort=asked.sort, descending=descending
        )

    try:
        pieces(store())  # which refuses before anything is sent
    except ValueError as error:
        abort(400, str(error))
    name = f"{'claims' if asked.claims else 'events'}{kind.suffix}"
    return _download(name, kind.media_type, pieces)


@routes.get("/events/<name>/report")
def report(name: str) -> Response:
    headers = {"Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'"}
    return Response(situation_report(store(), name), headers=headers)


@routes.get("/api/training")
def training() -> Response:
    def examples(held: Store) -> Iterator[bytes]:
        return (write_inline(article).encode() for article in decided_articles(held))

    return _download("examples.txt", "text/plain; charset=utf-8", examples)


@routes.get("/feed.atom")
def feed() -> Response:
    with store().transaction(write=False):
        latest = alerts.latest(store().db, query(FeedFilters).where(), FEED_ENTRIES)
    url = urljoin(current_app.config["PUBLIC_ORIGIN"] or request.url, request.full_path)
    body = atom_feed(latest, store().scenario, url, store().is_sample)
    return Response(body, mimetype="application/atom+xml")


def _download(name: str, media_type: str, write: Callable[[Store], Iterable[bytes]]) -> Response:
    def pieces() -> Iterator[bytes]:
        with open_store() as held, held.transaction(write=False):
            yield from write(held)

    prefix = "invented-" if store().is_sample else ""
    headers = {"Content-Disposition": f"attachment; filename={prefix}{name}"}
    return Response(stream_with_context(pieces()), content_type=media_type, headers=headers)
