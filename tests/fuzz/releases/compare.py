"""Compare the readers with those of earlier releases, on input whose meaning is known.

    python tests/fuzz/releases/compare.py COUNT SEED OLD_PYTHON...

Each OLD_PYTHON has a release installed. It prints the inputs that a release read as they were
meant and that this version does not, and those that only this version misreads.
"""

import json
import random
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

from inputs import GENERATORS

EXAMPLES = 8  # of each kind of difference


def results_of(python, cases):
    """Return what an interpreter's boggle_trie makes of each case; None where it refuses."""
    command = [python, str(Path(__file__).with_name("read.py"))]
    return json.loads(subprocess.check_output(command, input=json.dumps(cases), text=True))


def verdict(case, result):
    if result is None:
        return "refused"
    return "right" if result == case["meant"] else "misread"


def regression(verdicts):
    """Return how the last verdict is worse than the earlier ones, or None if it is not."""
    *old, new = verdicts
    if new != "right" and "right" in old:
        return f"was right, is {new}"
    if new == "misread" and "misread" not in old:
        return "was refused, is misread"
    return None


def main(count, seed, *old_pythons):
    rng = random.Random(int(seed))
    cases = [generate(rng) for generate in GENERATORS for _ in range(int(count))]
    pythons = [*old_pythons, sys.executable]
    totals, differences = defaultdict(Counter), defaultdict(list)
    for case, *results in zip(cases, *(results_of(each, cases) for each in pythons), strict=True):
        verdicts = [verdict(case, result) for result in results]
        for python, each in zip(pythons, verdicts, strict=True):
            totals[case["kind"], python][each] += 1
        if change := regression(verdicts):
            differences[case["kind"], change].append((case, verdicts, results[-1]))
    for (kind, python), counts in totals.items():
        print(kind, python, dict(sorted(counts.items())))
    for (kind, change), found in differences.items():
        print(f"\n{kind}: {len(found)} {change}")
        shortest_first = sorted(found, key=lambda each: len(str(each[0])))
        for case, verdicts, result in shortest_first[:EXAMPLES]:
            settings = [case[key] for key in ("size", "encoding") if case.get(key)]
            print(f"  {case['texts']!r} {settings} {verdicts}: {result}")
    sys.exit(bool(differences))


if __name__ == "__main__":
    main(*sys.argv[1:])
