"""The annotation page, and the JSON API under it."""

from typing import Any, cast

from flask import Blueprint, Flask, Response, abort, request
from pydantic import BaseModel, Field

from spacy_seismic.document import InputError
from spacy_seismic.web.annotation.example_file import SavedElsewhereError, Span
from spacy_seismic.web.annotation.session import MarkingSession
from spacy_seismic.web.local import create_app

MOST_SPANS = 5_000
MOST_EVENTS = 200


class MarkedSpan(BaseModel, strict=True):
    start: int  # in characters, where JavaScript would count UTF-16 units
    end: int
    label: str = Field(pattern=r"^\w+$")
    event: int = Field(1, ge=1, le=MOST_EVENTS)
    value: str | None = None


class Marks(BaseModel, strict=True):
    relevant: bool
    spans: list[MarkedSpan] = Field(max_length=MOST_SPANS)
    replaces: str | None = None  # the version of the text that the page had opened


class NewSlot(BaseModel, strict=True):
    name: str = Field(pattern=r"^\w+$", max_length=100)


def create_annotator(session: MarkingSession) -> Flask:
    app = create_app()
    page = Blueprint("annotation", __name__, "static", "/annotation")
    app.register_blueprint(page)

    def known(key: str) -> str:
        if key not in session.pool and key not in session.examples.articles:
            abort(404, "no such text")
        return key

    @app.get("/")
    def index() -> Response:
        return page.send_static_file("index.html")

    @app.get("/api/progress")
    def progress() -> dict[str, Any]:
        return session.progress()

    @app.get("/api/next")
    def next_text() -> dict[str, Any]:
        return {"key": session.next_key()}

    @app.get("/api/texts/<key>")
    def text(key: str) -> dict[str, Any]:
        return session.text(known(key))

    @app.post("/api/texts/<key>")
    def save(key: str) -> dict[str, Any]:
        marks = Marks.model_validate_json(request.get_data())
        if marks.relevant != bool(marks.spans):
            abort(400, "a relevant text has marks, and any other has none")
        spans = [cast(Span, span.model_dump(exclude_defaults=True)) for span in marks.spans]
        spans.sort(key=lambda span: span["start"])
        try:
            session.save(known(key), marks.relevant, spans, marks.replaces)
        except SavedElsewhereError as error:
            abort(409, str(error))
        except ValueError as error:
            abort(400, str(error))
        except (InputError, OSError) as error:
            abort(503, str(error))
        return session.progress() | {"version": session.text(key)["version"]}

    @app.post("/api/slots")
    def add_slot() -> dict[str, Any]:
        session.add_slot(NewSlot.model_validate_json(request.get_data()).name)
        return session.progress()

    @app.post("/api/texts/<key>/skip")
    def skip(key: str) -> dict[str, Any]:
        session.skip(known(key))
        return session.progress()

    @app.post("/api/unskip")
    def unskip() -> dict[str, Any]:
        session.unskip()
        return session.progress()

    return app
