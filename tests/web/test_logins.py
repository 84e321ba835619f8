import re

import pytest
from typer.testing import CliRunner

from spacy_seismic.cli import app
from spacy_seismic.events import StoreError
from spacy_seismic.events.store.users import Users
from spacy_seismic.web import serve
from spacy_seismic.web.dashboard import create_dashboard
from spacy_seismic.web.logins import OPEN_TO_ALL
from tests.web.news import id_of

PASSWORD = "a long pässword"


def users(store, *arguments, password=PASSWORD):
    return CliRunner().invoke(app, ["users", *arguments, "--db", store.name], f"{password}\r\n")


def log_in(client, name="ana", password=PASSWORD, page="/login", **options):
    return client.post(page, data={"username": name, "password": password}, **options)


@pytest.fixture
def ana(store):
    assert users(store, "add", "ana").exit_code == 0


def test_no_route_answers_without_a_login(client, ana):
    for rule in client.application.url_map.iter_rules():
        path = re.sub("<[^>]*>", "1", rule.rule)
        if path not in OPEN_TO_ALL:
            answer = client.post(path, json={}) if "POST" in rule.methods else client.get(path)
            is_page = not path.startswith(("/api/", "/static/", "/feed"))
            assert answer.status_code == (302 if is_page else 401), path


def test_logging_out_ends_the_login_even_for_a_kept_cookie(client, ana, store):
    assert log_in(client, password="another one").status_code == 401
    assert log_in(client, "nobody").status_code == 401
    cookie = log_in(client, " Ana").headers["Set-Cookie"]
    assert "HttpOnly" in cookie and "SameSite=Lax" in cookie
    assert client.get("/api/status").json["user"] == {"name": "ana", "read_only": False}
    restarted = create_dashboard(store.name).test_client(use_cookies=False)
    kept = {"Cookie": cookie.split(";")[0]}
    assert restarted.get("/api/events", headers=kept).status_code == 200
    client.post("/api/logout", json={})
    assert restarted.get("/api/events", headers=kept).status_code == 401
    assert PASSWORD not in "".join(store.db.iterdump())


def test_decisions_are_signed_and_readers_make_none(client, ana, store):
    users(store, "add", "ben", "--read-only")
    event = f"/api/events/{id_of(store, 'Khoy')}"
    log_in(client)
    client.post(f"{event}/correct", json={"slot": "deaths", "value": "≥ 12"})
    client.post(f"{event}/correct", json={"slot": "deaths", "value": "many"})
    client.post(f"/api/events/{id_of(store, 'Rieti')}/merge", json={"other": id_of(store, "Khoy")})
    log_in(client, "ben")
    assert client.post(f"{event}/dismiss", json={}).status_code == 403
    history = client.get(event).json["history"]
    assert [(each["user"], each["action"]) for each in history] == [
        ("ana", "correct"),
        ("ana", "merge"),
    ]
    assert history[0]["text"] == "corrected deaths to at least 12"
    assert client.post("/api/logout", json={}).status_code == 200


def test_the_feed_s_token_opens_the_feed_alone_until_the_password_changes(client, ana, store):
    log_in(client)
    feed, reader = client.get("/api/status").json["feed"], client.application.test_client()
    assert reader.get(f"{feed}&min_magnitude=6").status_code == 200
    assert reader.get(feed.replace("/feed.atom", "/api/events")).status_code == 401
    assert users(store, "password", "ana", password="a new password").exit_code == 0
    assert reader.get(feed).status_code == client.get("/api/events").status_code == 401


def test_guessing_is_slowed(client, ana):
    assert [log_in(client, password="guess").status_code for _ in range(6)] == [401] * 5 + [429]
    assert log_in(client, "ANA").status_code == 429


@pytest.mark.parametrize(
    ("asked", "expected"), [("/sources", "/sources"), ("//a.example", "/"), ("/\\a.example", "/")]
)
def test_a_login_leads_only_to_our_own_pages(client, ana, asked, expected):
    assert log_in(client, query_string={"next": asked}).location == expected


def test_a_store_with_no_user_is_not_shared(store, client, monkeypatch):
    monkeypatch.setattr("spacy_seismic.web.local.run", lambda *_: pytest.fail("it was served"))
    with pytest.raises(StoreError, match="seismic users add"):
        serve(store.name, host="0.0.0.0")
    with pytest.raises(StoreError, match="seismic users add"):
        create_dashboard(store.name, public_url="https://desk.example")
    result = CliRunner().invoke(app, ["monitor", "--db", store.name, "--host", "0.0.0.0"])
    assert result.exit_code == 1 and "seismic users add" in result.stderr
    assert client.get("/api/events", environ_base={"REMOTE_ADDR": "192.0.2.1"}).status_code == 401


def test_behind_a_proxy_even_once_the_last_user_is_gone(store, ana):
    client = create_dashboard(store.name, public_url="https://Desk.example:443/").test_client()
    answer = log_in(client, headers={"Origin": "https://desk.example"})
    assert "Secure" in answer.headers["Set-Cookie"]
    assert b"https://desk.example/events/" in client.get("/feed.atom").data
    assert log_in(client, headers={"Origin": "https://other.example"}).status_code == 403
    assert users(store, "remove", "ana").exit_code == 0
    assert client.get("/api/events").status_code == 401


def test_the_command_names_what_is_wrong(store, ana):
    assert "already a user" in users(store, "add", "ANA").stderr
    assert "8 to" in users(store, "add", "ben", password="").stderr
    assert "is not a user" in users(store, "remove", "ben").stderr
    assert users(store, "list").stdout == "ana\tdecides\n"
    assert Users(store.db).with_password("ana", PASSWORD)


def test_logging_in_from_a_link_in_a_browser(store, ana, served, page):
    address = served(create_dashboard(store.name))
    page.goto(f"{address}events/{id_of(store, 'Padang')}/report")
    page.get_by_label("Name").fill("ana")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("heading", name="M6.9 Padang").wait_for()
