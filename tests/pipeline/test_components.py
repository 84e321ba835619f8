import json
import subprocess
import sys
from datetime import date, datetime

import pytest
import spacy
from spacy.tokens import DocBin, Span

from spacy_seismic.normalize import normalizers
from spacy_seismic.pipeline.analysis import analysis

REPORT = "Un séisme de magnitude 5,8 a fait 14 morts lundi à Agadir."
LONGER = (
    "Un séisme de magnitude 6,1 a frappé Norcia mardi à 3h36, faisant au moins 12 morts. "
    "Il a été ressenti jusqu'à Rome.\n\n"
    "En 2009, un séisme de magnitude 6,3 avait fait 309 morts à L'Aquila."
)
NAMES = ["ruler", "segmenter", "relations", "template", "relevance"]


def values(event):
    return {slot: fill["value"] for slot, fill in event.items() if isinstance(fill, dict)}


def run_python(code, folder):
    done = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_the_contract(shipped, analyse):
    assert shipped("fr").pipe_names == [f"seismic_{name}" for name in NAMES]
    doc = analyse("fr", LONGER, "2016-08-24")
    assert [s._.segment for s in doc.sents] == ["main", "main", "secondary"]
    assert (doc.ents[1].label_, doc.ents[1]._.value) == ("MAGNITUDE", 6.1)
    assert doc._.relevant and doc.cats["RELEVANT"] > 0.5
    main, earlier = doc._.events
    assert main is doc._.event
    assert values(main).items() >= {"date": "2016-08-23", "deaths": 12, "country": "IT"}.items()
    assert main["time"]["utc"] == "2016-08-23T01:36:00Z"
    assert [place["value"] for place in main["felt_in"]] == ["Rome"]
    assert values(earlier).items() >= {"deaths": 309, "location": "L'Aquila"}.items()
    linked = {r["tail"] for r in doc._.relations if r["head"] == 0 and r["score"] > 0.5}
    assert 1 in linked and len(doc.ents) - 1 not in linked


def test_every_value_shows_its_evidence(analyse):
    doc = analyse("fr", LONGER, "2016-08-24")
    for fill in (f for event in doc._.events for f in event.values() if isinstance(f, dict)):
        assert fill["text"] == doc.text[fill["start"] : fill["end"]]
        assert not any(name.startswith("_") for name in fill)


@pytest.mark.parametrize("text", ["", " \n", "Le ministre a parlé lundi à Paris."])
def test_no_event(analyse, text):
    doc = analyse("fr", text)
    assert (doc._.event, doc._.events, doc._.relevant) == (None, [], False)
    assert doc.cats == {"RELEVANT": 0}


def test_a_bad_publication_date_is_refused(shipped):
    with pytest.raises(ValueError, match="ISO 8601"):
        shipped("fr").make_doc(REPORT)._.published = "last Monday"


@pytest.mark.parametrize("strategy", ["position", "confidence", "pagerank", "hybrid", "vote"])
@pytest.mark.parametrize("method", ["crf", "heuristic"])
def test_every_strategy_reads_a_plain_report(strategy, method):
    config = {
        "components.seismic_template.strategy": strategy,
        "components.seismic_segmenter.method": method,
    }
    nlp = spacy.load("seismic_fr", config=config)
    doc = nlp.make_doc(LONGER)
    doc._.published = "2016-08-24"
    assert values(nlp(doc)._.event).items() >= {"magnitude": 6.1, "deaths": 12}.items()


@pytest.mark.parametrize(
    ("strategy", "magnitude", "deaths"),
    [
        ("position", 5.1, 10),  # the first
        ("confidence", 5.2, 20),  # the best link
        ("pagerank", 5.3, 30),  # the most central
        ("hybrid", 5.1, 20),  # position for a measure, confidence for a count
        ("vote", 5.4, 40),  # said twice
    ],
)
def test_each_strategy_chooses_in_its_own_way(strategy, magnitude, deaths):
    nlp = spacy.blank("en")
    nlp.add_pipe("seismic_ruler")
    template = nlp.add_pipe("seismic_template", config={"strategy": strategy})
    reports = " ".join(f"Magnitude 5.{n}, and {n}0 dead." for n in (1, 2, 3, 4, 4))
    found = analysis(nlp(f"A quake. {reports}", disable=["seismic_template"]))
    link = {"head": 0, "event": "main"}
    found["relations"] = [link | {"tail": 0, "slot": "type", "score": 1}]
    for n, score in enumerate([0.5, 0.9, 0.6, 0.85, 0.85]):
        found["relations"].append(link | {"tail": 2 * n + 1, "slot": "magnitude", "score": score})
        found["relations"].append(link | {"tail": 2 * n + 2, "slot": "deaths", "score": score})
    third = {"head": 5, "tail": 6, "slot": "deaths", "event": "nearest", "score": 1}
    found["relations"].append(third)
    event = values(template.events(found)[0])
    assert (event["magnitude"], event["deaths"]) == (magnitude, deaths)


def test_an_unknown_strategy_is_refused():
    with pytest.raises(ValueError, match="position, confidence"):
        spacy.blank("en").add_pipe("seismic_template", config={"strategy": "guess"})


def test_a_users_entities_and_sentences_are_kept(shipped):
    nlp = spacy.blank("fr")
    for name in shipped("fr").pipe_names:
        nlp.add_pipe(name, source=shipped("fr"))
    doc = nlp.make_doc(REPORT)
    doc.ents = [Span(doc, 11, 12, "CITY")]
    for token in doc:
        token.is_sent_start = token.i in (0, 5)
    doc = nlp(doc)
    assert [(e.text, e.label_) for e in doc.ents][-2:] == [("lundi", "DATE"), ("Agadir", "CITY")]
    assert [sentence.start for sentence in doc.sents] == [0, 5]
    assert doc._.event["location"]["value"] == "Agadir"


def test_missing_steps_are_named():
    nlp = spacy.blank("en")
    nlp.add_pipe("seismic_template")
    with pytest.raises(ValueError, match="needs seismic_ruler"):
        nlp("A quake.")
    nlp.add_pipe("seismic_ruler", first=True)
    nlp.add_pipe("seismic_relations", after="seismic_ruler")
    with pytest.raises(ValueError, match="not trained"):
        nlp("A quake.")


def test_added_patterns_and_callbacks_are_saved(tmp_path):
    normalizers.register("shout", func=lambda match: {"value": match.text().upper()})
    nlp = spacy.blank("en")
    ruler = nlp.add_pipe("seismic_ruler")
    rule = {"label": "SOUND", "match": "loud? <noise>", "normalize": "shout"}
    with pytest.warns(UserWarning, match="no slot with the label SOUND"):
        ruler.add_patterns([rule], {"noise": "boom"})
    with pytest.raises(ValueError, match="no callback"):
        ruler.add_patterns([{"label": "SOUND", "match": "bang", "normalize": "whisper"}])
    nlp.to_disk(tmp_path)
    from_bytes = spacy.blank("en")
    from_bytes.add_pipe("seismic_ruler")
    for copy in (spacy.load(tmp_path), from_bytes.from_bytes(nlp.to_bytes())):
        assert [ent._.value for ent in copy("A loud boom, a quake").ents] == [
            "LOUD BOOM",
            "earthquake",
        ]


def test_a_moved_pipeline_and_a_docbin_in_a_new_process(shipped, analyse, tmp_path):
    doc = analyse("fr", REPORT, "2019-03-11")
    shipped("fr").to_disk(tmp_path / "saved")
    (tmp_path / "saved").rename(tmp_path / "moved")
    DocBin(docs=[doc], store_user_data=True).to_disk(tmp_path / "docs.spacy")
    code = """
import json, spacy
from spacy.tokens import DocBin
nlp = spacy.load("moved")
[read] = DocBin().from_disk("docs.spacy").get_docs(nlp.vocab)
again = nlp.make_doc(read.text)
again._.published = read._.published
assert nlp(again)._.events == read._.events
print(json.dumps([read._.events, [ent._.value for ent in read.ents]]))
"""
    assert run_python(code, tmp_path) == [doc._.events, [ent._.value for ent in doc.ents]]


@pytest.mark.parametrize("start_method", ["fork", "spawn"])
def test_two_processes(analyse, tmp_path, start_method):
    days = ["2019-03-11", date(2019, 3, 19), datetime(2019, 3, 27, 8)]
    code = f"""
import datetime, json, multiprocessing, spacy
multiprocessing.set_start_method({start_method!r})
nlp = spacy.load("seismic_fr")
nlp({REPORT!r})
docs = [nlp.make_doc({REPORT!r}) for _ in range(3)]
for doc, day in zip(docs, {days!r}):
    doc._.published = day
print(json.dumps([doc._.events for doc in nlp.pipe(docs, n_process=2, batch_size=1)]))
"""
    assert run_python(code, tmp_path) == [analyse("fr", REPORT, day)._.events for day in days]


def test_a_callback_can_be_registered_anew():
    for depth in (11, 22):
        normalizers.register("test_depth", func=lambda match, depth=depth: {"value": depth})
        nlp = spacy.load("seismic_en")
        rule = {"label": "DEPTH", "match": "far down", "normalize": "test_depth"}
        nlp.get_pipe("seismic_ruler").add_patterns([rule])
        assert nlp("A quake struck far down.").ents[-1]._.value == depth
