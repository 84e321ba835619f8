from datetime import date

import pytest

from spacy_seismic.matching.reading import Reading
from spacy_seismic.normalize.dates import calendar_date
from spacy_seismic.normalize.time_zones import settle_instant


@pytest.mark.parametrize(
    ("lang", "text", "value", "zone"),
    [
        ("en", "at ten to six on Monday", "05:50", "local"),
        ("en", "at five past four in the afternoon", "16:05", "local"),
        ("en", "at four thirty pm", "16:30", "local"),
        ("en", "10 minutes before midnight", "23:50", "local"),
        ("en", "2021-06-15T03:58:12Z", "03:58", "UTC"),
        ("en", "at 10:00 UTC+5:30", "10:00", "UTC+05:30"),
        ("en", "at 21:26 GMT-5", "21:26", "UTC-05:00"),
        ("en", "at 12:00 GMT 12 people died", "12:00", "UTC"),
        ("fr", "à 7 heures moins le quart", "06:45", "local"),
        ("fr", "à sept heures vingt-cinq du soir", "19:25", "local"),
        ("fr", "à minuit moins cinq", "23:55", "local"),
        ("es", "a las 21 horas y 42 minutos", "21:42", "local"),
        ("es", "a las tres y veinte de la tarde", "15:20", "local"),
        ("es", "a la una de la madrugada", "01:00", "local"),
        ("es", "a las 18H47 locales", "18:47", "local"),
        ("es", "a las 21:26 (GMT -5)", "21:26", "UTC-05:00"),
    ],
)
def test_time(fills, lang, text, value, zone):
    [fill] = fills(lang, text, "time")
    assert (fill["value"], fill["zone"]) == (value, zone)


@pytest.mark.parametrize(
    ("lang", "text", "published", "day"),
    [
        ("es", "Un sismo sacudió hoy Oaxaca.", "2026-03-11T02:05:00Z", "2026-03-10"),
        ("es", "Un sismo sacudió ayer Oaxaca.", "2026-03-11T02:05:00Z", "2026-03-09"),
        ("es", "Un sismo sacudió hoy Oaxaca.", "2026-03-11T02:05:00-06:00", "2026-03-11"),
        ("es", "Un sismo sacudió hoy Oaxaca.", "2026-03-11T00:00:00Z", "2026-03-11"),
        ("en", "A quake hit Tokyo today.", "2026-03-10T22:00:00Z", "2026-03-11"),
        ("en", "A quake hit Tokyo this afternoon.", "2026-03-10T16:00:00Z", "2026-03-10"),
        ("fr", "il y a 24 heures", "2026-03-10", "2026-03-09"),
        ("en", "on 07/11/2023", "2023-11-08", "2023-11-07"),
        ("en", "on 07/11/2023", "2023-07-12", "2023-07-11"),
        ("es", "el 12 de sept. de 2024", "2026-03-10", "2024-09-12"),
        ("es", "9 Mar 2025", "2026-03-10", "2025-03-09"),
        ("en", "The 1985 earthquake struck on 19 September.", "2026-03-10", "1985-09-19"),
        ("fr", "Le séisme de 1909 a eu lieu le 11 juin.", None, "1909-06-11"),
        ("es", "Fue el 1 de noviembre de 1755. El 1 de noviembre tembló.", None, "1755-11-01"),
        ("en", "The worst since 1985 struck on 19 September.", "2026-03-10", "2025-09-19"),
        ("en", "As in 1985, it struck on 9 March.", "2026-03-10", "2026-03-09"),
    ],
)
def test_day(fills, lang, text, published, day):
    assert fills(lang, text, "date", published)[-1]["value"] == day


@pytest.mark.parametrize(
    ("lang", "text", "day", "utc"),
    [
        ("en", "on Monday just before midnight", "2021-06-14", "2021-06-15T05:00:00Z"),
        ("en", "on Monday night around midnight", "2021-06-14", "2021-06-15T05:00:00Z"),
        ("en", "on Monday just after midnight", "2021-06-14", "2021-06-14T05:00:00Z"),
        ("fr", "la nuit de lundi à mardi, peu avant minuit", "2021-06-14", "2021-06-15T05:00:00Z"),
        ("es", "el lunes poco antes de la medianoche", "2021-06-14", "2021-06-15T05:00:00Z"),
        ("es", "el lunes a las 21:26 (GMT -3)", "2021-06-14", "2021-06-15T00:26:00Z"),
        # No quake comes after its report.
        ("es", "hoy a las 23:40", "2021-06-15", "2021-06-16T04:40:00Z"),
        ("es", "hoy a las 00:10", "2021-06-16", "2021-06-16T05:10:00Z"),
    ],
)
def test_instant(fills, lang, text, day, utc):
    published = "2021-06-16T00:30:00-05:00"
    [stated], [time] = (fills(lang, text, slot, published) for slot in ("date", "time"))
    settle_instant(stated, time, "America/Lima")
    assert (stated["value"], time["utc"]) == (day, utc)


def test_a_weekday_is_kept_where_its_day_is_unknown(fills):
    assert fills("en", "on Friday", "date", None)[0]["weekday"] == 4
    assert "weekday" not in fills("en", "on Friday", "date")[0]


@pytest.mark.parametrize(("days_ahead", "day"), [(14, "2020-09-03"), (182, "2021-09-03")])
def test_how_far_ahead_a_day_may_lie(ruler, days_ahead, day):
    reading = Reading("3 September", ruler("en").grammar, "en", date(2021, 6, 16), days_ahead)
    match = next(match for match in reading.matches() if match.rule.get("label") == "DATE")
    assert calendar_date(match)["value"] == day
