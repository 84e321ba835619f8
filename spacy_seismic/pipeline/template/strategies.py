"""Ways to choose a slot's filler. Each ranks the main links that it believes; the highest wins."""

from collections import defaultdict
from collections.abc import Callable
from typing import TYPE_CHECKING

from spacy_seismic.pipeline.analysis import Analysis, Relation, identity, offered
from spacy_seismic.scenario import Scenario

if TYPE_CHECKING:
    import networkx as nx

LINKED = 0.4  # the score from which a link is believed; F is best a little below one half
VOTED = 0.3  # real texts are harder than the corpus, and get lower scores
Candidates = list[tuple[float, Relation]]  # each link with its rank, the highest being the best
Strategy = Callable[[Analysis, list[Relation], Scenario], Candidates]


def relation_graph(analysed: Analysis) -> "nx.Graph":
    """Entities as nodes, by index; each edge weighs the best score of the links between two."""
    import networkx as nx  # slow to import, and the default strategy does without

    graph = nx.Graph()
    graph.add_nodes_from(range(len(analysed["mentions"])))
    links = sorted(analysed["relations"], key=lambda link: link["score"])
    graph.add_weighted_edges_from(
        (link["head"], link["tail"], link["score"])
        for link in links
        if link["head"] != link["tail"]
    )
    return graph


def position(analysed: Analysis, links: list[Relation], scenario: Scenario) -> Candidates:
    """The first entity of the right type in the main segment."""
    segments = [
        analysed["sentences"][m["sentence"]].get("segment", "main") for m in analysed["mentions"]
    ]
    return [(1 / (1 + link["tail"]), link) for link in links if segments[link["tail"]] == "main"]


def confidence(analysed: Analysis, links: list[Relation], scenario: Scenario) -> Candidates:
    """The entity with the strongest link to the event."""
    return [(link["score"], link) for link in links if link["score"] >= LINKED]


def pagerank(analysed: Analysis, links: list[Relation], scenario: Scenario) -> Candidates:
    """The linked entity that is most central in the graph."""
    import networkx as nx

    ranks = nx.pagerank(relation_graph(analysed), max_iter=500)
    return [(ranks[link["tail"]], link) for _, link in confidence(analysed, links, scenario)]


def hybrid(analysed: Analysis, links: list[Relation], scenario: Scenario) -> Candidates:
    """By the slot's type: position for measures, PageRank for places, else confidence."""
    by_type = {"number": position, "time": position, "place": pagerank, "country": pagerank}
    groups: dict[Strategy, list[Relation]] = defaultdict(list)
    for link in links:
        groups[by_type.get(scenario.slots[link["slot"]].type, confidence)].append(link)
    return [rank for choose, group in groups.items() for rank in choose(analysed, group, scenario)]


def vote(analysed: Analysis, links: list[Relation], scenario: Scenario) -> Candidates:
    """Confidence, with support from the other mentions of the same value."""
    values = [(link["slot"], identity(offered(analysed, link))) for link in links]
    totals: dict[tuple[str, str], float] = defaultdict(float)
    for value, link in zip(values, links, strict=True):
        totals[value] += link["score"]
    candidates = []
    for value, link in zip(values, links, strict=True):
        rank = link["score"] + 0.15 * min(totals[value] - link["score"], 1)
        if rank >= VOTED:
            candidates.append((rank, link))
    return candidates


STRATEGIES: dict[str, Strategy] = {
    strategy.__name__: strategy for strategy in (position, confidence, pagerank, hybrid, vote)
}
