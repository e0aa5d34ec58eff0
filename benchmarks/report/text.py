"""Reports as text for a terminal."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from boggle_trie.errors import counted, escape
from boggle_trie.formats.terminal import flowed, heading

from ..results import Report
from ..timing import figure
from .compare import VERDICTS_EXPLAINED, Comparison
from .curves import panels
from .failure_text import failure_text
from .labels import lead, lists_differ, size_text, sizes_differ, title
from .tables import figures_table, rates_table, times_table


def as_text(reports: Sequence[Report], comparison: Comparison | None) -> str:
    """Return the report of one run, or of a series."""
    failures = {name: each for report in reports for name, each in report.failures.items()}
    paragraphs = [
        [heading(title(reports).split()), *_wrapped([str(reports[0].machine), *_dice(reports)])],
        *_tables(reports, comparison),
        _wrapped([*_methods_explained(reports), *(VERDICTS_EXPLAINED if comparison else ())]),
        _wrapped(_leads(reports[0]) if len(reports) == 1 else ()),
        _wrapped(_skips(reports)),
        _wrapped([_loading(reports[0]), *facts(reports[0])]),
        *(failure_text(name, failure) for name, failure in failures.items()),
        _wrapped(_count_of_verdicts(reports)),
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _wrapped(sentences: Iterable[str]) -> list[str]:
    return [line for sentence in sentences for line in flowed(escape(sentence).split())]


def _dice(reports: Sequence[Report]) -> list[str]:
    """Return the description of each set of boards, unless the title has the only one."""
    described = list(dict.fromkeys(report.setting.boards for report in reports))
    return described if len(described) > 1 else []


def _tables(reports: Sequence[Report], comparison: Comparison | None) -> Iterator[list[str]]:
    if not any(report.results or report.failures for report in reports):
        return
    if len(reports) == 1:
        yield rates_table(reports[0], comparison)
        return
    for panel in panels(reports):
        yield times_table(panel)
        yield figures_table(panel, "Boards timed", lambda _, result: f"{result.boards:,}")
        if comparison:
            yield figures_table(panel, "Change in boards a second", comparison.change_text)


def _methods_explained(reports: Sequence[Report]) -> list[str]:
    about = {each.method: each.about for report in reports for each in report.results}
    return [f"{method}: {line}" for method, line in about.items() if line]


def _leads(report: Report) -> list[str]:
    return [
        f"{result.like}: {figure(ratio)} times the rate of {result.method}"
        for result in report.results
        if (ratio := lead(report, result))
    ]


def _skips(reports: Sequence[Report]) -> Iterator[str]:
    """Yield a sentence for each reason. In a series it names the runs, unless that is all."""
    runs: dict[tuple[str, str], list[Report]] = defaultdict(list)
    for report in reports:
        for method, reason in report.skipped.items():
            runs[reason, method].append(report)
    names = defaultdict(list)
    for (reason, method), skipped_in in sorted(runs.items()):
        is_all = len(skipped_in) == len(reports)
        names[reason].append(method if is_all else f"{method} ({_runs_text(skipped_in, reports)})")
    return (f"Skipped {'; '.join(each)}: {reason}." for reason, each in names.items())


def _runs_text(some: Sequence[Report], reports: Sequence[Report]) -> str:
    """Return what tells some runs from the others: their sizes, their lists, or both."""
    labels = []
    for report in some:
        size = [size_text(report)] if sizes_differ(reports) else []
        words = [counted(report.setting.words, "word")] if lists_differ(reports) else []
        labels.append(" with ".join(size + words))
    return ", ".join(labels)


def _loading(report: Report) -> str:
    seconds, megabytes = report.loading
    return (
        f"Loading the list takes {figure(1000 * seconds)} ms; "
        f"memory peaks at {figure(megabytes)} MB."
    )


def facts(report: Report) -> Iterator[str]:
    """Yield a sentence on each kind of lookup, and one on what pruning saves."""
    for kind, ours, theirs in report.lookups:
        yield (
            f"One {kind} lookup takes {figure(ours)} µs with exists, "
            f"{figure(theirs)} µs by the textbook."
        )
    if report.work:
        board, unpruned, exact, pruned = report.work
        paths = counted(unpruned, "path") if exact else f"roughly {unpruned:.0e} paths"
        yield (
            f"On {board}, a search with no pruning would walk {paths}; "
            f"with the trie it walks {pruned:,}."
        )


def _count_of_verdicts(reports: Sequence[Report]) -> Iterator[str]:
    """Yield "4 solvers: 3 right, 1 wrong.", if any took part. One failure decides a verdict."""
    verdicts = {each.method: each.verdict for report in reports for each in report.results}
    verdicts |= {name: each.verdict for report in reports for name, each in report.failures.items()}
    if counts := Counter(filter(None, verdicts.values())):
        listed = ", ".join(f"{count:,} {verdict}" for verdict, count in counts.items())
        yield f"{counted(counts.total(), 'solver')}: {listed}."
