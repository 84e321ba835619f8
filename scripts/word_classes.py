"""Rebuild the tables of word classes from spacy-lookups-data (MIT, by Explosion)."""

import spacy_lookups_data
from marisa_trie import RecordTrie
from spacy.util import load_language_data

from spacy_seismic.pipeline.learnt.word_classes import ENTRY, FOLDER

LANGUAGES = ("en", "es")  # the package has no clusters for French
WORDS = 120_000


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for lang in LANGUAGES:
        files = getattr(spacy_lookups_data, lang)
        clusters, logs = (
            dict(load_language_data(files[n])) for n in ("lexeme_cluster", "lexeme_prob")
        )
        known = (word for word, cluster in clusters.items() if cluster and word.isalpha())
        words = sorted(known, key=lambda word: (-logs.get(word, -30), word))[:WORDS]
        entries = ((word, (clusters[word] & 0xFFFF, round(-logs.get(word, -30)))) for word in words)
        RecordTrie(ENTRY, entries).save(str(FOLDER / f"{lang}.marisa"))


if __name__ == "__main__":
    main()
