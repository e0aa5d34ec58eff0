import pickle
import statistics
from collections import Counter

import pytest

from boggle_trie import InputError, Solver, roll, survey
from boggle_trie.generate.survey import Distribution

WORDS = ["tea", "eat", "ate", "seat", "east", "teas", "state", "taste", "tastes"]


@pytest.mark.parametrize("workers", [1, 2, 7])
def test_a_survey_describes_the_boards_that_roll_gives(engine, workers):
    solutions = list(map(Solver(WORDS).solve, roll(WORDS, size=(2, 3), seed=9, count=301)))
    scores, best = (
        [solution.score for solution in solutions],
        max(solutions, key=lambda solution: solution.score),
    )
    done = []
    result = survey(
        WORDS, size=(2, 3), seed=9, count=301, workers=workers, engine=engine, progress=done.append
    )

    assert dict(result.scores.counts) == Counter(scores)
    assert dict(result.words.counts) == Counter(map(len, solutions))
    assert (result.scores.mean, result.scores.percentile(50)) == (
        statistics.mean(scores),
        statistics.median(scores),
    )
    assert result.scores.stdev == pytest.approx(statistics.pstdev(scores))
    assert (result.scores.minimum, result.scores.maximum) == (min(scores), max(scores))
    assert 0 < result.empty_share == scores.count(0) / 301
    assert (result.best.board, result.best.score, result.best.count) == (
        best.board,
        best.score,
        len(best),
    )
    assert done == sorted(done)
    assert done[-1] == 301
    assert pickle.loads(pickle.dumps(result)) == result


def test_a_picked_seed_repeats_the_survey():
    result = survey(WORDS, count=100)
    assert survey(WORDS, count=100, seed=result.seed) == result


def test_percentiles_are_by_nearest_rank():
    values = Distribution(tuple((value, 1) for value in range(1, 1001)))
    assert [values.percentile(percent) for percent in (0, 0.1, 0.11, 50, 99.9, 100)] == [
        1,
        1,
        2,
        500,
        999,
        1000,
    ]
    with pytest.raises(InputError, match="from 0 to 100"):
        values.percentile(101)


@pytest.mark.parametrize(
    "options", [{"count": 0}, {"seed": 1.0}, {"executor": "dask"}, {"progress": 1}, {"workers": 0}]
)
def test_bad_settings_are_refused(options):
    with pytest.raises(InputError, match=next(iter(options))):
        survey(WORDS, **options)
