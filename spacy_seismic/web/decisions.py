"""The API's decisions. Each answers with the event, or the text, as it now stands."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from spacy_seismic.document import Record
from spacy_seismic.events.values.row import Row
from spacy_seismic.web.context import TEXT_ID, Input, Whole, store
from spacy_seismic.web.local import cause_of

routes = Blueprint("decisions", __name__, url_prefix="/api")


class Dismissal(Input):
    dismissed: bool = True


class SlotName(Input):
    slot: str


class Correction(SlotName):
    value: str | bool | int | float | list[str] | list[float] | None


class Merger(Input):
    other: str


class Split(Input):
    text_ids: set[Whole]


@routes.post("/events/<event_id>/dismiss")
def dismiss(event_id: str) -> Row:
    store().dismiss(event_id, Dismissal.from_body().dismissed)
    return store().event(event_id)


@routes.post("/events/<event_id>/correct")
def correct(event_id: str) -> Row:
    asked = Correction.from_body()
    store().correct(event_id, asked.slot, asked.value)
    return store().event(event_id)


@routes.post("/events/<event_id>/uncorrect")
def uncorrect(event_id: str) -> Row:
    store().uncorrect(event_id, SlotName.from_body().slot)
    return store().event(event_id)


@routes.post("/events/<event_id>/merge")
def merge(event_id: str) -> Row:
    return store().event(store().merge(event_id, Merger.from_body().other))


@routes.post("/events/<event_id>/split")
def split(event_id: str) -> Row:
    return store().event(store().split(event_id, Split.from_body().text_ids))


@routes.post(f"/texts/{TEXT_ID}/restore")
def restore(text_id: int) -> Row:
    return store().event(store().restore(text_id))


@routes.post(f"/texts/{TEXT_ID}/unrestore")
def unrestore(text_id: int) -> Record:
    store().unrestore(text_id)
    return store().text(text_id)


@routes.errorhandler(ValueError)
def refused(error: ValueError) -> ResponseReturnValue:
    return {"error": cause_of(error)}, 400
