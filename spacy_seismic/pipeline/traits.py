"""The features that the ruler leaves on mentions and sentences, in named groups.

Each model names the groups that it reads, so a new group changes no model's input.
"""

from typing import TypedDict


class MentionTraits(TypedDict):
    kind: list[str]  # what its rule or finder says: "kind=aftershock", "place=city"
    cues: list[str]  # those whose scope it lies in: "cue=feared"
    context: list[str]  # in a learnt scenario, its words and those around it
    capitals: list[str]  # "capitalised", where its sentence does not explain the capital
    previous: list[str]  # the word before it
    nearby: list[str]  # the word before that, and the word after it


class SentenceTraits(TypedDict):
    shape: list[str]  # its first word and its length
    layout: list[str]  # "new_paragraph", "heading"
    cues: list[str]  # "has=feared"


def description(traits: MentionTraits) -> list[str]:
    """What is known of a mention, but for the words beside it."""
    return traits["kind"] + traits["cues"] + traits["context"] + traits["capitals"]


def neighbours(traits: MentionTraits) -> list[str]:
    return traits["previous"] + traits["nearby"]


def kind_and_cues(traits: MentionTraits) -> list[str]:
    """The rule's own `kind`, without what a finder says, and the cues."""
    return [trait for trait in traits["kind"] if trait.startswith("kind=")] + traits["cues"]


def kind_of(traits: MentionTraits) -> str:
    """A mention's kind or, where its rule gives none, the next best thing to compare it by."""
    return (description(traits) or traits["previous"])[0]


def has_cue(traits: MentionTraits, name: str) -> bool:
    return f"cue={name}" in traits["cues"]


def sentence_has(traits: SentenceTraits, cue: str) -> bool:
    return f"has={cue}" in traits["cues"]
