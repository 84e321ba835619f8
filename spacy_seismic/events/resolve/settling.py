"""Settles the texts of one step, given the shocks of the steps before it.

The result depends on the set of sightings alone, since they are always taken in the same order.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from spacy_seismic.events.quakes.catalogue import Quake
from spacy_seismic.events.resolve.candidates import Candidates
from spacy_seismic.events.resolve.choice import Verdict, choose
from spacy_seismic.events.resolve.main_shocks import owner_of_toll, without_borrowed_day
from spacy_seismic.events.resolve.shock import Member, Shock, grown, key_of, of_entry
from spacy_seismic.events.resolve.sighting import Sighting


class Decision(NamedTuple):
    """What the analyst has said of an event."""

    corrected: Mapping[str, Any] = {}  # fields of a `Sighting`
    sets_link: bool = False
    entry: Quake | None = None


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What is known when a step is settled."""

    shocks: list[Shock]  # from the earlier steps
    later_shocks: list[Shock]  # which had struck by then, but were first reported afterwards
    entries_for: Callable[[Sighting], Iterable[Quake]]
    is_listed: Callable[[Sighting], bool]  # whether a catalogue should have its quake
    decisions: Mapping[str, Decision] = field(default_factory=dict)  # by `pin_key`
    # From their pinned reports alone, which this step cannot change: or settling might not end.
    later_pinned: list[Shock] = field(default_factory=list)


class Placement(NamedTuple):
    shock: str | None = None
    toll_shock: str | None = None  # the shock that its counts belong to


class Settled(NamedTuple):
    placements: dict[Sighting, Placement]
    shocks: list[Shock]  # those that the step founded or changed


Groups = dict[str, list[Member]]


def settle(members: Iterable[Member], around: Surroundings) -> Settled:
    read: dict[Sighting, Sighting] = {}
    counts: Counter[Sighting] = Counter()
    for report, count in members:
        read[report] = without_borrowed_day(report, around.shocks)
        counts[read[report]] += count
    placements, shocks = _Settling(around).run(sorted(counts.items(), key=_strongest_first))
    return Settled({report: placements[as_read] for report, as_read in read.items()}, shocks)


def pin_key(pin: str) -> str:
    return f"pin {pin}"


def pin_of(key: str) -> str | None:
    return key.removeprefix("pin ") if key.startswith("pin ") else None


def of_pinned(members: list[Member]) -> Shock:
    """The shock that reports with one pin give by themselves."""
    members = sorted(members, key=_strongest_first)
    first = members[0][0]
    return grown(Shock(pin_key(first.pin or ""), first), members)


def _strongest_first(member: Member) -> tuple[Any, ...]:
    """The fullest reports found the shocks, so that a vague one bridges no two."""
    report, count = member
    return (
        report.pin is None,
        not report.opens,
        report.magnitude is None,
        report.spot is None,
        -len(report.facts),
        report.aftershock,
        -count,
        report.day is None,
        -report.announces,
        -(report.magnitude or 0),
        report.spot.radius_km if report.spot else 0,
        report.to_json(),
    )


def _shocks_around(shock: Shock, shocks: Candidates) -> list[Shock]:
    return shocks.for_report(shock.press._replace(utc=None, spot=shock.spot))


class _Settling:
    def __init__(self, around: Surroundings) -> None:
        self.around = around
        self._of_entry = cache(of_entry)
        self.known = {shock.key: shock for shock in around.shocks}
        self.shocks = Candidates(around.shocks)
        self.linked = {shock.entry.id for shock in around.shocks if shock.entry}

    def run(self, members: list[Member]) -> Settled:
        """Group the reports, let each group find its shock as a whole, then place each again."""
        forerunners = self._of_later_decisions(members)
        members = [member for member in members if member[0] not in forerunners]
        first_groups = self._first_groups(members)
        homes = self._join_groups(first_groups)
        self._forget_repeated_tolls(set(homes.values()))
        groups = self._place_again(members, homes)
        placements = dict.fromkeys((report for report, _ in members), Placement())
        shocks = {key: self._grown(key, group) for key, group in groups.items()}
        changed, every_shock = [], Candidates((self.known | shocks).values())
        for key, group in groups.items():
            own_tolls = self._place_tolls(group, shocks[key], every_shock, placements)
            shock = shocks[key] if own_tolls == group else self._grown(key, own_tolls)
            if shock != self.known.get(key):
                changed.append(shock)
        later_shocks = Candidates(self.around.later_shocks)
        for report, _ in members:
            if placements[report].shock is None:
                later = choose(report._replace(opens=False), later_shocks.for_report(report))
                if isinstance(later, Shock):
                    placements[report] = Placement(later.key, later.key)
        return Settled(placements | forerunners, changed)

    def _of_later_decisions(self, members: list[Member]) -> dict[Sighting, Placement]:
        """The reports of a decided event that are older than all those pinned to it.

        Pinned reports join no other shock, so one founded here would be a second row.
        """
        decided = [self._decided(shock) for shock in self.around.later_pinned]
        if not decided:
            return {}
        placements = {}
        for report, _ in members:
            if report.pin:
                continue
            chosen = choose(report, [*decided, *self.shocks.for_report(report)])
            if isinstance(chosen, Shock) and chosen in decided:
                placements[report] = Placement(chosen.key, chosen.key)
        return placements

    def _first_groups(self, members: list[Member]) -> Groups:
        groups: Groups = defaultdict(list)
        for member in members:
            if member[0].opens or member[0].pin:
                shock = self._shock_for(member[0])
                if shock:
                    groups[shock.key].append(member)
                    if not shock.texts:
                        self._add(self._decided(grown(shock, [member])))
        return groups

    def _join_groups(self, groups: Groups) -> dict[Sighting, str]:
        """What a group agrees on is surer than its first report: it may be another's, or linked.

        Returns each report's shock.
        """
        whole = {key: self._grown(key, group) for key, group in groups.items()}
        self.shocks = Candidates(whole.get(key, shock) for key, shock in self.known.items())
        self.linked = {shock.entry.id for shock in self.known.values() if shock.entry}
        homes: dict[Sighting, str] = {}
        for key in sorted(whole, key=lambda key: (not groups[key][0][0].pin, -whole[key].texts)):
            shock = whole[key]
            if key in self.known or groups[key][0][0].pin:
                shock = self._with_link(shock)
            elif len(groups[key]) > 1 or not shock.entry or shock.entry.id in self.linked:
                shock = self._whole_group_in(shock)
            self._add(shock)
            homes |= dict.fromkeys((report for report, _ in groups[key]), shock.key)
        return homes

    def _whole_group_in(self, group: Shock) -> Shock:
        chosen = self._choose(group.press)
        if isinstance(chosen, Shock):
            return grown(chosen, [(group.press, group.texts)])
        if group.entry and group.entry.id not in self.linked:
            return group
        return group._replace(key=key_of(group.press), entry=None)

    def _with_link(self, shock: Shock) -> Shock:
        decision = self._decision(shock)
        if shock.entry or (decision and decision.sets_link):
            return shock
        press = shock.press
        chosen = choose(press, self._free_entries(press), self.around.is_listed(press))
        return shock._replace(entry=chosen.entry) if isinstance(chosen, Shock) else shock

    def _forget_repeated_tolls(self, keys: set[str]) -> None:
        """Or an aftershock would draw the follow-ups that give its main shock's toll."""
        for key in sorted(keys):
            shock = self.shocks.by_key[key]
            if owner_of_toll(shock.press, shock, _shocks_around(shock, self.shocks)) is not shock:
                toll = self.known[key].press.toll if key in self.known else None
                self.shocks.add(shock._replace(press=shock.press._replace(toll=toll)))

    def _place_again(self, members: list[Member], homes: dict[Sighting, str]) -> Groups:
        groups: Groups = defaultdict(list)
        for member in members:
            report = member[0]
            key = homes.get(report)
            if not report.pin:
                chosen = choose(report, self.shocks.for_report(report))
                key = chosen.key if isinstance(chosen, Shock) else key
            if key:
                groups[key].append(member)
        founded = {key for key, group in groups.items() if any(s.opens or s.pin for s, _ in group)}
        return {key: group for key, group in groups.items() if key in founded or key in self.known}

    def _place_tolls(
        self,
        group: list[Member],
        shock: Shock,
        shocks: Candidates,
        placements: dict[Sighting, Placement],
    ) -> list[Member]:
        """Note where each report and its toll go. Returns the group without others' tolls."""
        own, around = [], _shocks_around(shock, shocks)
        for report, count in group:
            owner = owner_of_toll(report, shock, around)
            placements[report] = Placement(shock.key, owner.key)
            own.append((report if owner is shock else report._replace(toll=None), count))
        return own

    def _shock_for(self, report: Sighting) -> Shock | None:
        if report.pin:
            key = pin_key(report.pin)
            return self.shocks.by_key.get(key) or Shock(key, report)
        chosen = self._choose(report)
        if chosen is Verdict.NEW:
            return Shock(key_of(report), report)
        return chosen if isinstance(chosen, Shock) else None

    def _choose(self, report: Sighting) -> Shock | Verdict:
        candidates = [*self.shocks.for_report(report), *self._free_entries(report)]
        return choose(report, candidates, self.around.is_listed(report))

    def _free_entries(self, report: Sighting) -> list[Shock]:
        entries = self.around.entries_for(report)
        return [self._of_entry(entry) for entry in entries if entry.id not in self.linked]

    def _add(self, shock: Shock) -> None:
        self.shocks.add(shock)
        if shock.entry:
            self.linked.add(shock.entry.id)

    def _grown(self, key: str, group: list[Member]) -> Shock:
        """From what was known before this step, so that no text counts twice."""
        current = self.shocks.by_key[key]
        before = self.known.get(key, current._replace(texts=0))
        return self._decided(grown(before._replace(entry=current.entry), group))

    def _decision(self, shock: Shock) -> Decision | None:
        return self.around.decisions.get(shock.key)

    def _decided(self, shock: Shock) -> Shock:
        if (decision := self._decision(shock)) is None:
            return shock
        shock = shock._replace(press=shock.press._replace(**decision.corrected))
        shock = shock._replace(texts=max(shock.texts, 1))
        return shock._replace(entry=decision.entry) if decision.sets_link else shock
