"""Keeps the keys and passwords of addresses out of everything that is stored or shown."""

import re
from functools import lru_cache
from urllib.parse import unquote_plus

_ADDRESS = re.compile(r"://\S+|\?[^\s=?]*=\S+")
# A password may have been typed with a "/" or a "#" in it; a port is all digits.
_LOGIN = re.compile(r"(?<=^://)(?:[^/?#]*@|[^/?#:\[]*:(?!\d*(?:[/?#:]|$))[^@]*@)")
# "#3" and ":12" are places in what the address holds, and a colon may end it in a message.
_PARTS = re.compile(r"([^?#]*)\?([^#]*?)((?::\d+)?(?:#.*)?:?)")
_SECRET_NAME = re.compile(
    r"(?:.*[-_.])?(?:key|auth|pass|pwd?|sig|jwt|sas|hmac|appid|session(?:id)?)"
    r"|.*(?:(?:api|app|access|auth|user|feed|client|private|secret|licen[cs]e|subscription)[-_]?key"
    r"|token|secret|passw(?:or)?d|passphrase|signature|credentials?|authorization).*"
    r"|cl[eé]f?|clave|contrase[nñ]a|mdp|user(?:name)?|login",
    re.IGNORECASE,
)
_RECORD_NUMBER = re.compile(r"key=\d{1,9}", re.IGNORECASE)  # as some sites name their articles


def without_secrets(text: str) -> str:
    """An address, or a text that quotes some, less `user:password@` and `api_key=` or the like."""
    if "?" not in text and "@" not in text:
        return text
    return _ADDRESS.sub(lambda address: _public(address[0]), text)


def _public(address: str) -> str:
    address = _LOGIN.sub("", address)
    parts = _PARTS.fullmatch(address)
    if not parts:
        return address
    path, query, rest = parts.groups()
    parameters = re.split(r"&|;(?=\w+=)", query)
    kept = [parameter for parameter in parameters if not _is_secret(parameter)]
    if len(kept) == len(parameters):
        return address
    return f"{path}?{'&'.join(kept)}{rest}" if kept else path + rest


def _is_secret(parameter: str) -> bool:
    name, _, value = unquote_plus(parameter).partition("=")
    if _RECORD_NUMBER.fullmatch(parameter):
        return False
    if value.lower().startswith(("http://", "https://")):  # an address within the address
        return without_secrets(value) != value
    return _is_secret_name(name[:100])


@lru_cache(maxsize=1024)
def _is_secret_name(name: str) -> bool:
    return bool(_SECRET_NAME.fullmatch(name))
