"""Sends the store's alerts through Apprise, each until it is accepted."""

import hashlib
import re
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from apprise import Apprise, AppriseAsset, NotifyFormat, NotifyType

from spacy_seismic.document import InputError
from spacy_seismic.events import Filter, Store, StoreError
from spacy_seismic.events.store import alerts
from spacy_seismic.events.store.alerts import Alert, Outbox
from spacy_seismic.monitor.locks import DestinationLocks
from spacy_seismic.monitor.messages import INVENTED, body_of, page_of

GLANCE_SECONDS, LONGEST_WAIT_SECONDS = 1.0, 300
STOPPING_SECONDS = 10
TRIES_IN_TURN = 3  # after these, a message that is refused no longer holds up the next
MOST_SENT_SINGLY = 20  # past this, new events with no deaths are listed together
LISTED_TOGETHER = 30  # which chat services take whole
_MENTION = re.compile(r"(?<=<)(?=[@!#])|(?<=@)(?=everyone|here|channel|all\b|room)")


@dataclass(slots=True)
class Destination:
    """Its URL holds secrets, so only its `name` is ever shown."""

    name: str
    _url: str
    _service: Apprise

    @classmethod
    def from_url(cls, url: str, position: int) -> "Destination":
        asset = AppriseAsset(app_id="spacy-seismic", app_desc="spacy-seismic")
        service = Apprise(asset=asset)
        if not service.add(url) or len(service) != 1:
            hint = "a webhook is json://HOST/PATH, or jsons:// for HTTPS"
            raise ValueError(f"URL {position} is not one that Apprise can use ({hint})")
        return cls(f"--notify {position} ({service[0].service_name})", url, service)

    def __repr__(self) -> str:
        return self.name

    def key(self, salt: bytes) -> str:
        return hashlib.scrypt(self._url.encode(), salt=salt, n=2**14, r=8, p=1, dklen=16).hex()

    def send(self, title: str, body: str, is_grave: bool) -> bool:
        """Apprise escapes the text for HTML and Markdown, but would let it ring a whole chat."""
        title, body = (_MENTION.sub("\u200b", text) for text in (title, body))
        tone = NotifyType.WARNING if is_grave else NotifyType.INFO
        return bool(self._service.notify(body, title, tone, body_format=NotifyFormat.TEXT))


def destinations(urls: Iterable[str]) -> list[Destination]:
    """Raises a `ValueError` that does not quote the URL."""
    distinct = dict.fromkeys(url.strip() for url in urls)
    return [Destination.from_url(url, position) for position, url in enumerate(distinct, 1)]


class Notifier:
    """Made before texts are taken in: a destination is owed the alerts raised from then on."""

    def __init__(
        self,
        path: Path,
        named: list[Destination],
        where: Filter,
        report: Callable[[InputError], None],
        dashboard: str | None = None,
    ) -> None:
        self.path, self.where, self.report, self.dashboard = path, where, report, dashboard
        self.sent = 0  # messages, since the start
        self._stopping = threading.Event()
        self._threads: list[threading.Thread] = []
        self._locks = DestinationLocks(path)
        with Store(path, create=False) as store, store.transaction():
            salt = alerts.salt(store.db)
            self._destinations = {destination.key(salt): destination for destination in named}
            alerts.send_to(store.db, self._locks.name(self._destinations))
            self._prefix = INVENTED if store.is_sample else ""

    def once(self) -> bool:
        """Whether all that is due was accepted, in a few tries. The rest waits for the next run."""
        is_all_sent = True
        with Store(self.path, create=False) as store:
            for key in self._destinations:
                for wait in range(TRIES_IN_TURN + 1):
                    self._stopping.wait(wait * GLANCE_SECONDS / 2)
                    if not (left := self._send_due(store, key)):
                        break
                else:
                    self.report(self._refusal(key, left))
                    is_all_sent = False
        return is_all_sent

    def start(self) -> None:
        """Send in the background until `stop`. A destination that hangs holds up no other."""
        for key in self._destinations:
            self._threads.append(threading.Thread(target=self._watch, args=(key,), daemon=True))
            self._threads[-1].start()

    def stop(self) -> None:
        """Waits for a message on its way, which would otherwise be sent again."""
        self._stopping.set()
        for thread in self._threads:
            thread.join(STOPPING_SECONDS)
        self._locks.release()

    def _watch(self, key: str) -> None:
        wait, fault = GLANCE_SECONDS, None
        with Store(self.path, create=False) as store:
            while not self._stopping.wait(wait):
                was_failing = fault is not None
                try:
                    left = self._send_due(store, key)
                    fault = self._refusal(key, left) if left else None
                except StoreError as error:
                    fault = error
                if fault and not was_failing:
                    self.report(fault)
                wait = min(2 * wait, LONGEST_WAIT_SECONDS) if fault else GLANCE_SECONDS

    def _send_due(self, store: Store, key: str) -> int:
        """How many alerts are left to send."""
        outbox = Outbox(store.db, key)
        with store.transaction(write=False):
            if outbox.is_empty():
                return 0
        with self._locks.sending(key):
            with store.transaction():
                outbox.remove(_repeats(outbox.due(self.where)))
                due = outbox.due(self.where)
            return self._send_all(store, outbox, due)

    def _send_all(self, store: Store, outbox: Outbox, due: list[Alert]) -> int:
        left = len(due)
        for group in _messages(due):
            if self._stopping.is_set():
                return 0
            is_accepted = self._send(self._destinations[outbox.destination], group)
            with store.transaction():
                (outbox.remove if is_accepted else outbox.note_failure)(group)
            if is_accepted:
                self.sent += 1
                left -= len(group)
            elif group[0].failures + 1 < TRIES_IN_TURN:
                break
        return left

    def _send(self, destination: Destination, group: list[Alert]) -> bool:
        first = group[0]
        if len(group) > 1:
            title = f"{len(group)} new events with no deaths reported"
            body = "\n".join(alert.message["heading"] for alert in group)
        else:
            title, body = first.message["heading"], body_of(first)
            if self.dashboard:
                body += f"\n\n{page_of(first, self.dashboard)}"
            elif first.kind != "source":
                body += f"\n\nEvent {first.subject}"
        return destination.send(self._prefix + title, body, first.message["is_grave"])

    def _refusal(self, key: str, left: int) -> InputError:
        cause = f"it is out of reach, or refuses; alerts kept to be sent again: {left:,}"
        return InputError(self._destinations[key].name, cause)


def _repeats(due: list[Alert]) -> list[Alert]:
    """Events that were announced apart may have become one, and need only one announcement."""
    announced, repeats = set(), []
    for alert in due:
        if alert.subject in announced and not alert.message["is_grave"]:
            repeats.append(alert)
        announced.add(alert.subject)
    return repeats


def _messages(due: list[Alert]) -> list[list[Alert]]:
    slight = [alert for alert in due if not alert.message["is_grave"]]
    if len(slight) <= MOST_SENT_SINGLY:
        return [[alert] for alert in due]
    starts = range(0, len(slight), LISTED_TOGETHER)
    lists = [slight[start : start + LISTED_TOGETHER] for start in starts]
    return [[alert] for alert in due if alert.message["is_grave"]] + lists
