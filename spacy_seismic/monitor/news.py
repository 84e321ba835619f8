"""Polls a source of news."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from urllib.parse import urlsplit

from spacy_seismic.collect import Stream, is_url, split_stream
from spacy_seismic.collect.fields import Item
from spacy_seismic.collect.formats import format_of
from spacy_seismic.collect.http.fetch import FetchError
from spacy_seismic.collect.pieces import batches, finished, parsed
from spacy_seismic.collect.problems import NOTICES
from spacy_seismic.collect.streams import opened
from spacy_seismic.document import Document, InputError
from spacy_seismic.events import StoreError
from spacy_seismic.events.instants import seconds
from spacy_seismic.events.store.texts import digest_of
from spacy_seismic.monitor import following, maintenance
from spacy_seismic.monitor.files import File
from spacy_seismic.monitor.poller import Context, Poller
from spacy_seismic.monitor.shared_store import Batch
from spacy_seismic.monitor.sources import Source

FEWEST_FOR_GAP = 5  # dated items


class NewsPoller(Poller):
    def __init__(self, source: Source, name: str, context: Context) -> None:
        super().__init__(source, name, context)
        self.skipped: Counter[str] = Counter()  # since the start, by language
        self._batch = Batch()
        self._links_left = False  # of the input in hand, to be tried again

    def _take_in(self) -> bool:
        self._batch = Batch()
        try:
            if is_url(self.name):
                usable = self._take_url()
            elif self.name == "-":
                usable = self._take_pipe()
            else:
                usable = self._take_files()
            self._commit()
        except Exception:
            self._folder.read_again()
            raise
        return usable

    def _take_url(self) -> bool:
        response = self._fetch()
        if response is None:
            return True
        stream = response.stream()
        kind = _kind_of(stream)
        expects_list = maintenance.expects_list(self.name, self.health.format)
        if expects_list and kind in maintenance.SINGLE_TEXTS:
            raise InputError(self.name, "it answers with a page, as in maintenance, not a feed")
        items = list(parsed(split_stream(stream, self.context.options)))
        if kind != "feed" and len(items) == 1 and self._is_notice(items[0]):
            raise InputError(self.name, "it answers with a notice, as in maintenance, not news")
        usable = self._take_and_commit(items, kind, self.source.address)
        if usable:
            self.health.format = kind
            self.health.usual_gap = self.health.usual_gap or _usual_gap(items)
        if usable and not self._links_left:
            self._keep_validators(response)
        return usable

    def _is_notice(self, item: Item) -> bool:
        if isinstance(item, InputError) or not maintenance.reads_like_notice(item):
            return False
        # The site's own name may be "Earthquake Watch".
        return not item.text or not self.shared.could_be_relevant(replace(item, title=None))

    def _take_pipe(self) -> bool:
        """What a pipe has sent does not wait for enough to fill a batch."""
        outcomes = []
        with opened("-") as stream:
            kind = _kind_of(stream)
            pieces = split_stream(stream, self.context.options)
            for batch in [pieces] if kind == "feed" else batches(pieces):
                outcomes.append(self._take_and_commit(parsed(batch), kind, "-"))
        return any(outcomes) or not outcomes

    def _take_and_commit(self, items: Iterable[Item], kind: str, origin: str) -> bool:
        faults: list[InputError] = []
        usable = self._take(items, kind, origin, faults)
        for fault in faults:
            self.fault(fault)
        self._commit()
        return usable

    def _take_files(self) -> bool:
        for file in self._changed_files():
            file.faults, self._links_left = [], False
            try:
                with opened(file.path) as stream:
                    file.is_usable = self._take_file(stream, file)
            except StoreError:
                raise
            except InputError as error:
                file.is_usable = False
                file.faults.append(error)
            file.is_due = self._links_left
            if not (file.is_due or file.faults or file.is_growing):
                self._batch.files.append((file.key, file.stamp))
        return self._folder.is_usable

    def _take_file(self, stream: Stream, file: File) -> bool:
        kind = _kind_of(stream)
        items = parsed(split_stream(stream, self.context.options))
        return self._take(items, kind, file.key, file.faults)

    def _take(
        self, items: Iterable[Item], kind: str, origin: str, faults: list[InputError]
    ) -> bool:
        """Whether the input held something readable, or no fault."""
        self._links_left, has_texts, feed_items = False, False, []
        for item in items:
            if isinstance(item, InputError):
                faults.append(item)
                continue
            has_texts = True
            if kind == "feed":
                feed_items.append(replace(item, lang=self.source.lang or item.lang))
            else:
                self._add(item)
        if feed_items:
            self._take_feed(feed_items, origin, faults)
        return has_texts or not faults

    def _take_feed(self, items: list[Document], origin: str, faults: list[InputError]) -> None:
        with self.shared.sources() as sources:
            items = [item for item in items if not sources.has_item(self.name, _digest(item))]
        promising = []
        for item in items:
            is_teaser = self.context.follow and following.is_teaser(item)
            if is_teaser and self.shared.could_be_relevant(item):
                promising.append(item)
            else:
                self._add(item, settles=item)
        unreachable: set[str] = set()
        for item in promising:
            self._commit()  # what is in hand does not wait for the network
            self._follow(item, origin, unreachable, faults)

    def _follow(
        self, item: Document, feed: str, unreachable: set[str], faults: list[InputError]
    ) -> None:
        host, page = urlsplit(item.url or "").netloc, None
        try:
            if host not in unreachable:
                page = following.full_text(item, feed, self.context.fetcher)
        except FetchError as error:
            if "robots.txt" not in error.cause:  # which is the site's right, and no fault
                faults.append(InputError(error.place, f"{error.cause}; the summary is used"))
            if following.may_pass(error):
                unreachable.add(host)
        if host in unreachable:
            self._links_left = True
            with self.shared.sources() as sources:
                is_stored = sources.holds(item.id)
            if not is_stored:
                self._add(item)
        # A consent page or a paywall has no word for an event.
        elif page and self.shared.could_be_relevant(replace(page, title=None)):
            self._add(page, settles=item)
        else:
            self._add(item, settles=item)

    def _add(self, document: Document, settles: Document | None = None) -> None:
        """`settles` is the feed's item, which is then passed over until it changes."""
        document = finished(document, self.context.options)
        self._batch.documents.append(document)
        self._batch.characters += len(document.text)
        if settles:
            self._batch.items.append((self.name, document.id, _digest(settles)))
        if self._batch.is_full:
            self._commit()

    def _commit(self) -> None:
        batch, self._batch = self._batch, Batch()
        if not (batch.documents or batch.files):
            return
        new, skipped, faults = self.shared.take(batch)
        for fault in faults:
            self.fault(fault)
        self.taken += new
        self.health.items += new
        self.health.skipped = dict(Counter(self.health.skipped) + skipped)
        if not self.is_last_poll:
            for lang in skipped.keys() - self.skipped.keys():
                NOTICES.warning(
                    "%s: skipping texts in a language that is not read: %s", self.name, lang
                )
        self.skipped += skipped


def _kind_of(stream: Stream) -> str:
    """Its format, with JSON Feed among the feeds."""
    kind = format_of(stream)
    return "feed" if kind == "json" and b"jsonfeed.org" in stream.head[:4096] else kind


def _digest(item: Document) -> str:
    """A link that changes at each poll does not make a new text."""
    return digest_of(replace(item, url=None))


def _usual_gap(items: list[Item]) -> float | None:
    """By a feed's own dates, until the monitor has watched it for itself."""
    dates = (seconds(item.published) for item in items if isinstance(item, Document))
    times = sorted(set(filter(None, dates)))
    return (times[-1] - times[0]) / (len(times) - 1) if len(times) >= FEWEST_FOR_GAP else None
