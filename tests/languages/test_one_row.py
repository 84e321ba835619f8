"""One quake, reported in every language that the project reads."""

import json

from typer.testing import CliRunner

from spacy_seismic.cli import app

REPORTS = {
    "tr": "Malatya'da bugün 6,4 büyüklüğünde deprem meydana geldi. 9 kişi hayatını kaybetti.",
    "en": "A magnitude 6.3 earthquake struck eastern Turkey on Sunday, killing 14 people.",
    "id": "Gempa magnitudo 6,4 mengguncang Malatya, Turki, Minggu (9/3/2031). 20 orang tewas.",
    "es": "Un terremoto de magnitud 6,4 dejó hoy 25 muertos en Malatya, en Turquía.",
    "fr": "Un séisme de magnitude 6,4 a fait 28 morts dimanche à Malatya, en Turquie.",
    "it": "Sale a trentuno il numero dei morti per il sisma di magnitudo 6.4 di oggi in Turchia.",
}


def test_one_quake_in_six_languages_is_one_row(tmp_path):
    news, store = tmp_path / "news.jsonl", str(tmp_path / "events.db")
    with news.open("w", encoding="utf-8") as file:  # no language is declared: each is identified
        for hour, (lang, text) in enumerate(REPORTS.items(), start=10):
            published = f"2031-03-09T{hour}:00:00+00:00"
            print(json.dumps({"id": lang, "published": published, "text": text}), file=file)

    runner = CliRunner()
    assert runner.invoke(app, ["monitor", str(news), "--once", "--db", store]).exit_code == 0
    exported = runner.invoke(app, ["export", "--db", store, "--format", "jsonl"]).stdout

    (row,) = map(json.loads, exported.splitlines())
    assert row["languages"] == sorted(REPORTS)
    assert row["slots"]["country"]["value"] == "TR"
    assert row["slots"]["deaths"]["value"] == 31
