import pytest

from spacy_seismic.collect import read

STORY = "Un séisme de magnitude 6,1 a fait 12 morts lundi à Sumatra."
NOTICE = "Nous utilisons des cookies pour mesurer l'audience. Vous pouvez les accepter. " * 5
LINKS = [
    "<a href='/a'>Séisme de magnitude 7,8 au Népal : 9 000 morts</a>",
    "<a href='/b'>Un séisme fait 300 morts en Italie</a>",
]


def page(body, head=""):
    return f"""<!doctype html><html lang="fr-FR"><head>{head}
    <title>Séisme à Sumatra | Le Journal</title><script>var built = "2021-06-30"</script></head>
    <body>{body}<footer>© 2024</footer></body></html>"""


@pytest.mark.parametrize(
    "banner", [f"<div id='consent'>{NOTICE}</div>", f"<p>{NOTICE}</p><button>OK</button>"]
)
@pytest.mark.parametrize("holder", ["article", "div"])
@pytest.mark.parametrize(
    "others",
    [
        f"<ul><li>{LINKS[0]}<li>{LINKS[1]}</ul>",
        f"<div>{'<br>'.join(LINKS)}</div>",
        f"<p>Lire aussi : {LINKS[0]}</p>",
        f"<section><h2>À lire aussi</h2>{LINKS[0]}<p>La terre a tremblé au Népal.</p></section>",
    ],
)
def test_a_short_story_among_clutter(read_file, banner, holder, others):
    story = f"<{holder}><h1>Séisme à Sumatra</h1><p>{STORY}</p></{holder}>"
    [item] = read_file("a.html", page(banner + story + others))
    assert (item.title, item.text, item.lang) == ("Séisme à Sumatra", STORY, "fr")


@pytest.mark.parametrize(
    ("head", "line", "published"),
    [
        ("", "", None),
        ("", "Publié le 11 mars 2019", "2019-03-11"),
        ("", "Le Fil, publié le lundi 11/03/2019 à 10h05, mis à jour le 12/03/2019", "2019-03-11"),
        ("", "Published March 11, 2019", "2019-03-11"),
        ("", "Publicado el 11 de marzo de 2019", "2019-03-11"),
        (
            '<meta property="article:published_time" content="2019-03-11T00:20:00+01:00">',
            "",
            "2019-03-11T00:20:00+01:00",
        ),
        (
            '<script type="application/ld+json">'
            '{"datePublished": "2019-03-11T23:00-06:00"}</script>',
            "",
            "2019-03-11T23:00:00-06:00",
        ),
    ],
)
def test_publication_date(read_file, head, line, published):
    [item] = read_file("a.html", page(f"<article><p>{line}</p><p>{STORY}</p></article>", head))
    assert (item.published, item.text) == (published, STORY)


def test_a_sentence_about_a_publication_is_no_byline(read_file):
    sentence = "Le bilan, publié le 3 mai 2018, faisait état de douze morts dans la région."
    [item] = read_file("a.html", page(f"<article><p>{STORY}</p><p>{sentence}</p></article>"))
    assert (item.text, item.published) == (f"{STORY}\n\n{sentence}", None)


def test_the_standfirst_is_kept(read_file):
    summary = f"{STORY} Les secours sont sur place."
    body = "<p>Les recherches se poursuivent dans les villages de la côte, sous la pluie.</p>"
    content = page(
        f"<header><h1>Séisme à Sumatra</h1><div>{summary}</div></header>"
        f"<article>{body * 9}</article>",
        f'<meta name="description" content="{summary}">',
    )
    assert read_file("a.html", content)[0].text.startswith(f"{summary}\n\nLes recherches")


def test_latin_1_as_a_file_and_over_http(read_file, site):
    wrapped = STORY.replace(" a ", "\n   a ")
    content = page(f"<p>{wrapped}</p>", '<meta charset="iso-8859-1">').encode("latin-1")
    site.routes["/story"] = (200, {"Content-Type": "text/html"}, content)
    [saved], [fetched] = read_file("a.html", content), read(f"{site.url}/story")
    assert saved.text == fetched.text == STORY
    assert fetched.id == fetched.url == f"{site.url}/story"


@pytest.mark.parametrize(
    ("body", "cause"),
    [("", "no article"), ("<div>" * 300 + STORY, "nested"), ("<p>a</p>" * 60_000, "elements")],
    ids=["empty", "deep", "wide"],
)
def test_refusals(read_file, body, cause):
    assert cause in read_file("a.html", page(body))[0].cause


def test_an_article_survives_a_wrapper_named_after_consent(read_file):
    content = page(f"<div class='consent-given'><p>{STORY}</p></div>")
    assert read_file("a.html", content)[0].text == STORY
