"""Writes an article in the inline format, which `read_inline` reads back."""

import re
from collections import defaultdict

from spacy_seismic.learn.inline import Article, Mark

# The format has no escapes, so what would read as markup gives way to a look-alike.
_IN_TEXT = str.maketrans("|{}", "¦()")
_IN_MARK = str.maketrans("[]", "()")


def write_inline(article: Article) -> str:
    """Its header, paragraphs and marks; of overlapping marks, the first and longest."""
    text = article.text.translate(_IN_TEXT)
    title = article.document.title or ""
    roles = defaultdict(list)
    for mark in article.marks:
        roles[mark.start, mark.end].append(_role(mark))
    heading = " ".join(_marked(text, 0, len(title), roles).split())
    paragraphs = (line.strip() for line in _marked(text, len(title), len(text), roles).splitlines())
    lines = [_header(article), heading and f"# {heading}"]
    lines += [re.sub("^#", "＃", paragraph) for paragraph in paragraphs]
    return "\n".join(filter(None, lines)) + "\n\n"


def _header(article: Article) -> str:
    document = article.document
    fields = {
        "id": document.id,
        "event": article.event,
        "lang": document.lang,
        "published": document.published,
        "relevant": "yes" if article.relevant else article.borderline or "no",
        "role": article.stated_role,
        "fresh": ",".join(str(event + 1) for event in article.fresh),
    }
    for slot, answers in article.answers.items():
        fields[slot] = ",".join(answer.replace(",", " ") for answer in answers)
    pairs = (f"{key}={'_'.join(value.split())}" for key, value in fields.items() if value)
    return " ".join(["##", *pairs])


def _marked(text: str, start: int, end: int, roles: dict[tuple[int, int], list[str]]) -> str:
    pieces, done = [], start
    for first, last in sorted(roles, key=lambda span: (span[0], -span[1])):
        words = " ".join(text[first:last].translate(_IN_MARK).split())
        if words and done <= first and last <= end:
            pieces += [text[done:first], f"[{words}|{','.join(dict.fromkeys(roles[first, last]))}]"]
            done = last
    return "".join(pieces) + text[done:end]


def _role(mark: Mark) -> str:
    if mark.slot is None:
        return mark.label
    role = f"{mark.slot}:{mark.qualifier}" if mark.qualifier else mark.slot
    if mark.event:
        role += f"@{mark.event + 1}"
    return role if mark.value is None else f"{role}={written(mark.value)}"


def written(value: object) -> str:
    """A value as the format spells it."""
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)
