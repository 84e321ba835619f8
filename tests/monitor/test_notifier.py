import json
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from aiosmtpd.controller import Controller
from typer.testing import CliRunner

from spacy_seismic.cli import app
from spacy_seismic.events import Filter
from spacy_seismic.monitor import notifier
from spacy_seismic.monitor.notifier import Notifier, destinations
from tests.events.test_alerts import ago, quake
from tests.waiting import wait_until

SECRET = "s3cr3t-token"


class Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        is_refused = self.server.refuses(message)
        if not is_refused:
            self.server.got.append(message)
        self.send_response(500 if is_refused else 200)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def hook():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hook) as server:
        server.got, server.refuses = [], lambda message: False
        server.url = f"json://127.0.0.1:{server.server_port}/{SECRET}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def sending(store, faults, monkeypatch):
    monkeypatch.setattr(notifier, "GLANCE_SECONDS", 0.01)

    def make(*urls, **filters):
        return Notifier(Path(store.name), destinations(urls), Filter(**filters), faults.append)

    return make


def openings(hook):
    return [message["title"].split(":")[0] for message in hook.got]


def test_alerts_wait_across_restarts_and_arrive_once_in_order(store, sending, hook, faults):
    store.add([quake(0, "Van")])
    first, hook.refuses = sending(hook.url), lambda message: True
    store.add([quake()])
    store.add([quake(1, deaths=12)])
    assert not first.once()
    assert "kept to be sent again: 2" in str(faults[0]) and SECRET not in str(faults[0])
    hook.refuses = lambda message: False
    sending(hook.url).once()
    sending(hook.url).once()
    assert openings(hook) == ["New quake", "First deaths"]
    assert SECRET not in "".join(store.db.iterdump())


def test_each_destination_has_its_own_debt_which_a_mended_url_inherits(store, sending, hook):
    hook.refuses = lambda message: "wrong" in message
    both = sending(hook.url, f"{hook.url}?:wrong=1")
    store.add([quake()])
    both.once()
    both.stop()
    assert len(hook.got) == 1
    sending(hook.url, f"{hook.url}?:mended=1").once()
    assert ["mended" in message for message in hook.got] == [False, True]


def test_two_monitors_send_each_alert_once(store, sending, hook):
    senders = [sending(hook.url), sending(hook.url)]
    store.add([quake(0, place) for place in ("Padang", "Van", "Rieti")])
    hook.refuses = lambda message: time.sleep(0.1)  # slow enough for the two to overlap
    with ThreadPoolExecutor() as threads:
        list(threads.map(Notifier.once, senders))
    assert openings(hook) == ["New quake"] * 3


def test_a_second_monitor_takes_no_destination_from_a_running_one(store, sending, hook):
    senders = [sending(f"{hook.url}?:desk={desk}") for desk in "ab"]
    store.add([quake()])
    for sender in senders:
        sender.once()
    assert [message["desk"] for message in hook.got] == ["a", "b"]


def test_two_events_that_became_one_are_announced_once(store, sending, hook):
    sender = sending(hook.url)
    store.add([quake(0, place, magnitude=5) for place in ("Van", "Rieti")])
    store.merge(*(row["id"] for row in store.events().items))
    sender.once()
    assert openings(hook) == ["New quake"]


def test_a_message_that_is_always_refused_holds_up_no_other(store, sending, hook):
    sender, hook.refuses = sending(hook.url), lambda message: "Van" in message["title"]
    store.add([quake(0, "Van")])
    store.add([quake()])
    sender.once()
    assert [message["title"] for message in hook.got] == ["New quake: M6.8 Padang, Indonesia"]


def test_an_event_is_sent_when_it_comes_to_pass_the_filters(store, sending, hook):
    sender = sending(hook.url, min_deaths=10)
    for hour, deaths in enumerate((0, 9, 10)):
        assert not hook.got
        store.add([quake(hour, deaths=deaths)])
        sender.once()
    assert openings(hook) == ["First deaths"]


def test_many_harmless_quakes_come_as_one_list(store, sending, hook, monkeypatch):
    monkeypatch.setattr(notifier, "MOST_SENT_SINGLY", 2)
    sender = sending(hook.url)
    store.add(
        [quake(deaths=3), *(quake(0, place, magnitude=5) for place in ("Van", "Rieti", "Ambon"))]
    )
    sender.once()
    assert openings(hook) == ["New quake", "3 new events with no deaths reported"]


def test_sending_in_the_background(store, sending, hook):
    answers = iter([True, True])
    sender, hook.refuses = sending(hook.url), lambda message: next(answers, False)
    sender.start()
    store.add([quake()])
    wait_until(lambda: hook.got)
    sender.stop()
    sending(hook.url).once()
    assert openings(hook) == ["New quake"]


def test_a_source_that_stays_down_is_told_once(watching, sending, site, hook):
    sender, monitor = sending(hook.url, country="PE"), watching(f"{site.url}/feed?key={SECRET}")
    for expected in (0, 0, 1, 1):
        monitor.once()
        sender.once()
        assert openings(hook) == ["Source down"] * expected
    assert "404" in hook.got[0]["message"] and SECRET not in str(hook.got)


TITLE = "<b>Padang</b> [here](x) *now* @everyone <!channel>\r\nBcc: other@example.org"


def test_text_stays_text_in_markdown(store, sending, hook):
    sender = sending(f"{hook.url}?format=markdown")
    store.add([quake(about={"title": TITLE})])
    sender.once()
    body = hook.got[0]["message"]
    assert not any(markup in body for markup in ("<b>", "[here](", "*now*", "@everyone", "<!"))


def test_text_stays_text_in_mail(store, sending):
    mails = []

    class Inbox:
        async def handle_DATA(self, server, session, envelope):
            mails.append(message_from_bytes(envelope.content, policy=policy.default))
            return "250 OK"

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (server := Controller(Inbox(), hostname="127.0.0.1", port=port, ready_timeout=60)).start()
    try:
        url = f"mailto://127.0.0.1:{port}?from=a@example.org&to=b@example.org"
        sender = sending(url, f"{url}&format=html")
        store.add([quake(place=None, location=TITLE, deaths=3, about={"title": TITLE})])
        sender.once()
    finally:
        server.stop()
    assert len(mails) == 2
    assert all(mail["Bcc"] is None and "Padang" in mail["Subject"] for mail in mails)
    html = mails[1].get_body(("html",)).get_content()
    assert "&lt;b&gt;Padang" in html and "<b>Padang" not in html


def test_the_command_sends_news_and_explains_an_archive(hook, tmp_path):
    def run(day, *options):
        text = "A magnitude 6.4 earthquake struck Padang, Indonesia, today. It killed 12 people."
        document = {"text": text, "published": day, "source": "The Wire", "lang": "en"}
        (path := tmp_path / f"{day}.jsonl").write_text(json.dumps(document))
        arguments = ["monitor", str(path), "--db", str(tmp_path / "a.db"), "--once", *options]
        result = CliRunner().invoke(app, arguments, env={"SEISMIC_NOTIFY": hook.url})
        assert result.exit_code == 0, result.output
        return result.stderr

    assert "--alerts-since" in run("2015-03-01") and not hook.got
    run("2018-03-01", "--alerts-since", "2018-03-01")
    today = ago(0)
    run(today, "--notify-filter", "http://localhost:8000/?min_magnitude=6&sort=day")
    assert openings(hook) == ["New quake"] * 2
    assert f"“It killed 12 people.”\nThe Wire, {today}" in hook.got[1]["message"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--notify", f"unknown://{SECRET}"], "Apprise"),
        (["--notify", f"http://127.0.0.1/{SECRET}"], "Apprise"),
        (["--notify-filter", "magnitude=6"], "magnitude"),
        (["--notify-filter", "country=XZ"], "XZ"),
        (["--notify-filter", "country=PE"], "nowhere"),
    ],
)
def test_a_wrong_option_is_refused_without_its_secret(options, cause):
    result = CliRunner().invoke(app, ["monitor", "--once", *options])
    assert result.exit_code == 2 and cause in result.output and SECRET not in result.output


def test_the_sample_tries_a_url_and_says_that_it_is_invented(hook):
    result = CliRunner().invoke(app, ["monitor", "--once", "--notify", hook.url])
    assert result.exit_code == 0 and hook.got
    assert all(message["title"].startswith("[Invented sample] ") for message in hook.got)
