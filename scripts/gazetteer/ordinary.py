"""Find the place names that a text is likely to use for something else."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from scripts.gazetteer import assets, words
from scripts.gazetteer.draft import Draft
from spacy_seismic.folding import name_key
from spacy_seismic.places.storage import Entry

FAMOUS_CITY = 1_500_000
SMALL_PLACE = 50_000
MIDDLING_PLACE = 150_000
# A word this frequent, and too frequent for the size of the place, is a word or a surname.
FREQUENT = 4e-6
MOST_FREQUENCY_PER_INHABITANT = 4e-10


def ordinary_keys(
    places: Sequence[Draft], names: Sequence[tuple[str, Entry]], lang: str
) -> Iterator[str]:
    settings = assets.languages()[lang]
    always = {name_key(word) for word in settings["words"].split()}
    always.update(assets.settings()["agencies"])
    never = set(settings["places_first"].split())
    bit = 1 << list(assets.languages()).index(lang)
    bearers = defaultdict(list)
    for key, entry in names:
        if entry.languages & bit:
            bearers[key].append(places[entry.place])
    for key, found in bearers.items():
        famous = key in never or any(_is_famous(place, key) for place in found)
        people = max(place.population for place in found)
        if key in always or (not famous and _has_another_use(key, people, lang)):
            yield key


def _is_famous(place: Draft, key: str) -> bool:
    metropolis = place.kind == "city" and place.population >= FAMOUS_CITY
    return place.kind in ("country", "continent") or (metropolis and key == name_key(place.name))


def _has_another_use(key: str, people: int, lang: str) -> bool:
    common = words.common_words(lang)
    if " " in key:
        return people < SMALL_PLACE and all(part in common for part in key.split())
    # English words and names turn up in every language.
    is_a_word = key in words.surnames(lang) or key in words.common_words("en")
    if is_a_word and people < MIDDLING_PLACE:
        return True
    return is_too_frequent(key, people, lang) or key in common or key in words.given_names(lang)


def is_too_frequent(key: str, people: int, lang: str) -> bool:
    return words.frequency(key, lang) > max(FREQUENT, people * MOST_FREQUENCY_PER_INHABITANT)
