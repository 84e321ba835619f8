from datetime import datetime, timedelta, timezone
from email.utils import format_datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_seismic.collect.dates import parse_published


@pytest.mark.parametrize(
    ("written", "iso"),
    [
        ("2019-03-12", "2019-03-12"),
        ("20190312", "2019-03-12"),
        ("2019/3/2", "2019-03-02"),
        ("20190312T002000+0100", "2019-03-12T00:20:00+01:00"),
        ("2019-03-12T00:20:00.250Z", "2019-03-12T00:20:00+00:00"),
        ("2019-03-12 00:20:00 UTC", "2019-03-12T00:20:00+00:00"),
        ("mar., 12 mars 2019 00:20:00 +0100", "2019-03-12T00:20:00+01:00"),
        ("mar, 08 ene 2019 07:00:00 GMT", "2019-01-08T07:00:00+00:00"),
        ("Tue, 12 Mar 2019 00:20:00 GMT+1", "2019-03-12T00:20:00+01:00"),
        ("Mar 12, 2019 10:05 p.m. EST", "2019-03-12T22:05:00-05:00"),
        ("March 3rd, 2019", "2019-03-03"),
        ("samedi 1er août 2020 à 10h30", "2020-08-01T10:30:00"),
        ("martes, 3 de marzo de 2020 a las 00:15", "2020-03-03T00:15:00"),
        ("25/02/2024", "2024-02-25"),
        ("2/25/2024 9:00", "2024-02-25T09:00:00"),
        ("02.02.2024", "2024-02-02"),
        ("43681", "2019-08-04"),
        ("43681,75", "2019-08-04T18:00:00"),
        ("Wed Oct 10 20:19:24 +0000 2018", "2018-10-10T20:19:24+00:00"),
        ("Tue, 12 Mar 2019 00:20:00 -0000", "2019-03-12T00:20:00+00:00"),
        ("12 Mart 2019 Salı 10:00", "2019-03-12T10:00:00"),
        ("Selasa, 12 Maret 2019 10:00 WIB", "2019-03-12T10:00:00+07:00"),
        ("3 de marzo de 2020 | 10:00 p. m.", "2020-03-03T22:00:00"),
        ("Mar 12, 2019 12:05 AM", "2019-03-12T00:05:00"),
        ("12 févr. 2019 12:05:09 pm", "2019-02-12T12:05:09"),
        ("12 déc. 2019 13:05 -03:30", "2019-12-12T13:05:00-03:30"),
        ("25/2/24", "2024-02-25"),
        ("1552345200000", "2019-03-11T23:00:00+00:00"),
    ],
)
def test_spellings(written, iso):
    assert parse_published(written) == iso


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("01/02/2024", "ambiguous"),
        ("1.2.24 10:00", "ambiguous"),
        ("mars 2019", "lacks"),
        ("12 March", "lacks"),
        ("2019", "lacks"),
        ("hier", "not a date"),
        ("2019-02-30", "not a date"),
        ("2019-13-02", "not a date"),
        ("13/13/2019", "not a date"),
    ],
)
def test_what_is_not_one_certain_day_is_refused(written, cause):
    with pytest.raises(ValueError, match=cause):
        parse_published(written)


@settings(derandomize=True, deadline=None)
@given(st.datetimes(datetime(1970, 1, 1), datetime(2099, 1, 1)), st.integers(-48, 56))
def test_feed_dates_keep_their_offset(moment, quarters):
    moment = moment.replace(microsecond=0, tzinfo=timezone(timedelta(minutes=15 * quarters)))
    assert parse_published(format_datetime(moment)) == moment.isoformat()


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.from_regex(r"\d{1,12}|mars?|[-/:+., TZh]|GMT|pm|é", fullmatch=True)))
def test_anything_gives_a_date_or_a_cause(parts):
    try:
        iso = parse_published("".join(parts))
    except ValueError as error:
        assert "YYYY-MM-DD" in str(error)
    else:
        assert datetime.fromisoformat(iso)
