"""Reports as text for a terminal."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from boggle_trie.errors import counted, escape
from boggle_trie.formats.terminal import flowed, heading

from ..grading.failures import Failure
from ..results import RunReport
from ..timing import figure
from .compare import VERDICTS_EXPLAINED, Comparison
from .curves import panels
from .failure_text import failure_text
from .labels import lists_differ, our_speedup, size_text, sizes_differ, title
from .tables import figures_table, rates_table, times_table


def as_text(reports: Sequence[RunReport], comparison: Comparison | None) -> str:
    """Return the report of one run, or of a series."""
    first = reports[0]  # all the runs have the same machine and loading
    legend = _methods_explained(reports)
    if comparison:
        legend += VERDICTS_EXPLAINED
    subtitles = _wrapped([str(first.machine), *_board_descriptions(reports)])
    paragraphs = [
        [heading(title(reports).split()), *subtitles],
        *_tables(reports, comparison),
        _wrapped(legend),
        _wrapped(_speedups(first) if len(reports) == 1 else ()),
        _wrapped(_skips(reports)),
        _wrapped([_loading(first), *lookup_and_path_sentences(first)]),
        *(failure_text(name, failure) for name, failure in _failures(reports).items()),
        _wrapped(_count_of_verdicts(reports)),
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _wrapped(sentences: Iterable[str]) -> list[str]:
    return [line for sentence in sentences for line in flowed(escape(sentence).split())]


def _board_descriptions(reports: Sequence[RunReport]) -> list[str]:
    """Return the description of each set of boards, unless the title has the only one."""
    described = list(dict.fromkeys(report.inputs.boards for report in reports))
    return described if len(described) > 1 else []


def _tables(reports: Sequence[RunReport], comparison: Comparison | None) -> Iterator[list[str]]:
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


def _methods_explained(reports: Sequence[RunReport]) -> list[str]:
    about = {each.method: each.about for report in reports for each in report.results}
    return [f"{method}: {line}" for method, line in about.items() if line]


def _speedups(report: RunReport) -> list[str]:
    return [
        f"{result.like}: {figure(ratio)} times the rate of {result.method}"
        for result in report.results
        if (ratio := our_speedup(report, result))
    ]


def _skips(reports: Sequence[RunReport]) -> Iterator[str]:
    """Yield a sentence for each reason, with the methods that were skipped for it.

    A method that was skipped in only some runs of a series has those runs after its name.
    """
    runs: dict[tuple[str, str], list[RunReport]] = defaultdict(list)
    for report in reports:
        for method, reason in report.skipped.items():
            runs[reason, method].append(report)
    methods_by_reason = defaultdict(list)
    for (reason, method), skipped_in in sorted(runs.items()):
        is_in_every_run = len(skipped_in) == len(reports)
        label = method if is_in_every_run else f"{method} ({_runs_text(skipped_in, reports)})"
        methods_by_reason[reason].append(label)
    for reason, methods in methods_by_reason.items():
        yield f"Skipped {'; '.join(methods)}: {reason}."


def _runs_text(some: Sequence[RunReport], reports: Sequence[RunReport]) -> str:
    """Return names for some of the runs, such as "3x3, 4x4" or "3x3 with 100 words"."""
    labels = []
    for report in some:
        size = [size_text(report)] if sizes_differ(reports) else []
        words = [counted(report.inputs.words, "word")] if lists_differ(reports) else []
        labels.append(" with ".join(size + words))
    return ", ".join(labels)


def _loading(report: RunReport) -> str:
    seconds, megabytes = report.loading
    return (
        f"Loading the list takes {figure(1000 * seconds)} ms; "
        f"memory peaks at {figure(megabytes)} MB."
    )


def lookup_and_path_sentences(report: RunReport) -> Iterator[str]:
    """Yield a sentence on each kind of lookup, and one on what pruning saves."""
    for kind, ours, theirs in report.lookups:
        yield (
            f"One {kind} lookup takes {figure(ours)} µs with exists, "
            f"{figure(theirs)} µs by the textbook."
        )
    if report.paths_walked:
        board, unpruned, exact, pruned = report.paths_walked
        paths = counted(unpruned, "path") if exact else f"roughly {unpruned:.0e} paths"
        yield (
            f"On {board}, a search with no pruning would walk {paths}; "
            f"with the trie it walks {pruned:,}."
        )


def _count_of_verdicts(reports: Sequence[RunReport]) -> Iterator[str]:
    """Yield "4 solvers: 3 right, 1 wrong.", if any took part. A failure in any run decides."""
    verdicts = {result.method: result.verdict for report in reports for result in report.results}
    verdicts |= {name: failure.verdict for name, failure in _failures(reports).items()}
    counts = Counter(verdict for verdict in verdicts.values() if verdict)
    if counts:
        listed = ", ".join(f"{count:,} {verdict}" for verdict, count in counts.items())
        yield f"{counted(counts.total(), 'solver')}: {listed}."


def _failures(reports: Sequence[RunReport]) -> dict[str, Failure]:
    return {name: failure for report in reports for name, failure in report.failures.items()}
