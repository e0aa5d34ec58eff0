import json
import statistics
from types import SimpleNamespace

import pytest

from boggle_trie import InputError
from boggle_trie.benchmarks.report.compare import saved_runs
from boggle_trie.benchmarks.report.labels import duration
from boggle_trie.benchmarks.results import MethodResult, RaceInputs


def saved(rates):
    return json.dumps({"results": [{"method": "score", "rates": rates}]})


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ([90, 100, 110], [140, 150, 160], "+50% faster"),
        ([90, 100, 110], [40, 50, 60], "-50% slower"),
        ([90, 100, 145], [140, 150, 160], "+50% noise"),
        ([100, 100, 100], [102, 102, 102], "+2% noise"),
        ([100], [140, 150, 160], "+50% unsure"),
    ],
)
def test_a_change_is_beyond_the_noise_if_the_ranges_are_apart(old, new, shown):
    (earlier,) = saved_runs(saved(old), "old.json")
    report = SimpleNamespace(inputs=RaceInputs(1, "boggle", "1 board", "", "", None))
    change = earlier.change(report, MethodResult("score", statistics.median(new), new, 1))
    assert str(change).strip() == shown


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "{}",
        "7",
        '{"runs": 3}',
        '{"results": []}',
        *map(saved, ([], [0], ["x"], None, [float("nan")])),
    ],
)
def test_other_files_are_refused(text):
    with pytest.raises(InputError, match="is not the report of a run"):
        saved_runs(text, "old.json")


def test_a_time_has_the_unit_that_suits_it():
    assert list(map(duration, (12.0, 0.99999, 0.00125, 3e-7))) == [
        "12 s",
        "1 s",
        "1.25 ms",
        "300 ns",
    ]
