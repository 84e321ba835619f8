"""An e-mail: its body, then the files attached to it. Browsers save a page in this form too."""

import email
import email.policy
import re
from collections.abc import Iterator
from email.utils import parseaddr, parsedate_to_datetime
from typing import Any

from spacy_seismic.collect import limits
from spacy_seismic.collect.fields import Fields, Syndicated, link_from
from spacy_seismic.collect.markup import decode_markup, html_text, one_line, paragraphs
from spacy_seismic.collect.pieces import Page, Piece
from spacy_seismic.collect.streams import Stream
from spacy_seismic.document import InputError

_NOT_NEWS = re.compile(r"image/|audio/|video/|.*(?:signature|vcard|calendar)")


def read_mail(stream: Stream) -> Iterator[Piece | Stream]:
    data = stream.whole()
    try:
        message = email.message_from_bytes(data, policy=email.policy.default)
        if page := _saved_page(stream.name, message):
            yield page
            return
        title, text = one_line(message["Subject"]), _body(message)
        sender = next(filter(None, parseaddr(str(message["From"] or ""))), "")
        published = _date(str(message["Date"] or ""))
        attached = list(_attachments(message))
    except Exception as error:  # the parser fails on broken headers in many ways
        raise InputError(stream.name, f"not a readable e-mail ({error})") from error
    if not (text or title or attached):
        raise InputError(stream.name, "the e-mail is empty")
    if text or not attached:
        source = sender.encode(errors="replace").decode()
        yield Syndicated(Fields(stream.name, text, title=title, published=published, source=source))
    for name, content in attached:
        yield Stream(f"{stream.name}/{name}", content, within=stream)


def _saved_page(name: str, message: Any) -> Page | InputError | None:
    """MHTML, whose date is that of saving."""
    part = message.get_body(("html",))
    if part is None or not part["Content-Location"] or message["To"]:
        return None
    data, url = part.get_payload(decode=True), link_from(None, str(part["Content-Location"]))
    if len(data) > limits.MAX_PAGE_BYTES:
        return InputError(name, limits.too_large(limits.MAX_PAGE_BYTES))
    return Page(name, data, str(part["Content-Type"]), url)


def _body(message: Any) -> str:
    part = message.get_body(("plain", "html"))
    if part is None:
        return ""
    charset = f"text/plain; charset={part.get_content_charset('')}"
    text = decode_markup(part.get_payload(decode=True), charset)
    if part.get_content_subtype() == "html":
        return html_text(text)
    return paragraphs(re.split(r"\n\s*\n", text))  # lines are wrapped at a fixed width


def _date(written: str) -> str:
    try:
        return parsedate_to_datetime(written).isoformat()
    except ValueError:
        return written


def _attachments(message: Any) -> Iterator[tuple[str, bytes]]:
    for number, part in enumerate(message.iter_attachments(), 1):
        if part.get_content_type() == "message/rfc822":
            yield f"{number}.eml", part.get_content().as_bytes()
        elif not part.is_multipart() and not _NOT_NEWS.match(part.get_content_type()):
            yield part.get_filename(str(number)), part.get_payload(decode=True)
