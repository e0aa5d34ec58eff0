from contextlib import nullcontext

import pytest

from boggle_trie.benchmarks import timing
from boggle_trie.benchmarks.time_limit import TooSlow
from boggle_trie.benchmarks.timing import Contender, WrongAnswer, figure, race

CASES = range(2_000)


class Clock:
    """Time passes only when a contender works."""

    def __init__(self):
        self.now = 0.0

    def contender(self, seconds_a_case, cases=CASES, answer=list):
        def run(batch):
            self.now += seconds_a_case * len(batch)
            return answer(batch)

        return Contender(run, cases, cases)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(timing, "perf_counter", lambda: clock.now)
    monkeypatch.setattr(timing, "stopped_after", lambda seconds: nullcontext())
    return clock


def test_a_slow_contender_gets_fewer_cases(clock):
    timings = race({"quick": clock.contender(1e-6), "slow": clock.contender(0.02)}, seconds=0.1)
    assert timings["slow"].cases < 10
    assert timings["quick"].cases == len(CASES)
    assert timings["slow"].rate == pytest.approx(50)
    assert timings["quick"].rates == pytest.approx([1e6] * timing.ROUNDS)


def test_a_race_takes_about_the_time_that_it_is_given(clock):
    race({"quick": clock.contender(1e-4), "slow": clock.contender(0.01)}, seconds=6)
    assert 4 < clock.now <= 6


def test_a_very_slow_first_answer_counts_as_a_round(clock):
    assert race({"slow": clock.contender(10)}, seconds=1)["slow"] == ([0.1], 1)


def test_a_contender_that_is_stopped_is_left_out(clock, monkeypatch):
    def stopped(_):
        raise TooSlow

    limits = set()
    monkeypatch.setattr(timing, "stopped_after", lambda seconds: nullcontext(limits.add(seconds)))
    contenders = {"stuck": clock.contender(1, answer=stopped), "fine": clock.contender(1e-4)}
    assert list(race(contenders, seconds=0.01, step_limit=0.5)) == ["fine"]
    assert limits == {0.5}


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        (
            lambda cases: [0 if case == 3 else case for case in cases],
            "on board 4: it gives 0, not 3",
        ),
        (lambda cases: cases[:1], "it gives 1 answer for 15 boards"),
        (lambda cases: [*cases, None], "it gives 2 answers for 1 board"),
    ],
)
def test_a_wrong_missing_or_extra_answer_stops_the_race(clock, answer, fault):
    with pytest.raises(WrongAnswer, match=f"liar disagrees.*{fault}"):
        race({"liar": clock.contender(0.001, range(5), answer)}, seconds=1)


def test_figures_have_three_digits():
    figures = list(map(figure, (1234567, 99.96, 7.254, 0.01234)))
    assert figures == ["1,230,000", "100", "7.25", "0.0123"]
