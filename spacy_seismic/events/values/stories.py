"""Whether a text that comes under a known id is a new version of the same story."""

import re

from spacy_seismic.document import Record, analysed_text
from spacy_seismic.events.quakes import laws
from spacy_seismic.events.resolve.sighting import Sighting, sight
from spacy_seismic.folding import fold
from spacy_seismic.scenario import Scenario

_WORLDWIDE_ID = re.compile(r"https?://|urn:|tag:|nitf:")
STUB = 0.5  # of the length of the text that it would replace
REVISED_MAGNITUDE = 0.6
ROLLING_DAYS = 3


def is_same_story(stored: Record, new: Record, scenario: Scenario) -> bool:
    """File names, links and ids all come back on other stories, so the id alone proves nothing."""
    if (
        stored.get("url")
        and new.get("url")
        and stored["url"] != new["url"]
        and not _has_own_id(new)
    ):
        return False
    if not _has_own_id(new) and stored.get("source") != new.get("source"):
        return False
    ours, theirs = (_words(record) for record in (stored, new))
    shared = len(ours & theirs) / max(min(len(ours), len(theirs)), 1)
    before, after = (_main_sighting(record, scenario) for record in (stored, new))
    if before is None or after is None:
        return shared >= 0.7
    if _are_two_events(before, after):
        return False
    is_retold = _has_own_id(new) or bool(new.get("url")) or stored.get("title") == new.get("title")
    return shared >= 0.7 or (is_retold and (shared >= 0.4 or _has_own_id(new)))


def supersedes(new: Record, stored: Record) -> bool:
    """A notice, a paywall or a stub stands beside the story, and replaces nothing."""
    if stored.get("relevant") and not new.get("relevant"):
        return False
    return len(new.get("text") or "") >= STUB * len(stored.get("text") or "")


def _has_own_id(record: Record) -> bool:
    return bool(_WORLDWIDE_ID.match(str(record["id"])))


def _words(record: Record) -> set[str]:
    return set(fold(analysed_text(record.get("title"), record["text"])[:20_000]).split())


def _main_sighting(record: Record, scenario: Scenario) -> Sighting | None:
    events = record.get("events")
    return sight(events[0], scenario, record.get("published"), None) if events else None


def _are_two_events(one: Sighting, other: Sighting) -> bool:
    differences = [
        _apart(one.day, other.day) > (one.day_is_utc != other.day_is_utc),
        _apart(one.published, other.published) > ROLLING_DAYS and None in (one.day, other.day),
        _apart(one.magnitude, other.magnitude) > REVISED_MAGNITUDE,
        2 < _apart(one.clock, other.clock) % 60 < 58,
        one.aftershock != other.aftershock and one.magnitude != other.magnitude,
        bool(one.facts and other.facts) and set(one.facts).isdisjoint(other.facts),
    ]
    if one.spot and other.spot:
        differences.append(one.spot.gap_km(other.spot) > laws.struck_km(one.magnitude))
    elif one.names and other.names:
        differences.append(set(one.names).isdisjoint(other.names))
    return any(differences)


def _apart(one: float | None, other: float | None) -> float:
    return 0 if one is None or other is None else abs(one - other)
