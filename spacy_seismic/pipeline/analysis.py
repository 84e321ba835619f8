"""What the components know of a Doc, as plain data."""

from typing import Any, NotRequired, TypedDict

from spacy.tokens import Doc

from spacy_seismic.document import Event, Role
from spacy_seismic.matching.offers import Offer, date_hints
from spacy_seismic.pipeline.traits import MentionTraits, SentenceTraits

KEY = "seismic"  # in `doc.user_data` and `doc.spans`
PUBLISHED = "seismic_published"


class Mention(TypedDict):
    label: str
    start: int
    end: int
    sentence: int
    first: int  # in the matcher's words
    last: int
    fills: dict[str, Offer]  # what it would put in each slot that it could fill
    traits: MentionTraits
    qualifiers: NotRequired[dict[str, float]]  # the relation scorer's, but for the unlikely ones


class Sentence(TypedDict):
    start: int
    end: int
    traits: SentenceTraits
    segment: NotRequired[str]
    main: NotRequired[float]  # the probability of that segment


class Relation(TypedDict):
    head: int
    tail: int
    slot: str
    event: str  # "main", or "nearest": the event that the nearest event mention names
    score: float


class Analysis(TypedDict):
    text: str
    mentions: list[Mention]
    sentences: list[Sentence]
    anchors: list[int]  # the mentions that name an event
    notes: dict[str, Any]
    relations: NotRequired[list[Relation]]
    events: NotRequired[list[Event]]
    relevant: NotRequired[bool]
    role: NotRequired[Role]
    announces: NotRequired[float]  # the probability that the text announces its main event


def analysis(doc: Doc) -> Analysis:
    if (analysed := doc.user_data.get(KEY)) is None:
        raise ValueError("This component needs seismic_ruler before it in the pipeline.")
    if isinstance(analysed["mentions"], tuple):  # a DocBin turns lists into tuples
        analysed = doc.user_data[KEY] = _thawed(analysed)
    return analysed


def offered(analysed: Analysis, link: Relation) -> Offer:
    """What the link's entity would put in the link's slot."""
    return analysed["mentions"][link["tail"]]["fills"][link["slot"]]


def identity(fill: Offer) -> str:
    """Equal for two fills that say the same thing."""
    day = date_hints(fill)
    return day["name"] if day and "name" in day else str(fill["value"])


def _thawed(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _thawed(value) for key, value in data.items()}
    return [_thawed(item) for item in data] if isinstance(data, tuple | list) else data
