"""Values that are words."""

from spacy_seismic.document import Fill
from spacy_seismic.matching.reading import Match
from spacy_seismic.normalize.registry import normalizers


@normalizers.register("text")
def text(match: Match) -> Fill:
    """The rule's `with`, over the words of the `value` capture or of the whole entity."""
    words = " ".join(match.text("value").split())
    scale = {"scale": match.value("intensity_scale")} if "intensity_scale" in match else {}
    return {"value": words} | scale | match.rule.get("with", {})
