"""The text of a PDF."""

import io
import logging

import pypdf

from spacy_seismic.collect import limits
from spacy_seismic.collect.fields import Fields, Item, document
from spacy_seismic.collect.markup import paragraphs
from spacy_seismic.collect.streams import Stream
from spacy_seismic.document import MAX_CHARACTERS, InputError

FULL_LINE = 0.75  # of the usual width: a shorter line ends its paragraph

# It logs each flaw that it mends, which is nothing for a user to act on.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)


def read_pdf(stream: Stream) -> list[Item]:
    """The date in a PDF's properties is that of saving or printing, so it is not used."""
    data, text = stream.whole(), ""
    try:
        pages = pypdf.PdfReader(io.BytesIO(data)).pages
        if len(pages) > limits.MAX_PDF_PAGES:
            raise InputError(stream.name, f"past the limit of {limits.MAX_PDF_PAGES} pages")
        for page in pages:
            text += page.extract_text().rstrip() + "\n"
            if len(text) > MAX_CHARACTERS:
                raise InputError(stream.name, f"past the limit of {MAX_CHARACTERS:,} characters")
    except InputError:
        raise
    except pypdf.errors.FileNotDecryptedError:
        raise InputError(stream.name, "the PDF has a password") from None
    except Exception as error:  # a damaged file fails in many ways
        raise InputError(stream.name, f"not a readable PDF ({error})") from error
    if not text.strip():
        raise InputError(stream.name, "the PDF holds no text; a scan needs OCR first")
    text = _unwrapped(text.encode(errors="replace").decode())
    return [document(Fields(stream.name, text, url=stream.url))]


def _unwrapped(text: str) -> str:
    lines = [line.strip() for line in text.splitlines()]
    width = sorted(map(len, lines))[len(lines) * 9 // 10]
    found: list[list[str]] = [[]]
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        found[-1].append(line)
        if len(line) < FULL_LINE * width and not following[:1].islower():
            found.append([])
    return paragraphs(" ".join(paragraph) for paragraph in found)
