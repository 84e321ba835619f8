"""A few records whose evidence stands in their text."""

from spacy_seismic.document import analysed_text
from tests.events.records import report

CATALOGUE = """time,latitude,longitude,depth,mag,magType,id,place
2026-03-10T04:00:00Z,-0.9,100.0,30,6.9,mww,us1,Off Padang
"""
MARKUP = '<img src=x onerror="window.ran=1"><script>window.ran=1</script>'


def story(place, published, text, title=None, **slots):
    """Each slot is a value or a fill, and the words that state it."""
    title = title or f"Quake at {place}"
    whole = analysed_text(title, text)
    record = report(place, published, about={"text": text, "title": title})
    event = record["events"][0]
    derived = {"text": place, "start": whole.index(place), "end": whole.index(place) + len(place)}
    event["location"] |= derived
    event["country"] |= derived | {"derived": True}
    event["epicentre"] |= derived | {"derived": True}
    for name, (value, words) in slots.items():
        start = whole.index(words)
        fill = value if isinstance(value, dict) else {"value": value}
        event[name] = fill | {"text": words, "start": start, "end": start + len(words)}
    return record


def padang(published, deaths, more=""):
    return story(
        "Padang",
        published,
        f"A magnitude 6.8 quake struck on Tuesday, leaving {deaths} dead. {more}".strip(),
        date=("2026-03-10", "Tuesday"),
        magnitude=(6.8, "magnitude 6.8"),
        deaths=(deaths, f"{deaths} dead"),
    )


def news():
    hundreds = {"value": None, "order": 100, "bound": "vague"}
    return [
        padang("2026-03-10T08:00:00Z", 12),
        padang("2026-03-11T08:00:00Z", 140, "Officials later counted 1,150 bodies."),
        story(
            "Rieti",
            "2026-03-14",
            f"A magnitude 4.1 tremor on Saturday left no victims. {MARKUP}",
            f"Rieti {MARKUP}",
            date=("2026-03-14", "Saturday"),
            magnitude=(4.1, "magnitude 4.1"),
            deaths=(0, "no victims"),
        ),
        story(
            "Khoy",
            "2026-03-12",
            "Hundreds died on Thursday.",
            date=("2026-03-12", "Thursday"),
            deaths=(hundreds, "Hundreds died"),
        ),
        story("Ambon", "2026-03-01", "A tremor was felt on Sunday.", date=("2026-03-01", "Sunday")),
        report(None, about={"title": "A political earthquake", "relevant": False, "events": []}),
    ]


def id_of(store, place):
    rows = store.all_events()
    return next(row["id"] for row in rows if row["slots"]["location"]["value"] == place)
