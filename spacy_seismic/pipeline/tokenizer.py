"""The shipped pipelines' tokenizer: the matcher's words, at a third of the stock one's cost."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import DummyTokenizer, registry
from spacy.vocab import Vocab

from spacy_seismic.matching.words import cut

_texts: WeakKeyDictionary[Doc, str] = WeakKeyDictionary()


class Tokenizer(DummyTokenizer):
    def __init__(self, vocab: Vocab) -> None:
        self.vocab = vocab

    def __call__(self, text: str) -> Doc:
        tokens = cut(text)
        doc = Doc(self.vocab, tokens.texts, tokens.spaces)
        _texts[doc] = text
        return doc


def text_of(doc: Doc) -> str:
    """`doc.text` joins the tokens again, which costs more than cutting them did."""
    return _texts.get(doc) or doc.text


@registry.tokenizers("seismic.Tokenizer.v1")
def make_tokenizer() -> Callable[[Language], Tokenizer]:
    return lambda nlp: Tokenizer(nlp.vocab)
