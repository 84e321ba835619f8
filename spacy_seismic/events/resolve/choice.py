"""Which shock a report tells of: a known one, a catalogue's, a new one, or none that we can say."""

from collections.abc import Iterable
from enum import Enum

from spacy_seismic.events.quakes import laws
from spacy_seismic.events.resolve.evidence import SAME_SIZE
from spacy_seismic.events.resolve.odds import odds
from spacy_seismic.events.resolve.shock import Shock
from spacy_seismic.events.resolve.sighting import Sighting

UNPLACED = 0.12  # the odds under which no answer is believed
PLAINLY_NAMED = 1.0  # and those that a mention needs, to join an event
UNPLACED_WITH_ITS_TOLL = 0.012  # and those of a report whose toll a known event could have
CLEAR_LEAD = 1.5  # of one catalogue entry over the next
KNOWN_LEAD = 10  # how far behind entries that tie a known event may be, and still be chosen
ENTRY_BY_PLACE = 2  # the odds at which an announcement with only a place opens an entry's row
OTHER_SIZE = 0.35  # between a foreshock's magnitude and the one stated

# The odds of a new quake, where those of a full announcement are 1.
NEW_WITHOUT_PLACE = 0.9
NEW_WITHOUT_MAGNITUDE = 0.3
NEW_WITH_KNOWN_TOLL = 0.05  # and without a magnitude
MISSED = 0.3  # for a follow-up: that its quake's announcement never reached us

Weighed = tuple[float, Shock]


class Verdict(Enum):
    NEW = "new"
    UNPLACED = "unplaced"


def choose(report: Sighting, shocks: Iterable[Shock], is_listed: bool = False) -> Shock | Verdict:
    """`is_listed` is whether a catalogue should have the quake, if it is as the report says."""
    listed = 1.0
    if is_listed and report.published is not None:
        listed = _odds_of_being_listed(report.magnitude)
    weighed, aftershock, is_explained = [], 0.0, False
    for shock in shocks:
        found = odds(report, shock)
        aftershock = max(aftershock, found.aftershock)
        is_explained = is_explained or found.could_have_toll
        weighed.append((found.same * (listed if shock.entry else 1), shock))
    new = max(_odds_of_new(report, is_explained), aftershock)
    least = UNPLACED_WITH_ITS_TOLL if is_explained else UNPLACED
    enough = max(new, least) if report.opens else PLAINLY_NAMED
    likely = [pair for pair in weighed if pair[0] >= enough]
    likely.sort(key=lambda pair: (pair[0], pair[1].key), reverse=True)
    if believed := _believed(report, _without_outranked(report, likely)):
        return believed
    if report.published is None and len(likely) > 1 and report.is_disaster:
        return Verdict.UNPLACED  # one of the catalogue's quakes: a row might count its dead twice
    is_hearsay = is_listed and not report.is_announcement
    return Verdict.NEW if new >= UNPLACED and not is_hearsay else Verdict.UNPLACED


def _odds_of_being_listed(magnitude: float | None) -> float:
    """From 6 to 100: the greater a quake, the less likely that its catalogue lacks it."""
    return 10 ** (min(max(magnitude or 0, 5.5), 6.7) - 4.7)


def _without_outranked(report: Sighting, likely: list[Weighed]) -> list[Weighed]:
    """An entry that fits exactly outranks a better known one: in a swarm, or after a foreshock."""
    size = report.magnitude
    entries = [shock.entry for _, shock in likely if shock.entry]
    exact = [entry for entry in entries if size and abs((entry.magnitude or 0) - size) < SAME_SIZE]
    if not (size and exact):
        return likely
    if (minute := report.utc) is None:
        lesser = [entry for entry in entries if (entry.magnitude or size) < size - OTHER_SIZE]
        outranked = [
            entry
            for entry in lesser
            if any(0 < main.time - entry.time <= laws.FORESHOCK_SECONDS for main in exact)
        ]
    else:
        # The seconds are rounded, or cut.
        then = [entry for entry in exact if -30 <= entry.time - minute * 60 < 60]
        outranked = [entry for entry in entries if then and entry not in then]
    return [pair for pair in likely if pair[1].entry not in outranked]


def _believed(report: Sighting, likely: list[Weighed]) -> Shock | None:
    """The likeliest. An entry that nobody has written of must be clearly so."""
    if not likely:
        return None
    best_odds, best = likely[0]
    rival_odds = likely[1][0] if likely[1:] else 0
    lead = CLEAR_LEAD if report.published is not None else 2 * CLEAR_LEAD
    if best_odds >= lead * rival_odds and _may_open_entry(report, best_odds):
        return best
    known = (
        shock for its_odds, shock in likely if shock.texts and its_odds * KNOWN_LEAD >= best_odds
    )
    return next(known, None)


def _may_open_entry(report: Sighting, entry_odds: float) -> bool:
    """Some entry lies near almost any place, so a place alone opens none."""
    if not report.opens:
        return False
    is_telling = report.magnitude is not None or report.clock is not None or report.toll
    return bool(is_telling) or (not report.is_follow_up and entry_odds >= ENTRY_BY_PLACE)


def _odds_of_new(report: Sighting, is_explained: bool) -> float:
    """`is_explained` is whether a known event could have its toll."""
    if not report.opens:
        return 0.0
    if report.facts or report.wording:
        return 1.0
    if not report.has_place:
        return report.announces * NEW_WITHOUT_PLACE * (report.magnitude is not None)
    announced = 1.0
    if report.magnitude is None:
        announced = NEW_WITH_KNOWN_TOLL if is_explained else NEW_WITHOUT_MAGNITUDE
    has_toll = report.toll and not report.toll_is_share
    is_telling = has_toll or None not in (report.magnitude, report.day)
    missed = MISSED if is_telling and not is_explained else 0.0
    return report.announces * announced + (1 - report.announces) * missed
