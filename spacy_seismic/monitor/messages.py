"""Alerts as plain text."""

from urllib.parse import urljoin

from spacy_seismic.events.store.alerts import Alert
from spacy_seismic.events.values.wording import label, one_line, when

INVENTED = "[Invented sample] "


def page_of(alert: Alert, dashboard: str) -> str:
    return urljoin(dashboard, "/sources" if alert.kind == "source" else f"/events/{alert.subject}")


def body_of(alert: Alert) -> str:
    paragraphs = [alert.message["lines"]]
    for figure in alert.message["figures"]:
        lines = [f"{label(figure['slot'])}: {figure['value']}"]
        if figure["sentence"]:
            lines.append(f"“{figure['sentence']}”")
        if figure["text_id"] is None:
            lines.append("Corrected by an analyst")
        else:
            lines.append(f"{figure['source'] or 'Unnamed source'}, {when(figure['published'])}")
        paragraphs.append([*lines, *filter(None, [figure["url"]])])
    return "\n\n".join("\n".join(map(one_line, lines)) for lines in paragraphs)
