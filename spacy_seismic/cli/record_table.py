"""Records as a table for the terminal, whatever their scenario's slots."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from spacy_seismic.cli.console import printable
from spacy_seismic.document import Event, Record
from spacy_seismic.highlight import shown

PAGE_RECORDS = 200
NAME_WIDTH = 22
CELL_WIDTH = 16


@contextmanager
def record_table() -> Iterator[Callable[[Record], None]]:
    """Prints the records that it is given, a page at a time."""
    console = Console()
    page: list[Record] = []

    def show(record: Record) -> None:
        page.append(record)
        if len(page) == PAGE_RECORDS:
            console.print(table_of(page, console.width))
            page.clear()

    yield show
    if page:
        console.print(table_of(page, console.width))


def table_of(records: list[Record], width: int) -> Table:
    events = [event for record in records for event in record.get("events") or ()]
    slots = list(dict.fromkeys(slot for event in events for slot in event))
    widths, room = {}, width - NAME_WIDTH
    for slot in _by_interest(events, slots):
        longest = max(len(shown(event[slot])) for event in events if slot in event)
        needed = max(len(slot), min(longest, CELL_WIDTH))
        if needed + 2 <= room:
            widths[slot], room = needed, room - needed - 2
    columns = [slot for slot in slots if slot in widths]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column("document", max_width=NAME_WIDTH + room, no_wrap=True)
    for slot in columns:
        table.add_column(_cell(slot), width=widths[slot], no_wrap=True)
    if left_out := [slot for slot in slots if slot not in widths]:
        table.caption = _cell(f"No room for {', '.join(left_out)}. Pipe the output to get them.")
        table.caption_justify = "left"
    for record in records:
        name = record.get("title") or record["id"]
        if not record.get("events"):
            verdict = f"skipped, {record.get('lang')}" if record.get("skipped") else "no event"
            table.add_row(_cell(f"({verdict}) {name}"), style="dim")
        for number, event in enumerate(record.get("events") or ()):
            cells = [_cell(shown(event[slot]) if slot in event else "") for slot in columns]
            table.add_row(_cell("  also quoted" if number else name), *cells)
    return table


def _by_interest(events: list[Event], slots: list[str]) -> list[str]:
    """First the slots that the texts most often state, and that tell the events apart."""
    fills = ((slot, fill) for event in events for slot, fill in event.items())
    stated = Counter(s for s, fill in fills if isinstance(fill, dict) and not fill.get("derived"))
    alike = {s for s in slots if len({shown(event.get(s) or []) for event in events}) == 1}
    return sorted(slots, key=lambda slot: (slot in alike, -stated[slot]))


def _cell(text: str) -> Text:
    return Text(printable(text))
