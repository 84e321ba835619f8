"""The page that `seismic extract --html` writes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import typer
from jinja2 import Environment

from spacy_seismic.document import Record
from spacy_seismic.highlight import STYLE, highlight, shown

_SIGNATURE = '<!doctype html>\n<meta name="generator" content="seismic extract">\n'
_TEMPLATES = Environment(autoescape=True, trim_blocks=True, keep_trailing_newline=True)
_HEAD = _TEMPLATES.from_string("""\
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Evidence</title>
<style>
body { font: 1rem system-ui, sans-serif; max-width: 50rem; margin: auto; padding: 1rem }
details { border-top: 1px solid #ccc; padding: .7rem 0 }
summary { cursor: pointer; overflow-wrap: anywhere }
dl { display: flex; flex-wrap: wrap; gap: .5rem 1.5rem; padding: .6rem; background: #f4f4f1 }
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
<dl>{% for slot, fill in event.items() %}<div><dt>{{ slot }}<dd>{{ shown(fill) }}</div>{% endfor %}
</dl>
{% endfor %}
<p class="evidence" lang="{{ record.lang or "" }}">{{ highlight(record) }}</p>
</details>
""")


@contextmanager
def evidence_page(path: Path) -> Iterator[Callable[[Record], None]]:
    """Writes each record that it is given."""
    # `--html pages/*.html` must not cost the user their first page.
    if path.is_file():
        with path.open(errors="replace") as earlier:
            if earlier.read(len(_SIGNATURE)) not in ("", _SIGNATURE):
                raise typer.BadParameter(
                    f"{path} exists and is not an earlier report", param_hint="--html"
                )
    with path.open("w", encoding="utf-8") as file:
        file.write(_SIGNATURE + _HEAD.render(style=STYLE))
        yield lambda record: file.writelines(
            _RECORD.generate(record=record, shown=shown, highlight=highlight)
        )
