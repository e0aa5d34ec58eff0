import signal
import time
from contextlib import suppress

import pytest

from boggle_trie.benchmarks.timing import (
    Contender,
    TooSlow,
    WrongAnswer,
    each,
    figure,
    race,
    within,
)


def forever(_=None):
    while True:
        pass


def test_a_slow_contender_gets_fewer_cases():
    cases = range(2_000)
    timings = race(
        {
            "quick": Contender(list, cases, cases),
            "slow": Contender(each(lambda case: time.sleep(0.02) or case), cases, cases),
        },
        seconds=0.1,
    )
    assert timings["slow"].cases < 10 < timings["quick"].cases
    assert timings["slow"].rate <= 50


def test_a_contender_that_never_ends_is_left_out():
    contenders = {"stuck": Contender(forever, [1], [1]), "fine": Contender(list, [1], [1])}
    assert list(race(contenders, seconds=0.01, patience=0.5)) == ["fine"]


@pytest.mark.parametrize(
    "run", [each(lambda case: case if case != 3 else 0), lambda cases: cases[:1]]
)
def test_a_wrong_or_missing_answer_stops_the_race(run):
    with pytest.raises(WrongAnswer, match="liar disagrees"):
        race({"liar": Contender(run, range(5), range(5))}, seconds=1)


def test_a_time_limit_leaves_ctrl_c_as_it_was():
    usual = signal.getsignal(signal.SIGINT)
    with pytest.raises(TooSlow), within(0.01):
        forever()
    with pytest.raises(KeyboardInterrupt), within(60):
        signal.raise_signal(signal.SIGINT)
    assert signal.getsignal(signal.SIGINT) is usual


def test_figures_have_three_digits():
    assert list(map(figure, (1234567, 99.96, 7.254, 0.01234))) == [
        "1,230,000",
        "100",
        "7.25",
        "0.0123",
    ]


def test_time_is_called_again_if_the_first_call_is_lost():
    with pytest.raises(TooSlow), within(0.01):  # noqa: PT012
        with suppress(TooSlow):
            forever()
        forever()
