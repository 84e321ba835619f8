"""The alerts as an Atom feed (RFC 4287)."""

from urllib.parse import urljoin
from uuid import NAMESPACE_URL, uuid5

from lxml import etree
from lxml.builder import ElementMaker
from werkzeug.urls import iri_to_uri

from spacy_seismic.events.store.alerts import Alert
from spacy_seismic.events.values.wording import one_line
from spacy_seismic.monitor.messages import INVENTED, body_of, page_of
from spacy_seismic.scenario import Scenario

ATOM = "http://www.w3.org/2005/Atom"
NEVER = "1970-01-01T00:00:00Z"
E = ElementMaker(namespace=ATOM, nsmap={None: ATOM})


def atom_feed(alerts: list[Alert], scenario: Scenario, url: str, invented: bool) -> bytes:
    warning = INVENTED if invented else ""
    url = iri_to_uri(url)
    feed = E.feed(
        E.id(uuid5(NAMESPACE_URL, url).urn),
        E.title(one_line(f"{warning}{scenario.name}: alerts")),
        E.updated(max((alert.raised for alert in alerts), default=NEVER)),
        E.author(E.name("spacy-seismic")),
        E.link(rel="self", href=url),
        E.link(href=urljoin(url, "/")),
        *(_entry(alert, url, warning) for alert in alerts),
    )
    return etree.tostring(feed, xml_declaration=True, encoding="utf-8")


def _entry(alert: Alert, url: str, warning: str) -> etree._Element:
    return E.entry(
        E.id(uuid5(NAMESPACE_URL, f"{alert.number} {alert.raised}").urn),
        E.title(warning + alert.message["heading"], type="text"),
        E.updated(alert.raised),
        E.link(href=page_of(alert, url)),
        E.summary(body_of(alert), type="text"),
    )
