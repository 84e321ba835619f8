"""New events and rising tolls as an Atom feed (RFC 4287)."""

from urllib.parse import urljoin
from uuid import NAMESPACE_URL, uuid5

from lxml import etree
from lxml.builder import ElementMaker
from werkzeug.urls import iri_to_uri

from spacy_seismic.events.quakeml import NOT_XML
from spacy_seismic.events.values.row import Row
from spacy_seismic.highlight import shown
from spacy_seismic.scenario import Scenario

ATOM = "http://www.w3.org/2005/Atom"
NEVER = "1970-01-01T00:00:00Z"
E = ElementMaker(namespace=ATOM, nsmap={None: ATOM})


def atom_feed(rows: list[Row], scenario: Scenario, url: str, invented: bool) -> bytes:
    warning = "[Invented sample] " if invented else ""
    url = iri_to_uri(url)
    feed = E.feed(
        E.id(uuid5(NAMESPACE_URL, url).urn),
        E.title(f"{warning}{scenario.name}: new events and rising tolls"),
        E.updated(max((row["alerted"] for row in rows), default=NEVER)),
        E.author(E.name("spacy-seismic")),
        E.link(rel="self", href=url),
        E.link(href=urljoin(url, "/")),
        *(_entry(row, scenario, url, warning) for row in rows),
    )
    return etree.tostring(feed, xml_declaration=True, encoding="utf-8")


def _entry(row: Row, scenario: Scenario, url: str, warning: str) -> etree._Element:
    values = {name: shown(fill) for name, fill in row["slots"].items()}
    figures = [
        f"M{values['magnitude']}" if "magnitude" in values else None,
        values.get(scenario.slot_of_type("place") or ""),
        f"deaths: {values['deaths']}" if "deaths" in values else None,
    ]
    title = " | ".join(filter(None, [", ".join(filter(None, figures)), row["title"]]))
    summary = "; ".join(f"{name}: {value}" for name, value in values.items())
    return E.entry(
        # Readers announce new ids only, so each rise of the toll takes one.
        E.id(uuid5(NAMESPACE_URL, f"{row['id']} {row['alerted']}").urn),
        E.title(NOT_XML.sub(" ", warning + title), type="text"),
        E.updated(row["alerted"]),
        E.link(href=urljoin(url, f"/events/{row['id']}")),
        E.summary(NOT_XML.sub(" ", summary), type="text"),
    )
