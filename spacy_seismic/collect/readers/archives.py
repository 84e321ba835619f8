"""The files in a zip archive."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from spacy_seismic.collect import limits
from spacy_seismic.collect.folders import holds_page_parts, is_passed_over
from spacy_seismic.collect.streams import Stream
from spacy_seismic.document import InputError

_OFFICE_FILES = ("[Content_Types].xml", "mimetype")
_HAS_PASSWORD, _NAMED_IN_UTF_8 = 0x1, 0x800  # a member's flags


@contextmanager
def opened_zip(stream: Stream) -> Iterator[zipfile.ZipFile]:
    """Within the limits. zipfile never reads more of a member than the size that it declares."""
    try:
        archive = zipfile.ZipFile(stream.seekable())
    except (zipfile.BadZipFile, OSError, ValueError, NotImplementedError) as error:
        raise InputError(stream.name, f"a damaged or cut-off zip archive ({error})") from error
    with archive:
        members = archive.infolist()
        if len(members) > limits.MAX_ZIP_MEMBERS:
            raise InputError(stream.name, f"past the limit of {limits.MAX_ZIP_MEMBERS:,} files")
        stream.count_expansion(sum(member.file_size for member in members))
        yield archive


def _name_of(member: zipfile.ZipInfo) -> str:
    """macOS and Linux write UTF-8 without saying so, and some Windows tools write backslashes."""
    name = member.filename.replace("\\", "/")
    if not member.flag_bits & _NAMED_IN_UTF_8:
        with suppress(UnicodeError):
            return name.encode("cp437").decode()
    return name


def _is_passed_over(name: str, names: set[str]) -> bool:
    folder, _, file = name.rpartition("/")
    return not file or holds_page_parts(folder, names) or any(map(is_passed_over, name.split("/")))


def zip_members(stream: Stream) -> Iterator[Stream | InputError]:
    """By name, as in a folder. Each is open only until the next is asked for."""
    with opened_zip(stream) as archive:
        if any(name in archive.namelist() for name in _OFFICE_FILES):
            raise InputError(stream.name, "an office document; save it as PDF, text, CSV or .xlsx")
        names = set(map(_name_of, archive.infolist()))
        members = [
            member
            for member in sorted(archive.infolist(), key=_name_of)
            if not _is_passed_over(_name_of(member), names)
        ]
        if not members:
            raise InputError(stream.name, "the archive holds no file")
        for member in members:
            name = f"{stream.name}/{_name_of(member)}"
            if member.flag_bits & _HAS_PASSWORD:
                yield InputError(name, "it has a password; unpack the archive first")
                continue
            try:
                with archive.open(member) as file:
                    yield Stream(name, file, within=stream)
            except (zipfile.BadZipFile, NotImplementedError, OSError, ValueError) as error:
                yield InputError(name, f"cannot be unpacked ({error})")
            except InputError as error:
                yield error
