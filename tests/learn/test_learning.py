import json
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
import spacy
from spacy.tokens import Doc
from spacy.util import is_package

from spacy_seismic.document import InputError
from spacy_seismic.learn.active import uncertainty
from spacy_seismic.learn.assembly import save
from spacy_seismic.learn.teaching import QUICK, Settings, Trainer, learn
from spacy_seismic.pipeline.learnt.kernels import Kernel
from spacy_seismic.scenario import Scenario
from tests.learn.invented import appointments, articles_of, recalls

TEXT = (
    "Its rival Orbis Inc employs 340 people in Lyon.\n\n"
    "Quenby Ltd is recalling 512 heaters and ladders sold in Bristol, it said on Thursday."
)
RECALL = {
    "maker": "Quenby Ltd",
    "units": 512,
    "product": ["heaters", "ladders"],
    "town": "Bristol",
    "date": "2031-03-06",
}


def values(event):
    return {
        slot: [f["value"] for f in fill] if isinstance(fill, list) else fill["value"]
        for slot, fill in event.items()
    }


def run(nlp, text=TEXT):
    doc = nlp.make_doc(text)
    doc._.published = "2031-03-08"
    return nlp(doc)


@pytest.fixture(scope="module")
def articles(tmp_path_factory):
    return articles_of(recalls(24), tmp_path_factory.mktemp("recalls"))


@pytest.fixture(scope="module")
def nlp(articles):
    return learn(articles, lang="en")


@pytest.fixture(scope="module")
def saved(nlp, tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved")
    save(nlp, folder)
    return folder


def test_slots_and_their_types_are_inferred(nlp):
    slots = nlp.get_pipe("seismic_template").scenario.slots
    assert {name: (slot.type, slot.many) for name, slot in slots.items()} == {
        "maker": ("text", False),
        "units": ("count", False),
        "product": ("text", True),
        "town": ("place", False),
        "date": ("date", False),
    }


def test_a_saved_scenario_is_the_five_components_and_normalises(saved):
    nlp = spacy.load(saved)
    names = ["ruler", "segmenter", "relations", "template", "relevance"]
    assert list(nlp.pipe_factories.values()) == [f"seismic_{name}" for name in names]
    doc = run(nlp)
    assert values(doc._.event) == RECALL
    assert doc._.event["town"]["country"] == "GB"
    assert [ent._.value for ent in doc.ents] == [
        *("Quenby Ltd", 512, "heaters", "ladders", "Bristol", "2031-03-06")
    ]
    assert [sentence._.segment for sentence in doc.sents] == ["background", "main"]


@pytest.mark.parametrize("text", ["", " \n\n ", "?", "The weather in Leeds was mild on Monday."])
def test_a_text_with_nothing_in_it_has_no_event(nlp, text):
    assert (nlp(text)._.events, nlp(text)._.relevant) == ([], False)


def test_bytes_and_processes_give_the_same_events(nlp, saved):
    copy = spacy.load(saved).from_bytes(nlp.to_bytes())
    expected = nlp(TEXT)._.events
    assert [doc._.events for doc in copy.pipe([TEXT] * 2, n_process=2)] == [expected] * 2


def test_the_sieve_drops_proposals_but_no_answer(saved):
    nlp = spacy.load(saved)
    ruler = nlp.get_pipe("seismic_ruler")
    sifted = len(ruler.match(TEXT)["mentions"])
    assert values(run(nlp)._.event) == RECALL
    del ruler.models["sieve"]
    assert len(ruler.match(TEXT)["mentions"]) > sifted


def test_a_doc_can_be_saved_between_the_components(nlp):
    doc = nlp.make_doc(TEXT)
    doc._.published = "2031-03-08"
    data = nlp.get_pipe("seismic_ruler")(doc).to_bytes()
    doc = nlp(Doc(nlp.vocab).from_bytes(data), disable=["seismic_ruler"])
    assert values(doc._.event) == RECALL


def test_running_needs_no_scikit_learn(saved):
    code = (
        f"import spacy, sys; spacy.load({str(saved)!r})({TEXT!r}); print('sklearn' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_learning_again_gives_the_same_files(articles, saved, tmp_path):
    save(learn(articles, lang="en"), tmp_path)
    files = [file.relative_to(saved) for file in saved.rglob("*.*")]
    assert {file.suffix for file in files} == {".json", ".npz", ".yml", ".cfg"}
    assert [f for f in files if (saved / f).read_bytes() != (tmp_path / f).read_bytes()] == []


def test_another_format_is_refused(saved, tmp_path):
    shutil.copytree(saved, tmp_path / "later")
    (tmp_path / "later/seismic_ruler/learnt.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(ValueError, match="learnt in format 99"):
        spacy.load(tmp_path / "later")


@pytest.mark.parametrize(
    "settings",
    [
        Settings(("patterns",)),
        Settings(("tokens",)),
        Settings(("kernels",)),
        Settings(("kernels",), Kernel(("sequence",), "sum")),
        Settings(("kernels",), Kernel(("phrase",), "rbf", "neighbours")),
    ],
    ids=str,
)
def test_each_learner_works_alone(articles, settings):
    nlp = learn(articles, lang="en", settings=replace(settings, folds=3))
    assert values(run(nlp)._.event) == RECALL


def test_an_edit_of_the_patterns_takes_effect(articles, tmp_path):
    save(learn(articles, lang="en", settings=Settings(("patterns",), folds=3)), tmp_path)
    text = "Quenby Ltd is recalling 512 strollers sold in Bristol, it said on Thursday."
    file = tmp_path / "seismic_ruler" / "patterns.yml"
    file.write_text(file.read_text().replace("heaters", "heaters | strollers"))
    assert values(run(spacy.load(tmp_path), text)._.event)["product"] == ["strollers"]
    file.write_text(file.read_text().replace("strollers", "(strollers"))
    with pytest.raises(ValueError, match=r"patterns\.yml: unbalanced"):
        spacy.load(tmp_path)


def test_a_general_pipeline_gives_the_parse_kernel(articles, tmp_path):
    general = "en_core_web_sm" if is_package("en_core_web_sm") else "fr_core_news_sm"
    if not is_package(general):
        pytest.skip("needs en_core_web_sm or fr_core_news_sm")
    settings = Settings(("kernels",), Kernel(("parse",)), general, folds=3)
    save(learn(articles, lang="en", settings=settings), tmp_path)
    nlp = spacy.load(tmp_path)
    assert len(nlp.get_pipe("seismic_relations").models["fillers"].say) > 0
    assert values(run(nlp)._.event)["maker"] == "Quenby Ltd"


def test_scores_come_from_texts_that_were_not_learnt_from(articles, nlp):
    assert nlp.meta["performance"]["slots_f"] > 0.9
    # One text's only mark of a slot can be learnt by heart, but never found when it is held out.
    odd = replace(articles[0].marks[0], slot="oddity")
    articles = [replace(articles[0], marks=[*articles[0].marks, odd]), *articles[1:]]
    scores = learn(articles, lang="en", settings=QUICK).meta["performance"]["slots_per_type"]
    assert (scores["oddity"]["n"], scores["oddity"]["r"]) == (1, 0)


def test_events_of_equal_standing_share_their_fillers(tmp_path):
    nlp = learn(articles_of(appointments(30), tmp_path), lang="en")
    doc = nlp(
        "Orbis Corp said Ann Lee was named president and treasurer, succeeding Tom Roy.\n\n"
        "Eva Holm resigned as president of Quenby Corp and will be replaced by Raj Patel."
    )
    assert [values(event) for event in doc._.events] == [
        {"company": "Orbis Corp", "comes": "Ann Lee", "post": "president", "goes": "Tom Roy"},
        {"company": "Orbis Corp", "comes": "Ann Lee", "post": "treasurer", "goes": "Tom Roy"},
        {"company": "Quenby Corp", "comes": "Raj Patel", "post": "president", "goes": "Eva Holm"},
    ]


def test_one_span_fills_two_slots(tmp_path):
    articles = articles_of(recalls(12).replace("|maker]", "|maker,seller]"), tmp_path)
    event = values(run(learn(articles, lang="en", settings=QUICK))._.event)
    assert event["maker"] == event["seller"] == "Quenby Ltd"


def test_written_rules_and_stated_values_are_used(tmp_path):
    rule = "rules: [{label: RISK, match: fire|burns, with: {value: heat}}]"
    (tmp_path / "en.yml").write_text(rule)
    inline = "".join(
        f"##\nThe {thing} may cause [fire|risk=heat]. [Nobody|hurt=0] was hurt.\n"
        for thing in ("kettle", "lamp", "heater", "iron", "oven", "drill")
    )
    scenario = Scenario.from_dict({"name": "x", "slots": {"risk": {}, "hurt": {"type": "count"}}})
    nlp = learn(articles_of(inline, tmp_path), scenario, [tmp_path / "en.yml"], lang="en")
    event = nlp("The toaster may cause burns. Nobody was hurt.")._.event
    assert values(event) == {"risk": "heat", "hurt": 0}


def test_negatives_teach_relevance(tmp_path):
    rumours = recalls(12, seed=5).replace("## id=", "## relevant=no id=n")
    rumours = rumours.replace(
        "2031-03-08\n", "2031-03-08\nThis is a false rumour, officials warn.\n"
    )
    nlp = learn(articles_of(recalls(18) + rumours, tmp_path), lang="en", settings=QUICK)
    assert run(nlp)._.relevant
    assert not run(nlp, f"This is a false rumour, officials warn.\n\n{TEXT}")._.relevant


def test_a_language_with_no_rules_of_its_own(articles):
    event = values(run(learn(articles, lang="de", settings=QUICK))._.event)
    assert (event["maker"], event["units"]) == ("Quenby Ltd", 512)


def test_a_teacher_is_less_sure_of_an_unfamiliar_text(articles):
    trainer = Trainer("en", settings=QUICK)
    nlp = trainer.train(articles)
    assert trainer.guess(nlp, TEXT, "2031-03-08")._.events == run(nlp)._.events
    odd = "Quenby Ltd and Orbis Ltd took back 512 or 600 lamps near Bristol and Leeds."
    assert uncertainty(trainer.guess(nlp, odd)) > uncertainty(trainer.guess(nlp, TEXT))


def test_two_examples_are_enough_and_one_is_not(articles):
    assert learn(articles[:2], lang="en").meta["performance"]["texts"] == 2
    with pytest.raises(InputError, match="needs 2 marked texts"):
        learn(articles[:1], lang="en")


@pytest.mark.parametrize("learner", ["patterns", "tokens", "kernels"])
def test_examples_with_nothing_in_common_give_a_pipeline_that_finds_nothing(tmp_path, learner):
    articles = articles_of("##\n[red|a] sky\n##\nbig [dog|b,a@2]\n", tmp_path)
    assert learn(articles, lang="en", settings=Settings((learner,)))("calm sea")._.events == []


def test_a_country_slot_holds_a_code(tmp_path):
    countries = ("France", "Japan", "Kenya", "Peru", "Canada", "Spain")
    inline = "".join(f"##\nSales were banned in [{country}|where].\n" for country in countries)
    scenario = Scenario.from_dict({"name": "x", "slots": {"where": {"type": "country"}}})
    nlp = learn(articles_of(inline, tmp_path), scenario, lang="en", settings=QUICK)
    assert values(nlp("Sales were banned in Italy.")._.event) == {"where": "IT"}


def test_dates_lie_ahead_where_the_examples_do(tmp_path):
    inline = "".join(
        f"## published=2031-03-08\nThe shop opens on [June {day}|opening=2031-06-{day}].\n"
        for day in range(10, 16)
    )
    nlp = learn(articles_of(inline, tmp_path), lang="en", settings=QUICK)
    for written, day in (("May 1", "2031-05-01"), ("May 1, 2030", "2030-05-01")):
        assert values(run(nlp, f"The shop opens on {written}.")._.event) == {"opening": day}
