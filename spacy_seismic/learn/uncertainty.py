"""How unsure a learnt pipeline is of a text."""

from spacy.tokens import Doc

from spacy_seismic.pipeline.analysis import analysis, offered


def uncertainty(doc: Doc) -> float:
    """The number of wrong decisions to expect: each value counts once, at its likeliest mention."""
    analysed = analysis(doc)
    best: dict[tuple[str, str], float] = {}
    for link in analysed["relations"]:
        value = link["slot"], str(offered(analysed, link)["value"])
        if link["event"] == "main":
            best[value] = max(best.get(value, 0), link["score"])
    return sum(min(score, 1 - score) for score in best.values())
