"""The options of `seismic monitor` that concern alerts and sharing."""

from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlsplit

import typer

if TYPE_CHECKING:
    from spacy_seismic.events import Filter
    from spacy_seismic.monitor.notifier import Destination

NOTIFY = typer.Option(
    [], envvar="SEISMIC_NOTIFY", metavar="URL", help="An Apprise URL for alerts. May be repeated."
)
NOTIFY_FILTER = typer.Option(
    "", metavar="QUERY", help="The dashboard's filters, such as 'min_magnitude=6&country=PE'."
)
ALERTS_SINCE = typer.Option(
    None,
    formats=["%Y-%m-%d"],
    metavar="YYYY-MM-DD",
    help="Texts are news from this day on (five days ago).",
)
HOST = typer.Option(
    "127.0.0.1", metavar="ADDRESS", help="Where to listen. Beyond this machine it needs a user."
)
PUBLIC_URL = typer.Option(None, metavar="URL", help="The dashboard's address behind a proxy.")
_NOT_FILTERS = ("sort", "order", "limit", "offset", "page", "token")


def destinations_of(urls: list[str]) -> list["Destination"]:
    if not urls:
        return []
    from spacy_seismic.monitor.notifier import destinations

    try:
        return destinations(urls)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--notify") from None


def filter_of(query: str) -> "Filter":
    """From a query, or from the whole address of a filtered page or feed."""
    from spacy_seismic.places import country_place
    from spacy_seismic.web.parameters import Filters, cause_of

    if "?" in query or "://" in query:
        query = urlsplit(query).query
    try:
        pairs = parse_qsl(query, strict_parsing=True)
        asked = {name: value for name, value in pairs if name not in _NOT_FILTERS}
        where = Filters.model_validate(asked).where()
        if where.country and not country_place(where.country.upper()):
            raise ValueError(f"no country has the code {where.country}")
    except ValueError as error:
        raise typer.BadParameter(cause_of(error), param_hint="--notify-filter") from None
    return where


def check_serving(served: Path | None, host: str, public_url: str | None) -> None:
    """Before anything is taken in."""
    from spacy_seismic.web.dashboard import check_sharing
    from spacy_seismic.web.local import origin_of

    if public_url:
        origin_of(public_url)
    if served:
        check_sharing(served, host, public_url)
