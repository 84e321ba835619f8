"""The latest credible toll among an event's claims."""

from itertools import groupby

from spacy_seismic.events.claims import Claim
from spacy_seismic.events.instants import DAY_SECONDS, seconds
from spacy_seismic.events.sighting import size_of

DOUBTFUL = 0.4  # an extraction less sure than this counts only where there is no other
GREAT_FALL = 2
GREAT_RISE = 100


def toll_history(claims: list[Claim]) -> list[tuple[Claim, bool]]:
    """The claims in order, each with whether it became the event's toll."""
    ordered = _chronological([claim for claim in claims if size_of(claim.fill) is not None])
    any_sure = any(claim.confidence >= DOUBTFUL for claim in ordered)
    history = []
    current: Claim | None = None
    backers: set[str] = set()
    doubted: list[Claim] = []
    for claim in ordered:
        taken = not claim.repeated and (claim.confidence >= DOUBTFUL or not any_sure)
        if taken and current:
            taken = _informs(claim, current)
            if taken and _startles(claim, current, backers):
                # One voice against several waits for a second.
                taken = any(_confirms(claim, earlier) for earlier in doubted[-20:])
                doubted.append(claim)
        if taken:
            if not (current and _close(claim, current)):
                backers = {earlier.report.voice for earlier in doubted if _close(claim, earlier)}
            backers.add(claim.report.voice)
            current, doubted = claim, []
        history.append((claim, taken))
    return history


def latest_credible(claims: list[Claim]) -> Claim | None:
    return next((claim for claim, taken in reversed(toll_history(claims)) if taken), None)


def _size(claim: Claim) -> float:
    return size_of(claim.fill) or 0


def _informs(claim: Claim, current: Claim) -> bool:
    """Neither "no reports so far" nor "dozens" replaces a count that says more."""
    if claim.value is None:
        return _size(claim) > _size(current)
    if claim.value == 0:
        return _size(current) == 0
    if claim.fill.get("bound") in ("at_least", "about") and _rounds(_size(claim), _size(current)):
        return False
    # A passing mention often quotes an old figure.
    return claim.report.opens or _size(claim) > _size(current)


def _rounds(figure: float, count: float) -> bool:
    """Whether "more than 1,200" is a way to say 1,234."""
    digits = str(int(figure))
    unit = 10 ** (len(digits) - len(digits.rstrip("0")))
    return figure >= 100 and figure < count < figure + unit


def _startles(claim: Claim, current: Claim, backers: set[str]) -> bool:
    new, old = _size(claim), _size(current)
    leap = new * GREAT_FALL < old or new > GREAT_RISE * max(old, 10)
    # A count is likelier a town's share than a correction of "hundreds", or of a far greater toll.
    return leap and (len(backers) > 1 or not claim.report.opens or new * 10 < old)


def _close(a: Claim, b: Claim) -> bool:
    low, high = sorted((_size(a), _size(b)))
    return high <= GREAT_FALL * low


def _confirms(claim: Claim, earlier: Claim) -> bool:
    return earlier.report.voice != claim.report.voice and _close(claim, earlier)


def _chronological(claims: list[Claim]) -> list[Claim]:
    """Where the hours of a day's texts are not all known, the toll is taken to have risen."""
    ordered = []
    for _, group in groupby(claims, lambda c: (seconds(c.report.published) or -1) // DAY_SECONDS):
        day = list(group)
        timed = all("T" in (claim.report.published or "") for claim in day)
        ordered += sorted(
            day, key=lambda c: (seconds(c.report.published) if timed else 0, _size(c))
        )
    return ordered
