"""python -m scripts.gazetteer.language LANG NATURAL_EARTH_DIR OUTPUT_DIR"""

import textwrap
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import typer
from babel import Locale

from scripts.gazetteer import assets, features, shapes, words
from scripts.gazetteer.ordinary import FAMOUS_CITY, SMALL_PLACE, is_too_frequent
from spacy_seismic.folding import name_key
from spacy_seismic.places import Place, add_language, distance_km, lookup
from spacy_seismic.places.cldr import draft_country_names
from spacy_seismic.places.overlays import NAMES_FILE, ORDINARY_FILE

LAYERS = [
    "cultural/ne_10m_admin_1_states_provinces_lakes",
    *(f"physical/ne_10m_{layer}" for layer in features.LAYERS if layer != "lakes"),
]


def draft(lang: str, natural_earth: Path, output: Path, home: str = "", people: str = "") -> None:
    """Draft a language's place names and ordinary words, for a speaker to correct.

    HOME is the code of its country, and PEOPLE a locale of Faker's, such as it_IT.
    """
    output.mkdir(parents=True, exist_ok=True)
    header = "# kind | country | a name that the gazetteer has | its names in this language\n"
    header += f"home | {home} | |\n" if home else ""
    rows = _rows([*_areas(lang, natural_earth), *_cities(lang)])
    (output / NAMES_FILE).write_text(header + draft_country_names(lang) + rows, encoding="utf-8")
    add_language(lang, output)
    ordinary = ", ".join(key.replace(" ", "-") for key in sorted(_ordinary(lang, home, people)))
    lines = textwrap.wrap(ordinary, 100, break_on_hyphens=False)
    lines.insert(0, "# Place names that are also common words or people's names.")
    (output / ORDINARY_FILE).write_text("\n".join(lines) + "\n", encoding="utf-8")


def _rows(named: Iterable[tuple[Place, str]]) -> str:
    names: dict[str, set[str]] = {}
    for place, name in named:
        if place not in lookup(name, "en") and name_key(name).isascii() and "|" not in name:
            target = f"{place.kind} | {place.country or ''} | {place.name}"
            names.setdefault(target, set()).add(name)
    return "".join(f"{target} | {'; '.join(sorted(names[target]))}\n" for target in sorted(names))


def _areas(lang: str, natural_earth: Path) -> Iterator[tuple[Place, str]]:
    """Natural Earth's names for the seas, and for the parts of seismic countries."""
    wanted = {None, *assets.settings()["seismic_countries"]}
    for layer in LAYERS:
        for feature in shapes.read(natural_earth, layer):
            name, place = feature.fields.get(f"name_{lang}"), _place_of(feature)
            if name and place and place.country in wanted and not _only_adds_a_noun(name, place):
                yield place, name


def _place_of(feature: shapes.Feature) -> Place | None:
    inside = feature.shape.representative_point()
    for place in lookup(feature.fields["name_en"] or "", "en"):
        is_there = distance_km(place.point, (inside.y, inside.x)) < 1.5 * place.radius_km
        if is_there and place.kind not in ("city", "country") and place in lookup(place.name):
            return place
    return None


def _only_adds_a_noun(name: str, place: Place) -> bool:
    """As "provincia di Rieti" does: the patterns read such words."""
    parts = name.split()
    shorter = [" ".join(parts[n:]) for n in (1, 2, 3)] + [" ".join(parts[:-1])]
    return place.kind == "region" and any(place in lookup(short, "en") for short in shorter)


def _cities(lang: str) -> Iterator[tuple[Place, str]]:
    """The CLDR names the city of each time zone, which makes most of the capitals."""
    for zone, names in Locale.parse(lang).time_zones.items():
        english = zone.rpartition("/")[2]
        cities = [p for p in lookup(english, "en") if p.kind == "city" and p.timezone == zone]
        name = names.get("city", "")
        if cities and name and "," not in name and not lookup(name, "en"):
            yield cities[0], name


def _ordinary(lang: str, home: str, people: str) -> Iterator[str]:
    personal: set[str] = set()
    if people:
        provider = import_module(f"faker.providers.person.{people}").Provider
        personal = {name_key(name) for name in [*provider.first_names, *provider.last_names]}
    with suppress(ImportError):
        personal |= set(map(name_key, import_module(f"spacy.lang.{lang}.stop_words").STOP_WORDS))
    for key in {*words.frequencies(lang), *personal}:
        if key not in personal and not is_too_frequent(key, 0, lang):
            continue
        found = lookup(key, lang)
        if not found or any(_is_foremost(place, home) for place in found):
            continue
        if key in personal or is_too_frequent(key, max(p.population for p in found), lang):
            yield key


def _is_foremost(place: Place, home: str) -> bool:
    """Its name is frequent in the language because the place is."""
    is_large = place.kind in ("region", "island") or place.population >= SMALL_PLACE
    is_home_region = place.country == home and is_large
    return (
        is_home_region
        or place.kind in ("country", "continent")
        or (place.kind == "city" and place.population >= FAMOUS_CITY)
    )


if __name__ == "__main__":
    typer.run(draft)
