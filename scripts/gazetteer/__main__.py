"""python -m scripts.gazetteer NATURAL_EARTH_DIR"""

from pathlib import Path

import typer

from scripts.gazetteer import assets, features, index, words
from scripts.gazetteer.divisions import Divisions
from scripts.gazetteer.draft import Draft
from scripts.gazetteer.ordinary import ordinary_keys
from scripts.gazetteer.regions import Regions, countries, country_name
from scripts.gazetteer.towns import Towns
from scripts.gazetteer.villages import missing_villages
from spacy_seismic.places.storage import FOLDER, Entry, write_table


def build(natural_earth: Path, output: Path = FOLDER) -> None:
    """Build the gazetteer. NATURAL_EARTH holds the folders cultural/ and physical/."""
    towns = Towns()
    regions = Regions(natural_earth, towns)
    nations = countries(natural_earth, towns, regions)
    extras = list(features.extra_places(towns, regions))
    replaced = {(place.kind, place.country, place.name) for place in extras}
    natural = features.natural_features(natural_earth, towns, regions)
    places = [
        *nations,
        *regions.all,
        *(place for place in natural if (place.kind, place.country, place.name) not in replaced),
        *extras,
        *filter(_is_kept, towns.all),
    ]
    index.add_aliases(places)
    places += Divisions(places, towns).missing()
    names = index.entries(places)

    facts = _facts(places, names)
    villages = missing_villages(places, towns)
    names += [*index.sound_entries(places), *index.village_entries(villages, len(places))]
    places += villages

    output.mkdir(parents=True, exist_ok=True)
    rows = [place.place(number) for number, place in enumerate(places)]
    write_table(output, list(assets.languages()), rows, names, facts)
    size = sum(file.stat().st_size for file in output.iterdir())
    print(f"{len(rows):,} places, {len({key for key, _ in names}):,} names, {size / 1e6:.1f} MB")


def _facts(places: list[Draft], names: list[tuple[str, Entry]]) -> dict[str, str]:
    facts, codes = {}, []
    for number, place in enumerate(places):
        if place.kind == "country" and place.country:
            codes.append(place.country)
            facts[f"country {place.country}"] = str(number)
        if place.sides:
            facts[f"sides {number}"] = " ".join(f"{lat},{lon}" for lat, lon in place.sides)
    for number, keys in index.well_known_names(places, names).items():
        facts[f"names {number}"] = keys
    for lang, settings in assets.languages().items():
        facts[f"home {lang}"] = settings.get("home", "")
        for code in codes:
            facts[f"name {lang} {code}"] = country_name(code, lang)
        for form, code in words.nationalities(lang).items():
            facts[f"nationality {lang} {form}"] = code
        for key in ordinary_keys(places, names, lang):
            facts[f"ordinary {lang} {key}"] = ""
    return facts


def _is_kept(town: Draft) -> bool:
    settings = assets.settings()
    everything = town.country in settings["seismic_countries"] or town.is_capital
    return everything or town.population >= settings["smallest_town_elsewhere"]


if __name__ == "__main__":
    typer.run(build)
