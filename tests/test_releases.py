"""What users stored with a release opens in this one.

Its pickles load, and its seeds give the same boards.

Each line of release_*.jsonl has an expression, and the value that it had in that release.
Never regenerate them.
"""

import base64
import json
import pickle
from pathlib import Path

import pytest

import boggle_trie

FILES = sorted(Path(__file__).parent.glob("release_*.jsonl"))
CASES = [
    json.loads(line) for path in FILES for line in path.read_text(encoding="utf-8").splitlines()
]


def value_of(case, stored):
    names = {name: getattr(boggle_trie, name) for name in boggle_trie.__all__}
    return json.loads(json.dumps(eval(case["value"], {**names, "stored": stored})))


@pytest.mark.parametrize(
    "case", [case for case in CASES if "pickle" in case], ids=lambda case: case["name"]
)
def test_a_pickle_loads_and_can_be_stored_again(case):
    stored = pickle.loads(base64.b64decode(case["pickle"]))
    assert value_of(case, stored) == case["was"]
    assert value_of(case, pickle.loads(pickle.dumps(stored))) == case["was"]


@pytest.mark.parametrize(
    "case", [case for case in CASES if "pickle" not in case], ids=lambda case: case["value"][:70]
)
def test_a_result_is_repeated(case):
    assert value_of(case, None) == case["was"]
