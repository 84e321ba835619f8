"""The paper's ways to cluster reports, and three that see only the words, against ours."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from statistics import fmean
from typing import Any

import numpy as np
from scipy.sparse.csgraph import connected_components
from sklearn.cluster import DBSCAN, KMeans
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import normalize

from experiments import paper
from experiments.doc_tables import Rows
from experiments.news import News
from scripts.assemble import lemma_table
from spacy_seismic import events
from spacy_seismic.document import Fill, fills_of
from spacy_seismic.evaluate.clusters import Labels, nmi, pair_tally
from spacy_seismic.folding import name_key
from spacy_seismic.normalize.dates import is_day
from spacy_seismic.pipeline.analysis import Analysis, analysis
from spacy_seismic.tally import total

SIMILARITIES = np.arange(0.1, 0.65, 0.05)  # cosines from which two texts are neighbours
MARKOV_ROUNDS = 30
Clusters = Sequence[Hashable]


def fills_in(found: Analysis, scope: str, slot: str) -> list[Fill]:
    """The main event's fill, or every candidate of the main section, or of the document."""
    if scope == "event":
        return [fill for event in found["events"][:1] for fill in fills_of(event, slot)]
    return [
        mention["fills"][slot]
        for mention in found["mentions"]
        if slot in mention["fills"]
        if scope == "document" or found["sentences"][mention["sentence"]]["segment"] == "main"
    ]


def day_and_place(found: Analysis, scope: str, place: str) -> Hashable | None:
    """The most frequent day and place. Reports that share both are one cluster."""
    days = [fill["value"] for fill in fills_in(found, scope, "date") if is_day(fill["value"])]
    located, countries = fills_in(found, scope, "location"), fills_in(found, scope, "country")
    if place == "location":
        places = [name_key(fill["value"]) for fill in located]
    else:
        places = [fill["value"] for fill in countries]
        places += [fill["country"] for fill in located if "country" in fill]
    if not days or not places:
        return None
    return tuple(Counter(values).most_common(1)[0][0] for values in (days, places))


def markov_clusters(similarities: Any, least: float) -> Clusters:
    """van Dongen's MCL, with expansion and inflation both 2."""
    flow = normalize(np.where(similarities >= least, similarities, 0), "l1", axis=0)
    for _ in range(MARKOV_ROUNDS):
        flow = normalize((flow @ flow) ** 2, "l1", axis=0)
    return connected_components(flow > 1e-3, directed=False)[1].tolist()


def _clusterings(news: News) -> dict[str, Labels]:
    reports = [report for report in news.reports if news.keys[report.id].get("event")]
    truth = [news.keys[report.id]["event"] for report in reports]
    docs = [news.analyse(report) for report in reports]

    def labels(clusters: Iterable[Hashable]) -> Labels:
        own = (("alone", i) if c is None or c == -1 else c for i, c in enumerate(clusters))
        return list(zip(truth, own, strict=True))

    def best(cluster: Callable[[float], Clusters]) -> Labels:
        return max((labels(cluster(s)) for s in SIMILARITIES), key=lambda x: pair_tally(x).f)

    found = {
        f"{scope}, {place}": labels(day_and_place(analysis(doc), scope, place) for doc in docs)
        for place in ("location", "country")
        for scope in ("event", "section", "document")
    }
    lemmas = lemma_table(news.lang)
    words = [
        [lemmas.get(t.lower_, t.lower_) for t in d if t.is_alpha and not t.is_stop] for d in docs
    ]
    vectors = TfidfVectorizer(analyzer=list).fit_transform(words)
    similarities = (vectors @ vectors.T).toarray()
    found["Markov clustering"] = best(lambda least: markov_clusters(similarities, least))
    found["DBSCAN"] = best(
        lambda least: DBSCAN(1 - least, min_samples=2, metric="cosine").fit_predict(vectors)
    )
    found["k-means"] = labels(KMeans(len(set(truth)), random_state=0).fit_predict(vectors))
    records = (
        news.records[report.id] | {"relevant": True, "events": analysis(doc)["events"]}
        for report, doc in zip(reports, docs, strict=True)
    )
    found["`seismic cluster`"] = labels(r.get("cluster") for r in events.cluster(records))
    return found


def methods(sets: list[News]) -> Rows:
    keyed = (news for news in sets if any(key.get("event") for key in news.keys.values()))
    languages = [_clusterings(news) for news in keyed]
    rows: list[list[object]] = [["", "P", "R", "F", "NMI", "paper's F", "paper's NMI"]]
    for name in next(iter(languages), {}):
        pairs = total(pair_tally(found[name]) for found in languages)
        mean_nmi = fmean(nmi(found[name]) for found in languages)
        rows.append([name, *pairs.prf(), mean_nmi, *paper.CLUSTERING.get(name, (None, None))])
    return rows
