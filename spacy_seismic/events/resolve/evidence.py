"""How well a shock explains each thing that a report says.

Each figure is a ratio: how much likelier the statement is if the report tells of this shock than
if it tells of some unknown one. Any field may be misread, so each ratio has a floor.
"""

from collections import defaultdict
from datetime import date
from functools import lru_cache
from math import exp, hypot
from typing import NamedTuple

from spacy_seismic.events.instants import DAY_SECONDS, HOUR_SECONDS, iso
from spacy_seismic.events.quakes import laws
from spacy_seismic.events.quakes.entries import solar_offset
from spacy_seismic.events.resolve.shock import Shock
from spacy_seismic.events.resolve.sighting import Facts, Sighting
from spacy_seismic.events.resolve.spots import Spot, namesakes

WORLD_KM = 3_000  # two unrelated reports lie about this far apart
OTHER_PLACE = 0.25  # the weight of a namesake, or of a place that the text names in passing
FAR_FROM_A_TOWN = 0.02
FAR_FROM_A_COUNTRY = 0.002
ELSEWHERE_IN_COUNTRY = 0.1
SAME_NAME = 20
SAME_COUNTRY = 4
UNKNOWN_NAME = 0.5  # one that the gazetteer lacks
SHOCK_WITHOUT_PLACE = 0.3
ACROSS_A_BORDER_KM = 400
VAST_COUNTRY_KM, VAST_NEIGHBOUR = 1000, 0.1  # such a country's circle takes in all its neighbours
SITE_KM = 60  # how far apart two reports may put an event that is no quake

MAGNITUDE_SPREAD = 0.22
SAME_SIZE = 0.15  # between two magnitudes
MISREAD_SIZE, MISREAD_BY_HEARSAY = 0.01, 0.15  # the second, where no announcement gave the shock's
AFTERSHOCK_OF_IT = 0.05  # a text that says "aftershock", against a main shock of another size
AFTERSHOCK_OF_UNKNOWN = 0.3  # and against a shock with no magnitude
SLIGHT_FOR_A_DISASTER = 0.1

NO_DEATHS_IN_A_DISASTER = 0.3
TOLL_NEVER_REACHED = 0.02
LOW_TOLL, LOW_TOLL_OF_A_FOLLOW_UP = 0.15, 0.6  # a follow-up may count one village
MISREAD_TOLL = 0.01


class ByRole(NamedTuple):
    announcement: float
    follow_up: float  # whose day is often that of a rescue or a count


NEXT_DAY = ByRole(0.2, 0.5)
SLIP_OF_THE_MONTH = ByRole(0.3, 0.1)  # nobody announces a quake weeks late
DAYS_EARLY, WEEKS_EARLY = ByRole(0.03, 0.1), ByRole(0.03, 0.01)
DAYS_LATE, DAYS_LATE_WITH_MAGNITUDE = ByRole(0.02, 0.5), ByRole(0.02, 0.1)

SAME_MINUTES = 3
DAY_MINUTES = 24 * 60
SAME_INSTANT, SAME_ROUND_INSTANT = 150.0, 12.0
SAME_CLOCK_AS_INSTANT = 40.0
SAME_CLOCK = 8.0
NEAR_A_GREAT_SHOCK, NEAR_A_SHOCK, NEAR_ANOTHER_SIZE = 4.0, 2.0, 0.2  # some minutes off
MISDATED = 2.0
OTHER_CLOCK, OTHER_ROUND_CLOCK = 0.1, 0.7
AFTER_FIRST_REPORT = 0.01  # a stamp may be wrong

SAME_FACT, OTHER_FACT, SAME_WORDING = 4, 0.2, 1000.0


def of_place(report: Sighting, shock: Shock) -> float:
    if not report.has_place:
        return 1.0
    press, there = shock.press, shock.spot
    if not (there and report.spot) and not set(report.names).isdisjoint(press.names):
        return SAME_NAME
    floor = _if_misplaced(report, shock)
    if there is None:
        return max(floor, SHOCK_WITHOUT_PLACE if not (press.country or press.names) else 0)
    if report.country_is_named and press.country_is_named and report.country != press.country:
        # A long country's circle takes in others, which the names rule out.
        there = there._replace(radius_km=min(there.radius_km, ACROSS_A_BORDER_KM))
    reach = SITE_KM if press.facts else laws.struck_km(shock.magnitude)
    best = _nearness(report.spot, there, reach) if report.spot else 0
    is_abroad = report.country_is_named and press.country not in (None, report.country)
    if is_abroad and report.spot and report.spot.radius_km > VAST_COUNTRY_KM:
        best *= VAST_NEIGHBOUR
    for name in report.names if best < SAME_NAME else ():
        best = max(best, OTHER_PLACE * _nearest(name, report.lang, there, reach))
    return max(best, floor)


def _if_misplaced(report: Sighting, shock: Shock) -> float:
    """The floor: what is left of the ratio when the two points disagree, or one is unknown."""
    here, there = report.spot, shock.spot
    if not here and not report.country:
        return UNKNOWN_NAME if there else FAR_FROM_A_TOWN
    if not report.country or report.country != shock.press.country:
        return FAR_FROM_A_COUNTRY if report.country_is_named else FAR_FROM_A_TOWN
    if not (here and there) or (here.radius_km > 300 and shock.texts):
        return SAME_COUNTRY
    is_far_news = report.is_announcement and here.km_from(there) > 1000
    return ELSEWHERE_IN_COUNTRY / (4 if is_far_news and shock.texts else 1)


def _nearness(here: Spot, there: Spot, reach_km: float) -> float:
    """A great quake is placed far and wide, but most often at the nearest town all the same."""
    vagueness = hypot(_spread_km(here), _spread_km(there))
    if abs(here.lat - there.lat) * 111 > 5 * hypot(reach_km, vagueness):
        return 0.0
    km, ratios = here.km_from(there), []
    for weight, reach in ((1, reach_km), (0.5, SITE_KM)):
        spread = hypot(reach, vagueness)
        fit = exp(-((km / spread) ** 2) / 2) + 0.1 * exp(-km / spread)
        ratios.append(weight * fit * (WORLD_KM / spread) ** 1.3)
    return max(ratios)


def _spread_km(spot: Spot) -> float:
    """The radius of a country takes in nearly all of it, and that of a town is a guess."""
    return min(spot.radius_km, 100 + 0.65 * spot.radius_km)


@lru_cache(maxsize=8192)
def _nearest(name: str, lang: str, there: Spot, reach_km: float) -> float:
    return max((_nearness(spot, there, reach_km) for spot in namesakes(name, lang)), default=0)


def of_magnitude(report: Sighting, shock: Shock) -> float:
    if report.magnitude is None:
        return 1.0
    rarity = 10 ** (0.6 * max(min(report.magnitude, 9) - 6.2, 0))
    if shock.magnitude is None:
        if report.aftershock:
            return AFTERSHOCK_OF_UNKNOWN
        is_disaster = shock.press.is_disaster or shock.texts >= 8
        if not is_disaster:
            return 1.0
        return 2 * rarity if report.magnitude >= 5 else SLIGHT_FOR_A_DISASTER
    apart = _magnitudes_apart(report, shock)
    ratio = rarity * (4 * exp(-((apart / MAGNITUDE_SPREAD) ** 2) / 2) + 4 * (apart < 0.05))
    # Agencies' scales differ, and first estimates are revised.
    # The press gives a slight quake a higher figure than the catalogue, seldom a lower one.
    spread = 0.3 if report.magnitude < shock.magnitude < 5.5 else 0.5
    ratio += 1.2 * exp(-((apart / spread) ** 2) / 2)
    if (
        report.aftershock
        and not shock.press.aftershock
        and shock.texts
        and apart > laws.SIZES_DIFFER
    ):
        ratio *= AFTERSHOCK_OF_IT
    is_known_from_hearsay = not shock.entry and not shock.press.is_announcement
    return max(ratio, MISREAD_BY_HEARSAY if is_known_from_hearsay else MISREAD_SIZE)


def _magnitudes_apart(report: Sighting, shock: Shock) -> float:
    """From the nearer of the instruments' and the press's; 0 where either is unknown."""
    stated = report.magnitude
    known = (shock.magnitude, shock.press.magnitude)
    return min((abs(stated - each) for each in known if each and stated), default=0)


def of_toll(report: Sighting, shock: Shock) -> float:
    if report.toll is None or report.toll_is_of_sequence:
        return 1.0
    known, magnitude = shock.press.toll or 0, shock.magnitude
    if report.toll == 0:
        return NO_DEATHS_IN_A_DISASTER if known >= 16 else 1.0
    if known and known / 2 <= report.toll <= known * 4:
        return 2 + known**0.4  # the greater a toll, the fewer the quakes that have it
    if report.published is None and report.toll > 8 * max(known, 1):
        # Its dated texts would have reached that toll, unless they stop at the first hours.
        is_told = shock.press.published is not None or shock.press.toll == 0
        if is_told and (known or report.magnitude != magnitude):
            return TOLL_NEVER_REACHED
    if report.toll < known / 16 and not report.toll_is_share:
        return LOW_TOLL_OF_A_FOLLOW_UP if report.is_follow_up else LOW_TOLL
    # The story of an aftershock repeats the main toll, so a stated magnitude outweighs this.
    if magnitude is not None and report.magnitude is None and report.toll > known * 4:
        return max(min(1, laws.most_deaths(magnitude) / 30 / report.toll), MISREAD_TOLL)
    return 1.0


def of_day(report: Sighting, shock: Shock) -> ByRole:
    period = shock.period
    if report.day is None or period is None:
        ratio = _of_partial_day(report, shock)
        is_weekday = not any(report.partial_day[:3])
        return ByRole(ratio, ratio**0.5 if is_weekday else ratio)
    rarity = 2 * (1 + max((report.published or 0) - report.day - 1, 0)) ** 1.3
    if report.day == shock.press.day:
        return ByRole(rarity, rarity)
    midnight = report.day * DAY_SECONDS
    offset = solar_offset(shock.spot.lon) if shock.spot and not report.day_is_utc else 0
    hours_late = (midnight - offset - period[1]) / HOUR_SECONDS
    hours_early = (period[0] - (midnight - offset + DAY_SECONDS)) / HOUR_SECONDS
    hours_off = max(hours_late, hours_early)
    margin = 0 if shock.instant is None else 2  # clocks run ahead of the sun
    if hours_off < margin:
        return ByRole(rarity, rarity)
    if hours_off < 12:  # the reader's day may not be the quake's
        zones_differ = report.day_is_utc != shock.press.day_is_utc or shock.instant is not None
        return ByRole(0.3 * rarity, 0.5 * rarity) if zones_differ else NEXT_DAY
    days_off = abs(midnight - offset + DAY_SECONDS / 2 - sum(period) / 2) / DAY_SECONDS
    is_week_off = abs(days_off - 7) <= 0.6  # the right weekday, in the wrong week
    if is_week_off and report.magnitude and _magnitudes_apart(report, shock) < SAME_SIZE:
        return ByRole(0.1 * rarity, 0.5 * rarity)
    if hours_early > 0 and report.is_announcement and report.day < (report.published or 0) - 14:
        return SLIP_OF_THE_MONTH
    if hours_early > 0:
        return DAYS_EARLY if hours_early < 10 * 24 else WEEKS_EARLY
    return DAYS_LATE_WITH_MAGNITUDE if report.magnitude else DAYS_LATE


def _of_partial_day(report: Sighting, shock: Shock) -> float:
    """A weekday, a year, or a day with no year."""
    if not report.partial_day:
        return 1.0
    if (period := shock.period) is None:
        known = shock.press.partial_day
        return max(_agreement(report.partial_day, known), 0.15) if known else 1.0
    middle = sum(period) / 2
    local = middle + (solar_offset(shock.spot.lon) if shock.spot else 0)
    ratios = []
    for instant, weight in ((local, 1), (local + 3 * HOUR_SECONDS, 0.7), (middle, 0.5)):
        day = date.fromisoformat(iso(instant)[:10])
        parts = (day.year, day.month, day.day, day.weekday())
        ratios.append(weight * _agreement(report.partial_day, parts))
    return max(ratios)


def _agreement(stated: tuple[int | None, ...], known: tuple[int | None, ...]) -> float:
    ratio = 1.0
    odds = ((4, 0.005), (8, 0.05), (15, 0.2), (6, 0.15))  # year, month, day, weekday
    for ours, theirs, (agreeing, differing) in zip(stated, known, odds, strict=True):
        if ours is not None and theirs is not None:
            ratio *= agreeing if ours == theirs else differing
    return ratio


def of_clock(report: Sighting, shock: Shock) -> float:
    if _is_after_first_report(report, shock):
        return AFTER_FIRST_REPORT
    instant = shock.instant
    minute = shock.press.clock if instant is None else int(instant // 60)
    if report.clock is None or minute is None:
        return 1.0
    is_round = report.clock % 30 == 0
    # The same minutes past another hour are the same instant in another zone, or misread.
    same_minutes = abs((report.clock - minute + 15) % 30 - 15) <= 1 and not is_round
    if report.utc is not None and instant is not None:
        return _of_instant(report, shock, abs(report.utc - minute), same_minutes)
    if same_minutes and instant is None:
        return SAME_CLOCK
    if same_minutes:
        return SAME_CLOCK_AS_INSTANT if _is_its_hour(report, shock, minute) else 1.0
    if instant is None and abs(report.clock - minute) <= 15:
        return SAME_CLOCK / 2 if report.clock == minute else 1.0
    return OTHER_ROUND_CLOCK if is_round else OTHER_CLOCK


def _is_after_first_report(report: Sighting, shock: Shock) -> bool:
    reported_by = shock.press.published_by
    if report.utc is None or reported_by is None or shock.instant is not None:
        return False
    return report.utc > (reported_by + 1) * 60


def _is_its_hour(report: Sighting, shock: Shock, minute: int) -> bool:
    """Whether the report's clock could show that instant: in UTC, or near the sun's time there."""
    ahead = solar_offset(shock.spot.lon) / 60 if shock.spot and not report.day_is_utc else 0
    return abs(((report.clock or 0) - minute - ahead + 720) % 1440 - 720) <= 150


def _of_instant(report: Sighting, shock: Shock, minutes_off: int, same_minutes: bool) -> float:
    """Zero where two stated instants differ, unless one of them is easily misread."""
    clocks = (report.clock, None if shock.entry else shock.press.clock)
    is_rounded = any(clock is not None and clock % 15 == 0 for clock in clocks)
    if minutes_off <= SAME_MINUTES:
        return SAME_ROUND_INSTANT if is_rounded else SAME_INSTANT
    is_great = (shock.magnitude or 0) >= 6 or bool(report.toll and shock.press.toll)
    is_same_size = _magnitudes_apart(report, shock) < laws.SIZES_DIFFER
    both_in_utc = report.day_is_utc and (shock.entry or shock.press.day_is_utc)
    if both_in_utc and not (is_great and is_same_size and (is_rounded or same_minutes)):
        return 0.0
    if minutes_off <= (30 if is_rounded else 8):
        if is_great:
            return NEAR_A_GREAT_SHOCK
        is_told_apart = not is_rounded and _magnitudes_apart(report, shock) > 0.05
        return NEAR_ANOTHER_SIZE if is_told_apart else NEAR_A_SHOCK
    is_same_clock = same_minutes or (is_rounded and abs(minutes_off - DAY_MINUTES) <= 15)
    if is_same_clock and _is_misdated(minutes_off) and (is_same_size or not shock.texts):
        if is_great or not shock.texts:
            return MISDATED
        if not report.day_is_utc and report.magnitude == shock.press.magnitude:
            return OTHER_CLOCK if round(minutes_off / 60) in (1, 12, 24) else 0.0
    is_roughly_then = is_rounded and minutes_off <= 120
    if is_great or is_roughly_then or report.is_follow_up:
        return OTHER_CLOCK if is_same_size or is_rounded else OTHER_CLOCK / 100
    return 0.0


def _is_misdated(minutes_off: int) -> bool:
    """A local time may be put in the wrong zone, half of the day, day or week."""
    days, minutes = divmod(minutes_off + 1, DAY_MINUTES)
    if days < 7 and minutes <= 2:
        return True  # the very clock, on another day of the week
    return minutes_off <= DAY_MINUTES + 120 or abs(minutes_off - 7 * DAY_MINUTES) <= 60


def of_facts(report: Sighting, shock: Shock) -> float:
    """Wording in common: "Dupont" agrees with "Marie Dupont", and not with "Marie Martin"."""
    press = shock.press
    if report.wording or press.wording:
        return SAME_WORDING * (report.wording == press.wording)
    ours, theirs = _words_by_slot(report.facts), _words_by_slot(press.facts)
    if any(ours.get(slot) != theirs.get(slot) for slot in report.telling if slot in press.telling):
        return 0.0
    ratio = 1.0
    for slot in ours.keys() & theirs.keys():
        if any(x <= y or y <= x for x in ours[slot] for y in theirs[slot]):
            ratio *= SAME_FACT
        else:
            ratio *= 0 if slot in report.telling + press.telling else OTHER_FACT
    return ratio


@lru_cache(maxsize=8192)
def _words_by_slot(facts: Facts) -> dict[str, list[set[str]]]:
    words = defaultdict(list)
    for slot, value in facts:
        words[slot].append(set(value.split()))
    return dict(words)
