import pytest

from spacy_seismic.document import InputError
from spacy_seismic.learn.inline import read_inline
from spacy_seismic.learn.inline_writer import write_inline
from spacy_seismic.paths import ASSETS
from spacy_seismic.scenario import Scenario

SCENARIO = Scenario.read(ASSETS / "seismic" / "scenario.yml")
BODY = "A [quake|type] left [9 dead|deaths:share=9]; [another|type@2], [4|deaths:revised@2=4].\n"


def read(path, content):
    path.write_text(content, "utf-8")
    (article,) = read_inline(path, SCENARIO)
    return article


def test_roles_qualifiers_and_fresh_events_are_read_and_written_back(tmp_path):
    article = read(tmp_path / "a.txt", f"## id=a relevant=maybe role=follow_up fresh=2\n{BODY}")
    assert (article.relevant, article.borderline) == (False, "maybe")
    assert (article.role, article.fresh) == ("follow_up", [1])
    tolls = [(m.qualifier, m.event, m.value) for m in article.marks if m.slot == "deaths"]
    assert tolls == [("share", 0, 9), ("revised", 1, 4)]
    assert read(tmp_path / "b.txt", write_inline(article)) == article


def test_letter_case_and_a_no_break_space_change_nothing(tmp_path):
    clean = f"## id=a role=follow_up\n# Title\n{BODY}"
    typed = clean.replace("follow_up", "Follow_Up").replace(":share", ":Share")
    typed = typed.replace("# Title", "#\N{NO-BREAK SPACE}Title")
    assert read(tmp_path / "a.txt", typed) == read(tmp_path / "b.txt", clean)


@pytest.mark.parametrize(
    ("relevant", "role"),
    [("yes", "announcement"), ("maybe", "announcement"), ("no", "mention"), ("old", "mention")],
)
def test_the_default_role_follows_from_relevance(tmp_path, relevant, role):
    assert read(tmp_path / "a.txt", f"## relevant={relevant}\n{BODY}").role == role


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f"## role=update\n{BODY}", "role is one of"),
        (f"## fresh=yes\n{BODY}", "fresh lists"),
        ("## id=a\n[9 dead|deaths:part=9]", "':part' is not one of"),
        ("## id=a\n[Lima|location:share]", "goes with a count"),
    ],
)
def test_a_wrong_key_or_qualifier_is_named(tmp_path, content, message):
    error = read(tmp_path / "a.txt", content)
    assert isinstance(error, InputError)
    assert message in str(error)
