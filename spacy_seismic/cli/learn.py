"""`seismic learn`: a new scenario from marked examples."""

from collections import Counter
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from spacy_seismic.cli.console import printable, reporting, say
from spacy_seismic.cli.options import DAY_FIRST, FIELDS, input_options
from spacy_seismic.document import InputError

if TYPE_CHECKING:
    from spacy_seismic.learn.inline import Article
    from spacy_seismic.learn.scores import Performance
    from spacy_seismic.learn.teaching import Settings
    from spacy_seismic.pipeline.learnt.ruler import LearntRuler
    from spacy_seismic.scenario import Scenario, Slot

Learner = StrEnum("Learner", "patterns tokens kernels")
KernelPart = StrEnum("KernelPart", "sequence phrase parse")
Composition = StrEnum("Composition", "sum polynomial rbf")
Machine = StrEnum("Machine", "svm neighbours")


def learn(
    examples: list[Path] = typer.Argument(
        metavar="EXAMPLES...", help="Files or folders: inline marks, JSON Lines or DocBins."
    ),
    out: Path = typer.Option(metavar="DIR", help="Where to save the pipeline."),
    scenario: Path | None = typer.Option(
        None,
        metavar="FILE_OR_FOLDER",
        exists=True,
        help="The slots, with any written patterns as LANG.yml beside them. Default: inferred.",
    ),
    lang: str | None = typer.Option(None, help="The examples' language. Default: identified."),
    day_first: bool | None = DAY_FIRST,
    fields: list[str] = FIELDS,
    general: str | None = typer.Option(
        None, metavar="PIPELINE", help="A spaCy pipeline whose tags, entities and parse help."
    ),
    learner: list[Learner] = typer.Option([], help="Use only this learner; may be repeated."),
    kernel: list[KernelPart] = typer.Option([], help="Use only this kernel; may be repeated."),
    compose: Composition = typer.Option("polynomial", help="How the kernels are composed."),
    machine: Machine = typer.Option("svm", help="What classifies with the kernels."),
) -> None:
    """Learn a new kind of event from marked examples, and print its cross-validated scores."""
    if "parse" in kernel and not general:
        raise typer.BadParameter("the parse kernel needs --general")
    from spacy_seismic.learn.assembly import check_free, save
    from spacy_seismic.learn.fit.components import LEARNERS, Settings
    from spacy_seismic.learn.formats import cut_words, read_examples
    from spacy_seismic.learn.teaching import Trainer
    from spacy_seismic.pipeline.learnt.kernels import Kernel
    from spacy_seismic.scenario import Scenario

    options = input_options(day_first, fields)
    parts = tuple(dict.fromkeys(map(str, kernel))) or Kernel().parts + ("parse",) * bool(general)
    learners = tuple(map(str, learner)) or LEARNERS
    settings = Settings(learners, Kernel(parts, str(compose), str(machine)), general)
    with reporting() as problems:
        check_free(out)
        file = scenario_file(scenario)
        declared = Scenario.read(file) if file else None
        articles = list(problems.sift(read_examples(examples, declared, options)))
        for error in cut_words(articles):
            problems.report(error)
        lang, articles = in_one_language(articles, lang)
        written = patterns_beside(file, lang)
        trainer = Trainer(lang, declared, written, settings, name=out.resolve().name)
        _check_general(trainer.ruler, settings)
        nlp = trainer.train(articles)
        if kept := save(nlp, out):
            say(f"The patterns that you had edited are now in {kept}.")
        template: Any = nlp.get_pipe("seismic_template")
        if not declared or declared.equal_events is None:
            _say_how_events_stand(template.scenario, articles)
        _print_scores(nlp.meta["performance"], template.scenario.slots)
        say(f"Saved in {out}. Use it with: seismic extract --scenario {out} INPUT")


def scenario_file(scenario: Path | None) -> Path | None:
    return scenario / "scenario.yml" if scenario and scenario.is_dir() else scenario


def patterns_beside(file: Path | None, lang: str) -> list[Path]:
    return [path for path in [file.with_name(f"{lang}.yml")] if path.is_file()] if file else []


def in_one_language(articles: list["Article"], lang: str | None) -> tuple[str, list["Article"]]:
    from spacy.util import get_lang_class

    from spacy_seismic.collect.locales import language_code
    from spacy_seismic.learn.teaching import language_of

    stated = Counter(article.document.lang for article in articles if article.document.lang)
    if not lang and len(stated) > 1:
        raise InputError("examples", f"they are in {', '.join(stated)}: choose one with --lang")
    code = language_code(lang) or next(iter(stated), None) or language_of(articles)
    try:
        get_lang_class(code)
    except ImportError:
        raise typer.BadParameter(f"spaCy has no language '{code}'", param_hint="--lang") from None
    if others := stated.total() - stated[code]:
        say(f"Left out {others} examples that are not in '{code}'.")
    return code, [article for article in articles if article.document.lang in (None, code)]


def _check_general(ruler: "LearntRuler", settings: "Settings") -> None:
    try:
        general = ruler.general
    except OSError:
        cause = f"spaCy cannot load '{settings.general}'"
        raise typer.BadParameter(cause, param_hint="--general") from None
    if general and general.lang not in (ruler.lang, "xx"):
        cause = f"it reads '{general.lang}', and the examples are in '{ruler.lang}'"
        raise typer.BadParameter(cause, param_hint="--general")


def _say_how_events_stand(scenario: "Scenario", articles: list["Article"]) -> None:
    """What was inferred from texts with several events, since it changes every record."""
    several = sum(any(mark.event for mark in article.marks) for article in articles)
    opening = f"Several events are marked in {several} of the {len(articles)} examples"
    if scenario.equal_events:
        say(f"{opening}, so a text gives one event for each {scenario.anchor}.")
        say("For the main event alone, declare `equal_events: false` in --scenario.")
    elif several:
        say(f"{opening}; a text gives its main event alone.")
        say("For all of them, declare `equal_events: true` and an `anchor` in --scenario.")


def _print_scores(scores: "Performance", slots: dict[str, "Slot"]) -> None:
    say(f"Scores on {scores['texts']} texts, by {scores['folds']}-fold cross-validation:")
    width = max(map(len, [*slots, "all slots"]))

    def row(name: str, kind: str, answers: int, *shares: float) -> None:
        figures = "".join(f"{100 * share:7.1f}" for share in shares)
        print(f"{printable(name):{width}}  {kind:12}{answers:8}{figures}")

    print(f"{'slot':{width}}  {'type':12}{'answers':>8}{'P':>7}{'R':>7}{'F':>7}")
    for name, own in scores["slots_per_type"].items():
        kind = f"{slots[name].type} list" if slots[name].many else slots[name].type
        row(name, kind, own["n"], own["p"], own["r"], own["f"])
    row("all slots", "", scores["slots_n"], scores["slots_p"], scores["slots_r"], scores["slots_f"])
