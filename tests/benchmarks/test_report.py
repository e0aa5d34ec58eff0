import json
import statistics

import pytest

from boggle_trie import InputError
from boggle_trie.benchmarks.report import Earlier
from boggle_trie.benchmarks.run import Result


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
    change = Earlier.parse(saved(old), "old.json").change(
        Result("score", statistics.median(new), new, 1, None)
    )
    assert str(change).strip() == shown


@pytest.mark.parametrize(
    "text", ["", "[]", "{}", '{"results": []}', *map(saved, ([], [0], ["x"], None, [float("nan")]))]
)
def test_other_files_are_refused(text):
    with pytest.raises(InputError, match="is not the report of a run"):
        Earlier.parse(text, "old.json")
