"""`seismic_relations` with `method = "learnt"`: scores each proposal, and drops the hopeless."""

from collections import defaultdict
from collections.abc import Iterable

from scipy.sparse import csr_matrix
from spacy.tokens import Doc
from spacy.util import filter_spans

from spacy_seismic.pipeline.analysis import KEY, Analysis, Mention, Relation, analysis
from spacy_seismic.pipeline.learnt import links
from spacy_seismic.pipeline.learnt.kernels import Kernel
from spacy_seismic.pipeline.learnt.notes import drop_notes
from spacy_seismic.pipeline.learnt.pair_rivals import pair_rival_rows
from spacy_seismic.pipeline.learnt.pairs import Pair, pair_rows, pairs
from spacy_seismic.pipeline.learnt.storage import Learnt
from spacy_seismic.pipeline.learnt.weights import Array, sigmoid
from spacy_seismic.pipeline.ruler.spans import MentionSpans
from spacy_seismic.pipeline.template.strategies import LINKED
from spacy_seismic.scenario import Scenario

SURE = 0.85
HOPELESS = -3.5  # a margin; about 3 in 100


class LearntRelations(Learnt):
    def annotate(self, doc: Doc) -> None:
        analysed = analysis(doc)
        margins = self._margins("own", links.own_rows(analysed, self._likeness(analysed)))
        margins = self._margins("rivals", links.rival_rows(analysed, margins))
        scored: Iterable[tuple[Pair, float]] = ()
        if self.scenario.anchor and self.scenario.equal_events:
            paired = list(pairs(analysed, margins, self.scenario.anchor))
            scored = zip(paired, self._pair_margins(analysed, paired), strict=True)
        _show(doc, set_relations(analysed, margins, scored, self.scenario))

    def _margins(self, model: str, rows: csr_matrix) -> Array:
        return self.models[model].margins(rows)[:, 0]

    def _pair_margins(self, analysed: Analysis, paired: list[Pair]) -> Array:
        margins = self._margins("pairs", pair_rows(paired))
        if "pair_rivals" in self.models:  # which older scenarios lack
            return self._margins("pair_rivals", pair_rival_rows(analysed, paired, margins))
        return margins

    def _likeness(self, analysed: Analysis) -> Array | None:
        if "fillers" not in self.models:
            return None
        kernel, slots = Kernel(**self.settings["kernel"]), list(self.scenario.slots)
        margins = self.models["fillers"].margins(kernel, kernel.mention_rows(analysed))
        return [margins[i, slots.index(slot)] for i, slot in links.options(analysed)]


def set_relations(
    analysed: Analysis, margins: Array, paired: Iterable[tuple[Pair, float]], scenario: Scenario
) -> list[int]:
    """Leaves only the mentions that have a link, and returns their former indices."""
    anchor = scenario.anchor
    scores = links.standing_options(analysed, margins, HOPELESS)
    kept = sorted({option.mention for option in scores})
    index = {old: new for new, old in enumerate(kept)}
    anchors = [index[option.mention] for option in scores if option.slot == anchor]
    lead = (anchors or [index[option.mention] for option in scores] or [0])[0]
    relations = [
        _link(lead, index[i], slot, "main", margin) for (i, slot), margin in sorted(scores.items())
    ]
    for pair, margin in paired:
        likely = [name for name in pair.names if scores[name] > min(scores[pair.names[0]] - 1, 0)]
        fullest = max(likely, key=lambda name: len(links.wording(analysed, name)))
        head, tail = index[pair.anchor.mention], index[fullest.mention]
        relations.append(_link(head, tail, fullest.slot, "nearest", margin))
    slots: dict[int, list[str]] = defaultdict(list)  # each mention's, the likeliest first
    for option in scores:
        slots[option.mention].append(option.slot)
    analysed["mentions"] = [_trimmed(analysed["mentions"][i], slots[i]) for i in kept]
    analysed["relations"] = relations
    _note_for_the_filter(analysed, scenario)
    drop_notes(analysed)
    return kept


def _trimmed(mention: Mention, slots: list[str]) -> Mention:
    """Without the other fills, and the bulky traits that only the link models read."""
    mention["fills"] = {slot: mention["fills"][slot] for slot in slots}
    traits = mention["traits"]
    traits["context"], traits["capitals"] = [], []
    traits["kind"] = [trait for trait in traits["kind"] if trait.startswith("kind=")]
    return mention


def _note_for_the_filter(analysed: Analysis, scenario: Scenario) -> None:
    believed = [x for x in analysed["relations"] if x["event"] == "main" and x["score"] >= LINKED]
    named = [x for x in believed if scenario.anchor in (None, x["slot"])]
    # The filter reads around these. A text's one event is told wherever any filler stands.
    telling = believed if named and not scenario.equal_events else named
    analysed["anchors"] = sorted({x["tail"] for x in telling})
    traits = {f"filled={x['slot']}" for x in believed}
    traits |= {f"sure={x['slot']}" for x in believed if x["score"] >= SURE}
    analysed["notes"]["text_traits"] = sorted(traits)


def _link(head: int, tail: int, slot: str, event: str, margin: float) -> Relation:
    score = round(float(sigmoid(margin)), 4)
    return {"head": head, "tail": tail, "slot": slot, "event": event, "score": score}


def _show(doc: Doc, kept: list[int]) -> None:
    """The entities are now the believed proposals, beside any that the Doc came with."""
    proposed = list(doc.spans[KEY])
    ours = {(span.start, span.end, span.label) for span in proposed}
    others = [ent for ent in doc.ents if (ent.start, ent.end, ent.label) not in ours]
    spans = [proposed[i] for i in kept]
    doc.spans[KEY] = MentionSpans(doc, spans)
    used = {token for ent in others for token in range(ent.start, ent.end)}
    links = sorted(analysis(doc)["relations"], key=lambda link: -link["score"])
    believed = (spans[link["tail"]] for link in links if link["score"] >= LINKED)
    free = [span for span in believed if used.isdisjoint(range(span.start, span.end))]
    doc.set_ents(others + filter_spans(free))
