"""The shapes of the lines that `seismic score` reads. A line may hold other keys too."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field, Strict, ValidationError

Name = str | int
Slots = dict[str, Any]


def _in_order(span: tuple[int, int, str]) -> tuple[int, int, str]:
    if span[0] >= span[1]:
        raise ValueError("it ends before it starts")
    return span


# JSON has lists where Python has tuples.
LabelledSpan = Annotated[tuple[int, int, str], Strict(False), AfterValidator(_in_order)]


class KeyShape(BaseModel, strict=True):
    relevant: bool | None = Field(description="true, false or null")
    event: Name | None = Field(None, description="a string")
    slots: Slots | None = Field(None, description="an object")
    events: list[Slots] | None = Field(None, description="a list of objects")


class RecordShape(BaseModel, strict=True):
    relevant: bool | None = Field(description="true, false or null")
    relevance: float | None = Field(None, description="a number")
    cluster: Name | None = Field(None, description="a string")
    catalog_id: Name | None = Field(None, description="a string")


class FillShape(BaseModel, strict=True):
    text: str | None = Field(None, description="a string")
    start: int | None = Field(None, description="a whole number")
    end: int | None = Field(None, description="a whole number")
    confidence: float | None = Field(None, description="a number")


class LinkShape(BaseModel, strict=True):
    catalog_id: str | None = Field(description="a string or null")


class SpansShape(BaseModel, strict=True):
    entities: list[LabelledSpan] = Field([], description="a list of [start, end, label]")
    sentences: list[LabelledSpan] = Field([], description="a list of [start, end, label]")


def misfit(shape: type[BaseModel], entry: Any) -> str | None:
    """The first key that does not fit, with what it must be."""
    try:
        shape.model_validate(entry)
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        return f'"{name}" must be {shape.model_fields[name].description}'
    return None
