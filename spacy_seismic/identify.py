"""The language of a text that does not declare one."""

from spacy_seismic import languages

SAMPLE_CHARACTERS = 600
# In log-probability. On a headline, a close relative (Aragonese, Occitan) often scores just higher.
BENEFIT_OF_THE_DOUBT = 10


def identify_language(text: str) -> str:
    import py3langid  # its model is slow to load, and most sources declare their language

    ranked = py3langid.rank(text[:SAMPLE_CHARACTERS])
    best, best_score = ranked[0]
    ours, score = next(found for found in ranked if found[0] in languages.known())
    return ours if best_score - score < BENEFIT_OF_THE_DOUBT else best
