from pathlib import Path

import pytest

from spacy_seismic.extraction import Extractor
from spacy_seismic.learn.corpus_scores import score_articles
from spacy_seismic.learn.inline import read_inline
from spacy_seismic.loading import load_shipped


@pytest.fixture(scope="module")
def changes():
    nlp = load_shipped("en", "management")

    def read(text, slots=("post", "person_in", "person_out", "organization")):
        doc = nlp.make_doc(text)
        doc._.published = "1987-03-05"
        doc = nlp(doc)
        events = doc._.events if doc._.relevant else []
        return {tuple(e[s]["value"] if s in e else None for s in slots) for e in events}

    return read


def test_each_post_is_an_event(changes):
    assert changes(
        "ZEBLIN <ZBL> NAMES PRESIDENT\n\nZeblin Holdings Inc said Quentin Yablon has been named "
        "president and chief executive officer, replacing Thaddeus Okoro, who resigned."
    ) == {
        ("president", "Quentin Yablon", "Thaddeus Okoro", "Zeblin Holdings Inc"),
        ("chief executive officer", "Quentin Yablon", "Thaddeus Okoro", "Zeblin Holdings Inc"),
    }


def test_posts_kept_or_held_earlier_are_no_events(changes):
    assert changes(
        "TEXMOOR <TXM> PICKS PRESIDENT\n\nTexmoor Corp said Bruce S. Lang, formerly executive vice "
        "president, has been appointed president. He succeeds Leon Ferris, who remains chairman."
    ) == {("president", "Bruce S. Lang", "Leon Ferris", "Texmoor Corp")}


def test_a_chain_of_moves(changes):
    found = changes(
        "TEXMOOR <TXM> SHIFTS OFFICERS\n\nTexmoor Corp said Ann Lisle was elected president, "
        "succeeding Tom Royle.\n\nRoyle was named vice chairman."
    )
    # A name may come back as the surname that its sentence uses.
    assert {(post, new.split()[-1], old, firm) for post, new, old, firm in found} == {
        ("president", "Lisle", "Tom Royle", "Texmoor Corp"),
        ("vice chairman", "Royle", None, "Texmoor Corp"),
    }


def test_a_subsidiary_owns_its_post(changes):
    assert changes(
        "BOLT <BLT> UNIT GETS CHAIRMAN\n\nBolt Foods Inc said Rudy Marsh was named chairman of "
        "Bolt Canada Ltd, succeeding Ann Lisle."
    ) == {("chairman", "Rudy Marsh", "Ann Lisle", "Bolt Canada Ltd")}


def test_a_departure_has_no_newcomer(changes):
    assert changes(
        "Quillet CFO to go\n\nQuillet Inc said on Thursday that CFO Nadia Brook would step down."
    ) == {("chief financial officer", None, "Nadia Brook", "Quillet Inc")}


def test_an_announced_date_lies_ahead(changes):
    assert changes(
        "ZEBLIN <ZBL> NAMES TREASURER\n\nZeblin Corp said Dwight Weller will become treasurer "
        "on July 1.",
        ("post", "date"),
    ) == {("treasurer", "1987-07-01")}


def test_a_quoted_executive_is_no_change(changes):
    assert not changes(
        "ZEBLIN <ZBL> SEES HIGHER SALES\n\nZeblin Corp chairman and chief executive officer "
        "Dwight Weller said sales will rise by a tenth this year."
    )


def test_texts_with_several_changes_that_training_never_reads():
    extractor = Extractor("management")
    articles = list(
        read_inline(Path(__file__).with_name("several_changes.txt"), extractor.scenario)
    )
    assert score_articles(articles, extractor)["slots"]["f"] >= 85
