"""The API's decisions. Each answers with the event, or the text, as it now stands."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from spacy_seismic.document import Record
from spacy_seismic.events.store.decisions import Fate
from spacy_seismic.events.values.row import Row
from spacy_seismic.web.context import REPORTS, TEXT_ID, body, store
from spacy_seismic.web.parameters import Input, Whole, cause_of

routes = Blueprint("decisions", __name__, url_prefix="/api")


class Dismissal(Input):
    dismissed: bool = True


class SlotName(Input):
    slot: str


class ChosenPlace(Input):
    name: str
    at: tuple[float, float] | None


class Correction(SlotName):
    value: str | bool | int | float | list[str] | list[float] | ChosenPlace | None


class Linking(Input):
    catalog_id: str | None


class Merger(Input):
    other: str
    corrections: bool = True


class Texts(Input):
    text_ids: set[Whole]


class Split(Texts):
    corrections: Fate = "stay"


@routes.post("/events/<event_id>/dismiss")
def dismiss(event_id: str) -> Row:
    store().dismiss(event_id, body(Dismissal).dismissed)
    return _event(event_id)


@routes.post("/events/<event_id>/correct")
def correct(event_id: str) -> Row:
    asked = body(Correction)
    store().correct(event_id, asked.slot, asked.model_dump()["value"])
    return _event(event_id)


@routes.post("/events/<event_id>/uncorrect")
def uncorrect(event_id: str) -> Row:
    store().uncorrect(event_id, body(SlotName).slot)
    return _event(event_id)


@routes.post("/events/<event_id>/link")
def link(event_id: str) -> Row:
    store().link(event_id, body(Linking).catalog_id)
    return _event(event_id)


@routes.post("/events/<event_id>/relink")
def relink(event_id: str) -> Row:
    store().relink(event_id)
    return _event(event_id)


@routes.post("/events/<event_id>/merge")
def merge(event_id: str) -> Row:
    asked = body(Merger)
    return _event(store().merge(event_id, asked.other, corrections=asked.corrections))


@routes.post("/events/<event_id>/unmerge")
def unmerge(event_id: str) -> Row:
    store().unmerge(event_id)
    return _event(event_id)


@routes.post("/events/<event_id>/split")
def split(event_id: str) -> Row:
    asked = body(Split)
    return _event(store().split(event_id, asked.text_ids, corrections=asked.corrections))


@routes.post("/events/<event_id>/reattach")
def reattach(event_id: str) -> Row:
    store().reattach(event_id, body(Texts).text_ids)
    return _event(event_id)


@routes.post(f"/texts/{TEXT_ID}/restore")
def restore(text_id: int) -> Row:
    return _event(store().restore(text_id))


@routes.post(f"/texts/{TEXT_ID}/unrestore")
def unrestore(text_id: int) -> Record:
    store().unrestore(text_id)
    return store().text(text_id)


@routes.errorhandler(ValueError)
def refused(error: ValueError) -> ResponseReturnValue:
    return {"error": cause_of(error)}, 400


def _event(event_id: str) -> Row:
    return store().event(event_id, REPORTS)
