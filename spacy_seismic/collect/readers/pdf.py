"""The text of a PDF."""

import io
import logging

import pypdf

from spacy_seismic.collect import limits
from spacy_seismic.collect.fields import Fields, Item, document
from spacy_seismic.collect.readers.printed_lines import text_of
from spacy_seismic.collect.streams import Stream
from spacy_seismic.document import MAX_CHARACTERS, InputError

# It logs each flaw that it mends, which is nothing for a user to act on.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)


def read_pdf(stream: Stream) -> list[Item]:
    """The date in a PDF's properties is that of saving or printing, so it is not used."""
    data = stream.whole()
    try:
        text = text_of(_pages(stream.name, pypdf.PdfReader(io.BytesIO(data))))
    except InputError:
        raise
    except pypdf.errors.FileNotDecryptedError:
        raise InputError(stream.name, "the PDF has a password") from None
    except Exception as error:  # a damaged file fails in many ways
        raise InputError(stream.name, f"not a readable PDF ({error})") from error
    if not text:
        raise InputError(stream.name, "the PDF holds no text; a scan needs OCR first")
    return [document(Fields(stream.name, text, url=stream.url))]


def _pages(name: str, pdf: pypdf.PdfReader) -> list[str]:
    if len(pdf.pages) > limits.MAX_PDF_PAGES:
        raise InputError(name, f"past the limit of {limits.MAX_PDF_PAGES} pages")
    texts = []
    for page in pdf.pages:
        texts.append(page.extract_text().encode(errors="replace").decode())
        if sum(map(len, texts)) > MAX_CHARACTERS:
            raise InputError(name, f"past the limit of {MAX_CHARACTERS:,} characters")
    return texts
