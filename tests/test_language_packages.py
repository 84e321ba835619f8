"""A tiny Portuguese, made outside the checkout, installed, and used as a user would."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from spacy_seismic import languages
from spacy_seismic.cli import app
from spacy_seismic.document import Document
from spacy_seismic.extraction import Extractor
from spacy_seismic.places import gazetteer

REPORT = "Um terramoto de magnitude 6,1 atingiu o Japão na segunda-feira e deixou 14 mortos."
TRANSLATIONS = {
    "seismic/pt.yml": {"terremoto": "terramoto", r"magnitud\b": "magnitude"},
    "casualties/pt.yml": {"muert": "mort"},
    "languages/pt.yml": {"lunes": "segunda"},
}


def seismic(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


@pytest.fixture
def folder(tmp_path):
    assert seismic("language", "new", "pt", tmp_path / "pt", "--from", "es").exit_code == 0
    yield tmp_path / "pt"
    languages.packages().pop("pt", None)
    gazetteer.overlays.pop("pt", None)
    for clear in gazetteer.cache_clearers:
        clear()


def replace_in(folder, name, changes):
    file = folder / "seismic_pt" / name
    text = file.read_text("utf-8")
    for old, new in changes.items():
        text, count = re.subn(old, new, text)
        assert count
    file.write_text(text, "utf-8")


def translate(folder):
    for name, changes in TRANSLATIONS.items():
        replace_in(folder, name, changes)


def events_in(folder, text):
    assert seismic("language", "check", folder).exit_code == 0
    document = Document(id="a", text=text, lang="pt", published="2026-03-03")
    [record] = Extractor(folder / "seismic_pt").records([document])
    return record["events"]


def test_check_names_what_is_left_to_translate(folder):
    replace_in(folder, "place-names.txt", {"# kind": "city | PT | Nowhereville | Nenhures\n# kind"})
    assert "<weekday>" in seismic("language", "check", folder).output
    translate(folder)
    said = seismic("language", "check", folder).output
    assert "<weekday>" not in said
    for gap in ("<month>", "no `home` row", "city | PT | Nowhereville", "no nationalities"):
        assert gap in said


def with_rule(rule):
    return {"\nrules:\n": f"\nrules:\n  - {rule}\n"}


@pytest.mark.parametrize(
    ("name", "changes", "cause"),
    [
        ("seismic/pt.yml", {"terremoto": "<tremor>|terremoto"}, "<tremor>"),
        ("casualties/pt.yml", with_rule("{label: DAMAGES, match: (mortos}"), "unbalanced"),
        ("impact/pt.yml", {"\nwords:\n": "\nwords:\n  casa: a <casa>\n"}, "by itself"),
        ("impact/pt.yml", with_rule("{cue: past, match: ontem, scope: 3}"), "`scope`"),
        ("impact/pt.yml", {"\nwords:\n": "\ninclude: pt.yml\nwords:\n"}, "includes itself"),
        ("languages/pt.yml", with_rule("ontem"), "must have `words`"),
    ],
)
def test_every_command_names_the_file_of_a_fault(folder, tmp_path, name, changes, cause):
    replace_in(folder, name, changes)
    (tmp_path / "news.jsonl").write_text(json.dumps({"text": REPORT, "lang": "pt"}))
    news = (tmp_path / "news.jsonl", "--scenario", folder / "seismic_pt")
    for command in (
        ("language", "check", folder),
        ("language", "build", folder),
        ("extract", *news),
        ("monitor", *news, "--db", tmp_path / "quakes.db", "--once"),
    ):
        result = seismic(*command)
        assert isinstance(result.exception, SystemExit), command
        assert f"{folder / 'seismic_pt' / name}: " in result.stderr
        assert cause in result.stderr
        assert "InputError" not in result.stderr


def test_check_names_every_file_that_has_a_fault(folder):
    for name in ("casualties/pt.yml", "seismic/pt.yml"):
        replace_in(folder, name, with_rule("{label: DAMAGES, match: (mortos}"))
    assert seismic("language", "check", folder).stderr.count("unbalanced") == 2


def test_a_list_that_no_pattern_uses_may_go(folder):
    translate(folder)
    replace_in(folder, "casualties/pt.yml", {"so_far": "ainda"})
    [event] = events_in(folder, f"{REPORT} No se reportaron heridos en Tokio.")
    assert event["deaths"]["value"] == 14


@pytest.mark.parametrize(
    ("lang", "source", "cause"),
    [("fr", "es", "itself holds"), ("dutch", "en", "two letters"), ("nl", "zz", "start from")],
)
def test_a_language_that_cannot_be_started_is_refused(tmp_path, lang, source, cause):
    result = seismic("language", "new", lang, tmp_path / "new", "--from", source)
    assert result.exit_code == 1
    assert cause in result.output
    assert not (tmp_path / "new").exists()


def test_a_file_in_another_encoding_is_named(folder):
    (folder / "seismic_pt" / "nationalities.txt").write_text("JP | japonês", "utf-16")
    assert "nationalities.txt: not text in UTF-8" in seismic("language", "check", folder).output


def test_new_overwrites_nothing(folder):
    assert "exists" in seismic("language", "new", "pt", folder).output


def test_a_corpus_teaches_the_filter_words_that_no_pattern_has(folder):
    translate(folder)
    drill = f"Ensaio geral amanhã. {REPORT}"
    assert events_in(folder, drill)
    texts = []
    for number in range(20):
        texts.append(f"## id=r{number} published=2026-03-03\nNotícia urgente hoje. {REPORT}")
        texts.append(f"## id=d{number} published=2026-03-03 relevant=no\n{drill}")
    (folder / "corpus").mkdir()
    (folder / "corpus" / "texts.txt").write_text("\n\n".join(texts), "utf-8")
    assert "Fitted the filter" in seismic("language", "build", folder).output
    assert not events_in(folder, drill)
    assert events_in(folder, f"Notícia urgente hoje. {REPORT}")


@pytest.mark.parametrize(
    ("written", "name"),
    [("Malatyada", "Malatya"), ("MALATYA'DA", "Malatya"), ("Erciş'te", "Erciş"), ("Van'ın", "Van")],
)
def test_a_case_ending_does_for_a_name_what_a_preposition_does(folder, written, name):
    translate(folder)
    endings = "\nwords:\n  name_suffix: da|te|in\n  locative_suffix: da|te\n"
    replace_in(folder, "languages/pt.yml", {"\nwords:\n": endings})
    [event] = events_in(folder, f"{written} terramoto de magnitude 6,1 deixou 14 mortos.")
    assert (event["location"]["value"], event["country"]["value"]) == (name, "TR")


def test_a_skipped_text_names_the_package_to_install(monkeypatch):
    monkeypatch.setattr(languages, "packages", dict)
    [record] = Extractor().records([Document(id="a", text="Terremoto a Napoli, magnitudo 4.4")])
    assert record["relevant"] is None
    assert "seismic_it" in record["skipped"]


def test_the_list_of_our_packages_is_whole():
    folders = (Path(__file__).parent.parent / "pipelines").glob("*/seismic_*")
    assert {data.parent.name for data in folders if languages.is_package(data)} <= set(
        languages.published()
    )


@pytest.mark.slow
def test_an_installed_language_gives_a_row(folder, tmp_path):
    translate(folder)
    assert seismic("language", "build", folder).exit_code == 0
    site, news = tmp_path / "site", tmp_path / "news.jsonl"
    news.write_text(json.dumps({"id": "a", "text": REPORT, "published": "2026-03-03"}))

    def python(*arguments):
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(site)},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    python("-m", "pip", "install", "--no-deps", "--no-build-isolation", "--target", site, folder)
    command = ("-c", "from spacy_seismic.cli import app; app()")
    python(*command, "monitor", news, "--once")
    [row] = map(json.loads, python(*command, "export", "--format", "jsonl").splitlines())
    values = {name: row["slots"][name]["value"] for name in ("deaths", "magnitude", "date")}
    assert values == {"deaths": 14, "magnitude": 6.1, "date": "2026-03-02"}
    assert row["country"] == "JP"
    script = """
import sys, spacy
opened = []
sys.addaudithook(lambda event, arguments: event == "open" and opened.append(str(arguments[0])))
spacy.load("seismic_fr")("Un séisme a frappé le Japon.")
assert not [file for file in opened if "seismic_pt" in file and "dist-info" not in file]
assert not {"seismic_pt", "spacy.lang.pt"} & set(sys.modules)
spacy.load("seismic_pt").to_disk("saved")
print(spacy.load("saved")(sys.argv[1]).cats["RELEVANT"] > 0.5)
"""
    assert python("-c", script, REPORT).strip() == "True"


def test_check_misses_a_list_that_the_code_reads_but_no_helper(folder):
    file = folder / "seismic_pt" / "languages" / "pt.yml"
    text = file.read_text("utf-8").replace("then_part", "and_part").replace("town_noun", "towns")
    file.write_text(text, "utf-8")
    assert "1 missing: <town_noun>" in seismic("language", "check", folder).output
