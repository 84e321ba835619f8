"""Measures of a clustering against the key's."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence

from spacy_seismic.tally import Figures, Tally, total

Labels = Sequence[tuple[Hashable, Hashable]]
"""For each text, its event in the key and the cluster that it was put in."""
Chains = Iterable[Iterable[Hashable]]


def pair_tallies(labels: Labels) -> list[Tally]:
    """Ordered pairs of texts, counted under the key event of the first, for resampling by event."""
    event_sizes = Counter(event for event, _ in labels)
    cluster_sizes = Counter(cluster for _, cluster in labels)
    by_event: dict[Hashable, Tally] = defaultdict(Tally)
    for (event, cluster), shared in Counter(labels).items():
        by_event[event] += Tally(
            correct=shared * (shared - 1),
            missing=shared * (event_sizes[event] - shared),
            spurious=shared * (cluster_sizes[cluster] - shared),
        )
    return list(by_event.values())


def pair_tally(labels: Labels) -> Tally:
    twice = total(pair_tallies(labels))
    return Tally(twice.correct // 2, missing=twice.missing // 2, spurious=twice.spurious // 2)


def nmi(labels: Labels) -> float:
    """Mutual information over the geometric mean of the entropies, from 0 to 100."""
    from sklearn.metrics import normalized_mutual_info_score

    events, clusters = ([repr(label) for label in side] for side in zip(*labels, strict=True))
    return 100 * normalized_mutual_info_score(events, clusters, average_method="geometric")


def link_tally(key: Chains, response: Chains) -> Tally:
    """The MUC link score of Vilain et al. (1995). A repeated mention counts where it first stands.

    Both sides keep the same number of links: in each overlap of two chains, its size less one.
    """
    wanted, given = _chain_numbers(key), _chain_numbers(response)
    overlaps = [(chain, given[mention]) for mention, chain in wanted.items() if mention in given]
    kept = len(overlaps) - len(set(overlaps))
    possible, actual = (len(side) - len(set(side.values())) for side in (wanted, given))
    return Tally(correct=kept, missing=possible - kept, spurious=actual - kept)


def cluster_figures(labels: Labels) -> Figures:
    sides: tuple[dict[Hashable, list[int]], ...] = (defaultdict(list), defaultdict(list))
    for text, pair in enumerate(labels):
        for chains, label in zip(sides, pair, strict=True):
            chains[label].append(text)
    return {
        "pairs": pair_tally(labels).figures(),
        "muc_links": link_tally(sides[0].values(), sides[1].values()).figures(),
        "nmi": round(nmi(labels), 1),
    }


def _chain_numbers(chains: Chains) -> dict[Hashable, int]:
    numbers: dict[Hashable, int] = {}
    for number, chain in enumerate(chains):
        for mention in chain:
            numbers.setdefault(mention, number)
    return numbers
