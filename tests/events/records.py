"""Records as the extractor writes them, from a few values."""

from itertools import count

PLACES = {
    "Padang": (-0.95, 100.35, 15, "ID"),
    "Sumatra": (-0.5, 101.5, 450, "ID"),
    "Ambon": (-3.7, 128.2, 10, "ID"),
    "Rieti": (42.4, 12.86, 5, "IT"),
    "Khoy": (38.55, 44.95, 8, "IR"),
    "Van": (38.5, 43.4, 70, "TR"),
}
_numbers = count()


def report(place="Padang", published="2026-03-10", *, about=None, **slots):
    """A slot is given as its value, or as a whole fill. `about` overrides the document's fields."""
    number = next(_numbers)
    event = {name: v if isinstance(v, dict) else {"value": v} for name, v in slots.items()}
    if place:
        lat, lon, radius_km, country = PLACES[place]
        event["location"] = {"value": place, "lat": lat, "lon": lon, "country": country}
        event["epicentre"] = {"value": [lat, lon], "radius_km": radius_km}
        event["country"] = {"value": country}
    return {
        "id": f"text-{number}",
        "lang": "en",
        "title": f"Quake at {place}",
        "published": published,
        "source": f"paper {number}",
        "url": None,
        "text": " ".join(f"word{number}x{n}" for n in range(40)),
        "relevant": True,
        "relevance": 0.9,
        "events": [event],
    } | (about or {})


def padang(published="2026-03-10", **slots):
    return report("Padang", published, **{"date": "2026-03-10", "magnitude": 6.8} | slots)


def mention(place, published, **slots):
    record = report(place, published, **slots)
    return record | {"relevant": False, "events": [], "mentioned": record["events"][0]}


def only_event(store):
    (row,) = store.events().items
    return store.event(row["id"])


def groups(store):
    """The ids of each event's documents."""
    return {
        frozenset(store.text(r["text_id"])["id"] for r in store.event(row["id"])["reports"])
        for row in store.all_events()
    }
