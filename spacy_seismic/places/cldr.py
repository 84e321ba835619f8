"""A first draft of a new language's names for the countries."""

from babel import Locale, UnknownLocaleError

from spacy_seismic.places.gazetteer import country_place


def draft_country_names(lang: str) -> str:
    """Rows for a language's `place-names.txt`, from the Unicode CLDR."""
    try:
        territories = Locale.parse(lang).territories
    except (UnknownLocaleError, ValueError):
        raise ValueError(f'the Unicode CLDR knows no language "{lang}"') from None
    codes = sorted(filter(country_place, map(str, territories)))
    return "".join(f"country | {code} | | {territories[code]}\n" for code in codes)
