"""Values that are words."""

from spacy_seismic.matching.offers import Offer, add_details
from spacy_seismic.matching.reading import Match
from spacy_seismic.normalize.registry import normalizers


@normalizers.register("text")
def text(match: Match) -> Offer:
    """The rule's `with`, over the words of the `value` capture or of the whole entity."""
    words = " ".join(match.text("value").split())
    fill: Offer = {"value": words}
    if "intensity_scale" in match:
        fill["scale"] = match.value("intensity_scale")
    add_details(fill, match.rule.get("with", {}))
    return fill
