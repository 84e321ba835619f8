"""The components under spaCy's own training and scoring."""

import random
from pathlib import Path

import pytest
import spacy
from spacy.cli.debug_config import debug_config
from spacy.cli.debug_data import debug_data
from spacy.cli.evaluate import evaluate
from spacy.cli.train import train
from spacy.tokens import DocBin

from spacy_seismic.learn.examples import annotated_doc, example_of, read_folder
from spacy_seismic.paths import ASSETS
from spacy_seismic.scenario import Scenario

ROOT = Path(__file__).parent.parent.parent
EARLIER = ["seismic_ruler", "seismic_segmenter", "seismic_relations", "seismic_template"]


@pytest.fixture(scope="module")
def articles():
    """Reports and other texts that name a quake, in turn."""
    scenario = Scenario.read(ASSETS / "seismic" / "scenario.yml")
    found = [a for a in read_folder(ROOT / "corpus/seismic/en", scenario) if not a.borderline]
    random.Random(0).shuffle(found)
    reports = [article for article in found if article.relevant]
    others = [a for a in found if not a.relevant and "quake" in a.text]
    return [article for pair in zip(reports[:80], others, strict=False) for article in pair]


def examples_of(nlp, articles):
    return [example_of(annotated_doc(nlp, article)) for article in articles]


def test_the_filter_is_fitted_by_initialize(articles):
    nlp = spacy.load("seismic_en", exclude=["seismic_relevance"])
    relevance = nlp.add_pipe("seismic_relevance")
    assert relevance.labels == ("RELEVANT",)
    unfitted = nlp.evaluate(examples_of(nlp, articles[100:]))["relevance_f"]
    relevance.initialize(lambda: examples_of(nlp, articles[:100]), nlp=nlp)
    assert nlp.evaluate(examples_of(nlp, articles[100:]))["relevance_f"] > unfitted + 0.05


def test_update_moves_the_filter_and_keeps_what_it_knew(articles):
    nlp = spacy.load("seismic_en")
    text = "A magnitude 3.1 earthquake was felt in Reno on Monday."
    reference = nlp.make_doc(text)
    reference.cats["RELEVANT"] = 0
    before = nlp(text).cats["RELEVANT"]
    known = nlp.evaluate(examples_of(nlp, articles))["relevance_f"]
    for _ in range(3):
        losses = nlp.update([example_of(reference)], exclude=EARLIER, annotates=EARLIER)
    assert losses["seismic_relevance"] > 0
    assert nlp(text).cats["RELEVANT"] < before
    assert nlp.evaluate(examples_of(nlp, articles))["relevance_f"] > known - 0.03


def test_spacy_train_fits_all_the_components(articles, tmp_path):
    config = spacy.util.load_config(ROOT / "configs/train.cfg")
    config["nlp"] |= {"lang": "en", "pipeline": [*EARLIER, "seismic_relevance"]}
    for name in ("seismic_ruler", "seismic_template", "seismic_relevance"):
        config["components"][name] = {"factory": name}
    config["training"] |= {"annotating_components": EARLIER, "max_steps": 60, "eval_frequency": 60}
    config.to_disk(tmp_path / "train.cfg")
    blank, paths = spacy.blank("en"), {}
    for name, part in (("train", articles[:120]), ("dev", articles[120:])):
        paths[f"paths.{name}"] = str(tmp_path / f"{name}.spacy")
        docs = [annotated_doc(blank, article) for article in part]
        DocBin(docs=docs, store_user_data=True).to_disk(paths[f"paths.{name}"])
    train(tmp_path / "train.cfg", tmp_path / "out", overrides=paths)
    scores = spacy.load(tmp_path / "out/model-last").meta["performance"]
    assert scores["relevance_f"] > 0.72  # keeping every text gives 0.67
    assert scores["slots_f"] > 0.6


def saved(path, docs):
    DocBin(docs=list(docs), store_user_data=True).to_disk(path)
    return path


def test_spacy_evaluate_shows_entities_slots_and_the_category(articles, tmp_path):
    blank = spacy.blank("en")
    gold = saved(tmp_path / "gold.spacy", (annotated_doc(blank, a) for a in articles[:40]))
    scores = evaluate("seismic_en", gold)
    assert min(scores["ents_f"], scores["spans_sc_f"], scores["cats_score"]) > 0.7
    assert scores["spans_sc_per_type"]["magnitude"]["f"] > 0.8
    assert scores["cats_f_per_type"]["RELEVANT"]["f"] == scores["cats_score"]


def test_references_in_spacys_own_form_score_what_they_hold(shipped):
    nlp = shipped("en")
    reference = nlp.make_doc("An earthquake hit Lima.")
    reference.ents = [reference.char_span(3, 13, "EVENT_TYPE")]
    scores = nlp.evaluate([example_of(reference)])
    assert (scores["ents_p"], scores["ents_r"]) == (0.5, 1)
    assert scores["slots_f"] is scores["relevance_f"] is None


def test_a_config_can_swap_a_scorer(articles):
    spacy.registry.scorers("texts.v1")(lambda: lambda examples, **_: {"texts": len(examples)})
    config = {"components": {"seismic_template": {"scorer": {"@scorers": "texts.v1"}}}}
    nlp = spacy.load("seismic_en", config=config)
    assert nlp.evaluate(examples_of(nlp, articles[:3]))["texts"] == 3


def test_spacys_debug_commands_pass_the_config(articles, tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("seismic_ruler")
    docs = list(nlp.pipe(annotated_doc(nlp, article) for article in articles))
    paths = {
        "paths.train": str(saved(tmp_path / "train.spacy", docs[:120])),
        "paths.dev": str(saved(tmp_path / "dev.spacy", docs[120:])),
    }
    # Either exits if it finds a fault.
    debug_config(ROOT / "configs/train.cfg", overrides=paths)
    debug_data(ROOT / "configs/train.cfg", config_overrides=paths)
