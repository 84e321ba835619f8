"""The page that `seismic extract --html` writes."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from itertools import count
from pathlib import Path
from typing import TextIO

import typer
from jinja2 import Environment

from spacy_seismic.cli.console import Problems
from spacy_seismic.document import Record, fills_of
from spacy_seismic.highlight import STYLE, highlight, shown

_SIGNATURE = '<!doctype html>\n<meta name="generator" content="seismic extract">\n'
_TEMPLATES = Environment(autoescape=True, trim_blocks=True, keep_trailing_newline=True)
_TEMPLATES.globals.update(fills_of=fills_of, highlight=highlight, shown=shown)
_HEAD = _TEMPLATES.from_string("""\
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Evidence</title>
<style>
body { font: 1rem system-ui, sans-serif; max-width: 50rem; margin: auto; padding: 1rem }
details { border-top: 1px solid #ccc; padding: .7rem 0 }
summary { cursor: pointer; overflow-wrap: anywhere }
dl { display: flex; flex-wrap: wrap; gap: .5rem 1.5rem; padding: .6rem; background: #f4f4f1 }
h2 { margin: .8rem 0 -.7rem; font-size: .9rem }
mark { scroll-margin: 30vh }
mark:target { outline: 2px solid #b45309 }
dt, small { color: #595959; font-size: .8rem }
dd { margin: 0; font-weight: 600 }
{{ style }}
</style>
<h1>Evidence</h1>
""")
_RECORD = _TEMPLATES.from_string("""\
<details{{ " open" if record.relevant }}>
<summary>{{ record.title or record.id }}
<small>{{ [record.id if record.title, record.source, record.published, record.skipped,
  "no event" if record.relevant is false] | select | join(" · ") }}</small></summary>
{% for event in record.events %}
<h2>Event {{ loop.index }}</h2>
<dl>
{% for slot in event %}
<div><dt>{{ slot }}<dd>
{%- for fill in fills_of(event, slot) %}
{% if fill.get("start") is none %}{{ shown(fill) }}
{%- else %}<a href="#{{ prefix }}-{{ fill.start }}">{{ shown(fill) }}</a>{% endif %}
{{- ", " if not loop.last }}
{%- endfor %}</div>
{% endfor %}
</dl>
{% endfor %}
<p class="evidence" lang="{{ record.lang or "" }}">{{ highlight(record, prefix) }}</p>
</details>
""")


@contextmanager
def evidence_page(path: Path, problems: Problems) -> Iterator[Callable[[Record], None]]:
    """Writes each record that it is given. A run that fails before the first leaves the file."""
    # `--html pages/*.html` must not cost the user their first page.
    if path.is_file():
        with path.open(errors="replace") as earlier:
            if earlier.read(len(_SIGNATURE)) not in ("", _SIGNATURE):
                raise typer.BadParameter(
                    f"{path} exists and is not an earlier report", param_hint="--html"
                )
    numbers = count(1)
    with ExitStack() as stack:

        @cache
        def page() -> TextIO:
            file = stack.enter_context(path.open("w", encoding="utf-8"))
            file.write(_SIGNATURE + _HEAD.render(style=STYLE))
            return file

        def write(record: Record) -> None:
            page().writelines(_RECORD.generate(record=record, prefix=f"text{next(numbers)}"))

        yield write
        if not problems.count:
            page()  # with no record, an earlier run's must not pass for this one's
