"""The traits that a proposal takes from its words, its line and the outline around it."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from spacy_seismic.matching.reading import Candidate
from spacy_seismic.pipeline.learnt.alignment import Outline, is_entity
from spacy_seismic.pipeline.learnt.notes import PlainItem
from spacy_seismic.pipeline.learnt.passage import Passage

JOINERS = {",", "/", "&", "and", "or", "et", "ou", "y", "o"}
REACH = 6  # items of the outline on either side


def around(sentence: Sequence[PlainItem], first: int, last: int) -> tuple[list[str], list[str]]:
    """The items before the span and after it, the nearest first."""
    before = bisect_right(sentence, first, key=lambda item: item[1])
    after = bisect_left(sentence, last, key=lambda item: item[0])
    left = [item[2] for item in sentence[max(before - REACH, 0) : before]]
    return [*left[::-1], "^"], [*(item[2] for item in sentence[after : after + REACH]), "$"]


def whole_list(sentence: Sequence[PlainItem], first: int, last: int) -> tuple[int, int]:
    """The span with those of its kind that short words join to it: "chairman and president"."""
    low = bisect_right(sentence, first, key=lambda item: item[1])
    high = bisect_left(sentence, last, key=lambda item: item[0]) - 1
    if low > high or not is_entity(kind := sentence[high][2]):
        return first, last
    while low > 1 and sentence[low - 2][2] == kind and sentence[low - 1][2] in JOINERS:
        low -= 2
    while (
        high + 2 < len(sentence)
        and sentence[high + 2][2] == kind
        and sentence[high + 1][2] in JOINERS
    ):
        high += 2
    return sentence[low][0], sentence[high][1]


def window_traits(passage: Passage, outline: Outline, span: Candidate) -> list[str]:
    first, last, keys = span.first, span.last, passage.keys
    line, classes = passage.line_starts[first], passage.classes
    traits = [
        f"text={' '.join(keys[first:last])}",
        f"first={keys[first]}",
        f"last={keys[last - 1]}",
        f"shape={' '.join(passage.shapes[first:last][:5])}",
        f"length={min(last - first, 7)}",
        f"gaps={passage.gaps[first]},{passage.gaps[last]}",
        f"breaks={'line' in passage.gaps[first + 1 : last]}",
        f"line={keys[line] if line < first else '^'}",
        f"capitals={passage.capitals[first]},{passage.capitals[last - 1]}",
        f"brackets={keys[first:last].count('(') - keys[first:last].count(')')}",
        f"first_class={classes[first].fine}",
        f"last_class={classes[last - 1].fine}",
        f"usage={','.join(known.usage for known in classes[first:last][:3])}",
        *(f"in_kin={known.coarse}" for known in classes[first:last][:8]),
        *(f"in={key}" for key in keys[first:last][:8]),
        *(f"first_list={name}" for name in passage.lists[first][:2]),
        *(f"last_list={name}" for name in passage.lists[last - 1][:2]),
    ]
    sentence = outline[span.sentence]
    for side, items in zip("<>", around(sentence, *whole_list(sentence, first, last)), strict=True):
        stems = [item if is_entity(item) else item[:6] for item in items]
        content = [item[:6] for item in items if passage.is_content(item)]
        traits += [f"{side}{n}={' '.join(stems[:n])}" for n in (1, 2, 3)]
        traits += [f"{side}second={stem}" for stem in stems[1:2]]
        traits += [f"{side}{stem}" for stem in content]
        traits += [f"{side}verb={stem}" for stem in content[:1]]
        traits += [f"{side}verb={stem} {stems[0]}" for stem in content[:1]]
    for side, words in (("<", range(max(first - 3, 0), first)), (">", range(last, len(keys))[:3])):
        traits += [
            f"{side}class={classes[at].fine}" for at in words if passage.is_content(keys[at])
        ]
        traits += [f"{side}list={name}" for at in words for name in passage.lists[at][:1]]
    return traits + _layout_traits(passage, first, last)


def _layout_traits(passage: Passage, first: int, last: int) -> list[str]:
    """A span that opens or ends its line is read with the line above or below."""
    keys, reading, traits = passage.keys, passage.reading, []
    if passage.gaps[first] == "line" and first:
        indent = reading.text[reading.ends[first - 1] : reading.starts[first]].rpartition("\n")[2]
        traits.append(f"indent={len(indent.expandtabs()).bit_length() // 2}")
        traits += [f"above={key}" for key in keys[max(first - 3, 0) : first]]
    if passage.gaps[last] == "line":
        traits += [f"below={key[:6]}" for key in keys[last : last + REACH] if len(key) > 2]
    return traits


def general_traits(passage: Passage, span: Candidate) -> list[str]:
    """From a general pipeline's entities, tags and parse."""
    parse, words = passage.parse, range(span.first, span.last)
    if not parse:
        return []
    root = parse[next((at for at in words if parse[at].head not in words), span.first)]
    runs_on = span.last < len(parse) and parse[span.last].entity[:1] == "I"
    return [
        f"general={parse[span.first].entity},{parse[span.last - 1].entity[1:]},{runs_on}",
        f"tags={parse[span.first].tag},{parse[span.last - 1].tag}",
        f"relation={root.relation}",
        f"head={root.relation} {parse[root.head].lemma}",
    ]
