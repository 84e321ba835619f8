"""`seismic_segmenter` with `method = "kernel"`: which sentences hold an event."""

from spacy.tokens import Doc

from spacy_seismic.pipeline.analysis import Analysis, analysis
from spacy_seismic.pipeline.learnt.kernels import Kernel
from spacy_seismic.pipeline.learnt.storage import Learnt
from spacy_seismic.pipeline.learnt.weights import Array, sigmoid
from spacy_seismic.pipeline.network.segmenter import SEGMENTS


class KernelSegmenter(Learnt):
    labels = SEGMENTS

    def annotate(self, doc: Doc) -> None:
        analysed, kernel = analysis(doc), Kernel(**self.settings["kernel"])
        set_segments(
            analysed, self.models["sentences"].margins(kernel, kernel.sentence_rows(analysed))
        )


def set_segments(analysed: Analysis, margins: Array) -> None:
    """`margins` are each sentence's, for holding the main event and for holding another."""
    for sentence, (main, other) in zip(analysed["sentences"], margins.tolist(), strict=True):
        holds_event = max(main, other) > -0.3
        sentence["segment"] = SEGMENTS[other > main] if holds_event else "background"
        sentence["main"] = round(float(sigmoid(2 * main)), 3)
