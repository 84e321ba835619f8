"""What the segmenter reads of each sentence. Stored weights know these spellings: only add."""

from spacy_seismic.pipeline.analysis import Analysis, Mention
from spacy_seismic.pipeline.features import (
    age_trait,
    as_anchor,
    bucket,
    comparisons,
    date_of,
    is_old,
    mentions_by_sentence,
)
from spacy_seismic.pipeline.network.models import Rows


def sentence_rows(analysed: Analysis) -> Rows:
    mentions, sentences = analysed["mentions"], analysed["sentences"]
    compared = comparisons(analysed)
    ranks = {anchor: rank for rank, anchor in enumerate(analysed["anchors"])}
    rows = []
    last_dating = "undated"  # that of the last sentence to have a date
    for number, group in enumerate(mentions_by_sentence(analysed)):
        traits = sentences[number]["traits"]
        row = [f"at={bucket(number)}", f"from_end={min(len(sentences) - number, 4)}"]
        row += traits["shape"] + traits["layout"] + traits["cues"]
        for i in group:
            row += compared[i]
            row += [t for t in mentions[i]["traits"]["kind"] if t.startswith(("kind", "country"))]
        anchors = [i for i in group if i in ranks]
        if anchors:
            row += as_anchor(mentions[anchors[0]])
            row.append(f"anchor_rank={bucket(ranks[anchors[0]])}")
        first_date, dating = _dating([mentions[i] for i in group])
        row.append(f"anchors={min(len(anchors), 2)},first_{first_date}")
        content = "anchor" if anchors else "entities" if group else "nothing"
        row.append(f"{dating},{content},lead={number < 2}")
        if dating == "undated":
            row.append(f"after_{last_dating},{content},{'new_paragraph' in traits['layout']}")
            row += [f"{cue},{content}" for cue in traits["cues"]]
        else:
            last_dating = dating
        rows.append(list(dict.fromkeys(row)))
    return rows


def _dating(mentions: list[Mention]) -> tuple[str, str]:
    """The trait of the sentence's first date, and whether its dates are old, recent or both."""
    dates = [date for mention in mentions if (date := date_of(mention))]
    if not dates:
        return "none", "undated"
    old = sum(map(is_old, dates))
    return age_trait(dates[0]), "old" if old == len(dates) else "mixed" if old else "recent"
