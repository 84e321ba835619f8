"""What the CLDR knows of a language: its names, and how it orders a date."""

from functools import cache, lru_cache

from spacy_seismic import languages
from spacy_seismic.folding import name_key

_UNOFFICIAL_NAMES = {"esp": "es", "castellano": "es"}


@lru_cache(maxsize=256)
def language_code(written: str | None) -> str | None:
    """The two letters for "fr-CA", "FR" or "Français". Another language keeps its own name."""
    first = name_key(written or "").partition(" ")[0]
    return _codes().get(first, first) if len(first) > 2 else first or None


@cache
def _codes() -> dict[str, str]:
    """Each known language by its three-letter codes, and by its name in each of the others."""
    from babel import Locale, localedata
    from babel.core import get_global

    known = languages.known()
    codes = {alias: code for alias, code in get_global("language_aliases").items() if code in known}
    for reader in filter(localedata.exists, known):
        names = Locale(reader).languages
        codes |= {name_key(names[code]).split()[-1]: code for code in known if code in names}
    return codes | _UNOFFICIAL_NAMES


@lru_cache(maxsize=256)
def puts_day_first(lang: str | None) -> bool:
    from babel import Locale, localedata

    if not lang or lang not in languages.known() or not localedata.exists(lang):
        return False
    return Locale(lang).date_formats["short"].pattern.startswith("d")
