import csv
import json
import re
import sys
import types
from unittest.mock import ANY
from xml.etree import ElementTree

import pytest

from bench_clock import use_fake_time
from boggle_trie import Solver
from boggle_trie.benchmarks import memory, methods, run, textbook
from boggle_trie.search import path_counts

WORDS = (
    "tea eat ate teas seat east rate tear stare quit quite toe note tone "
    "net ten one at rat tar art set sit tie"
)
KERNEL = {"score_many", "score", "solve", "solve, with words", "solve, with paths"}
TEXTBOOK = {"DFS with a prefix set", "per-word backtracking", "per-word dynamic programming"}
PYGTRIE = {"DFS on pygtrie"}
REAL_PEAKS = memory.peaks


@pytest.fixture
def bench(boggle, tmp_path, monkeypatch):
    """Runs a brief race on a short list and small boards.

    It leaves out the other solvers that may be installed, and the processes that measure memory.
    """
    monkeypatch.chdir(tmp_path)
    use_fake_time(monkeypatch)
    monkeypatch.setattr(methods, "find_spec", lambda name: isinstance(sys.modules.get(name), Fake))
    monkeypatch.setattr(path_counts, "SAMPLED_STATES", 1_000)
    monkeypatch.setattr(memory, "peaks", lambda *_: {})
    (tmp_path / "words.txt").write_text(WORDS.replace(" ", "\n"))

    def race(*args, boards="tea/sro/nit\n", words="words.txt"):
        source = ("--boards", "-") if boards else ()
        return boggle("bench", "-d", words, "--seconds", 0.05, *source, *args, stdin=boards or "")

    return race


class Fake(types.ModuleType):
    """Stands for another's solver."""


def report(result):
    assert result.status == 0, result.err
    return json.loads(result.out)


def raced(found):
    return {result["method"] for result in found["results"]}


def reasons(found):
    return {skip["method"]: skip["reason"] for skip in found["skipped"]}


def test_every_method_races_on_rolled_boards(bench):
    found = report(bench("--size", "2x5", "--adjacency", 4, "--format", "json", boards=None))
    assert raced(found) == KERNEL | TEXTBOOK | PYGTRIE
    rates = [result["boards_per_second"] for result in found["results"]]
    assert rates == sorted(rates, reverse=True)
    assert rates[-1] > 0
    assert found["setting"] == {
        "words": 24,
        "rules": "boggle, adjacency 4",
        "boards": "2x5 boards, dice: letters, seed 1",
        "words_hash": ANY,
        "boards_hash": ANY,
        "size": [2, 5],
    }
    assert found["machine"]["cores"] >= 1
    assert found["loading"]["peak_megabytes"] > 5
    assert [lookups["kind"] for lookups in found["lookups"]] == ["ordinary", "hard"]


def test_the_text_fits_and_has_bars_and_the_work(bench):
    out = bench().out
    assert max(map(len, out.splitlines())) <= 80
    assert re.search(r"^per-word backtracking +[\d,]+ +(±\d+%|-) +1 +-  █+$", out, re.MULTILINE)
    for name, method in methods.installed().items():
        assert f"\n{name}: {method.about}\n" in out
    assert "with no pruning would walk 10,305 paths; with the trie it walks " in " ".join(
        out.split()
    )


def test_without_the_kernel_its_methods_are_skipped(bench):
    found = report(bench("--engine", "python", "--format", "json"))
    assert raced(found) == TEXTBOOK | PYGTRIE
    assert reasons(found) == dict.fromkeys(KERNEL, "needs the native engine")


@pytest.mark.parametrize(
    ("args", "boards"),
    [
        (["--wrap"], "tea/sro/nit"),
        (["--qu", "--min-length", 2], "qit/aes"),
        (["--game", "ruzzle"], "t:dw e a / s:tl r o"),
        ([], "[qu]it/.e[as]\n\nTEAS\n"),
    ],
)
def test_the_textbook_methods_play_other_rules_and_tiles(bench, args, boards):
    assert (
        raced(report(bench(*args, "--format", "json", boards=boards)))
        == KERNEL | TEXTBOOK | PYGTRIE
    )


@pytest.mark.parametrize(
    ("args", "boards", "reason"),
    [
        (["--straight"], "tea/sro/nit", "cannot play the rule straight"),
        ([], "te/a?", "cannot play wildcards, either/or tiles or affixes"),
    ],
)
def test_a_method_that_cannot_play_is_skipped_with_the_reason(bench, args, boards, reason):
    found = report(bench(*args, "--format", "json", boards=boards))
    assert raced(found) == KERNEL | PYGTRIE
    assert reasons(found) == dict.fromkeys(TEXTBOOK, reason)
    assert found["work"] is None


def test_a_long_list_skips_the_methods_in_python(bench, monkeypatch):
    monkeypatch.setattr(run, "WORDS_A_SECOND", 1)
    found = report(bench("--format", "json"))
    assert raced(found) == KERNEL
    assert "allow more --seconds" in reasons(found)["DFS on pygtrie"]


def test_a_wrong_word_fails_the_run(bench, monkeypatch):
    walk = textbook.pruned_paths
    monkeypatch.setattr(
        textbook, "pruned_paths", lambda *args: (path for path in walk(*args) if path != "tea")
    )
    result = bench("--format", "json", boards="xx/xx\ntea/sro/nit")
    assert (result.status, result.out) == (1, "")
    assert (
        "DFS with a prefix set disagrees with the others on board 2: it misses 'tea'" in result.err
    )


def test_a_wrong_score_fails_the_run(bench, monkeypatch):
    monkeypatch.setattr(Solver, "score", lambda self, board: 999)
    result = bench()
    assert result.status == 1
    assert "score disagrees with the others on board 1: it gives 999" in result.err


def test_another_solver_races_our_like_call(bench, monkeypatch):
    class Boggle:
        def __init__(self, board, words):
            self.solver = Solver(words)

        def solve(self):
            return self.solver.solve(self.board).words

    monkeypatch.setitem(sys.modules, "pyggle", module := Fake("pyggle"))
    module.Boggle = Boggle
    results = {result["method"]: result for result in report(bench("--format", "json"))["results"]}
    ours, theirs = results["solve, with paths"], results["pyggle"]
    assert theirs["like"] == ours["method"]
    assert theirs["like_is_faster_by"] == ours["boards_per_second"] / theirs["boards_per_second"]
    assert "Skipped pyggle: cannot play the rule wrap." in bench("--wrap").out
    assert "Skipped pyggle: plays only the tiles a to z." in bench(boards="[qu]i/te").out


def test_csv_has_a_row_for_every_method(bench):
    rows = {
        row["method"]: row
        for row in csv.DictReader(bench("--straight", "--format", "csv").out.splitlines())
    }
    assert set(rows) == KERNEL | TEXTBOOK | PYGTRIE
    assert float(rows["score"]["slowest"]) <= float(rows["score"]["boards_per_second"])
    assert rows["per-word backtracking"]["skipped"] == "cannot play the rule straight"


def test_the_chart_names_every_method_and_keeps_text_as_text(bench, tmp_path):
    (tmp_path / "a&b.txt").write_text("board,who\ntea/sro/nit,Ann\n")
    assert bench("--plot", "chart.svg", "--boards", "a&b.txt", boards=None).status == 0
    texts = {element.text for element in ElementTree.parse(tmp_path / "chart.svg").iter()}
    assert texts >= KERNEL | TEXTBOOK | PYGTRIE | {
        "1 board from 'a&b.txt'; 24 words; rules: boggle"
    }


def test_compare_shows_each_change_and_what_else_differs(bench, tmp_path):
    old = report(bench("--format", "json"))
    old["results"] = [{"method": "score", "rates": [1, 2, 3]}]
    (tmp_path / "old.json").write_text(json.dumps(old))
    result = bench("--compare", "old.json", "--wrap")
    assert re.search(r"^score .*\+\d+% (faster|unsure)", result.out, re.MULTILINE)
    assert re.search(r"^score_many .* new", result.out, re.MULTILINE)
    assert "also differs in: rules\n" in result.err
    assert "\nunsure: a run had under 3 rounds" in result.out


def compared(bench, tmp_path):
    """Save a run of `score`, and return a function that compares a later one with it."""
    (tmp_path / "old.json").write_text(bench("--method", "score", "--format", "json").out)
    return lambda **given: bench(
        "--method", "score", "--compare", "old.json", "--format", "json", **given
    )


def test_compare_warns_if_a_file_of_the_same_name_and_length_has_changed(bench, tmp_path):
    again = compared(bench, tmp_path)
    assert again().err == ""
    result = again(boards="tea/sro/nix\n")
    assert "the earlier run had other boards, so" in result.err
    assert report(result)["results"][0]["beyond_noise"] is None

    (tmp_path / "words.txt").write_text("\n".join(reversed(WORDS.upper().split())))
    assert again().err == ""
    (tmp_path / "words.txt").write_text(WORDS.replace("quite", "quiet").replace(" ", "\n"))
    assert "the earlier run had other words, so" in again().err


def test_compare_reads_a_run_that_has_no_hashes(bench, tmp_path):
    again = compared(bench, tmp_path)
    old = json.loads((tmp_path / "old.json").read_text())
    old["setting"] = {name: old["setting"][name] for name in ("words", "rules", "boards")}
    (tmp_path / "old.json").write_text(json.dumps(old))
    result = again()
    assert "has no hashes, so it may have had other words or boards" in result.err
    assert report(result)["results"][0]["change"] > 0
    assert "had other boards, so" in again(boards="tea/sro/nit\nab/cd\n").err


@pytest.mark.parametrize(
    ("texts", "names"),
    [
        (["score"], {"score"}),
        (["Solve-With-Words", "score_many"], {"solve, with words", "score_many"}),
        (["dfs"], {"DFS on pygtrie", "DFS with a prefix set"}),
        (["all"], KERNEL | TEXTBOOK | PYGTRIE),
    ],
)
def test_methods_are_chosen_by_name(bench, texts, names):
    args = [arg for text in texts for arg in ("--method", text)]
    assert raced(report(bench(*args, "--format", "json"))) == names


def test_each_method_has_its_own_peak_of_memory(bench, monkeypatch):
    monkeypatch.setattr(memory, "peaks", REAL_PEAKS)
    args = ("-d", "en-common", "--method", "prefix set", "--method", "backtracking")
    results = report(bench(*args, "--format", "json"))["results"]
    peaks = {result["method"]: result["peak_megabytes"] for result in results}
    assert peaks["DFS with a prefix set"] > peaks["per-word backtracking"] + 3 > 10


def test_the_peak_of_the_kernel_is_for_the_whole_of_a_packed_list(bench, monkeypatch):
    monkeypatch.setattr(memory, "peaks", REAL_PEAKS)

    def peak(name):
        found = report(bench("--method", "score", "--format", "json", words=name))
        return found["results"][0]["peak_megabytes"]

    assert peak("de") > peak("words.txt") + 20


def test_the_python_engine_is_right_on_boards_that_no_word_fits(bench):
    args = ("-d", "en-common", "--min-length", 1, "--method", "pygtrie", "--format", "json")
    assert raced(report(bench(*args, boards="a/\nat/\n"))) == PYGTRIE


SIZES = ("--size", "3x3", "--size", "4x2", "--size", "2x2", "--method", "dfs")


def test_a_repeated_size_gives_a_run_for_each_and_the_last_at_the_top(bench):
    found = report(bench(*SIZES, "--size", "4x2", "--format", "json", boards=None))
    assert [each["setting"]["size"] for each in found["runs"]] == [[2, 2], [4, 2], [3, 3]]
    assert {key: found[key] for key in found if key != "runs"} == found["runs"][1]
    assert all(len(each["results"]) == 2 for each in found["runs"])


def test_a_curve_is_a_table_and_a_plot(bench, tmp_path):
    out = bench(*SIZES, "--plot", "curves.svg", boards=None).out
    assert re.search(r"^Method +2x2 +4x2 +3x3 +Peak MB$", out, re.MULTILINE)
    assert re.search(r"^DFS on pygtrie( +[\d.]+ [nµm]?s){3} +-$", out, re.MULTILINE)
    drawn = list(ElementTree.parse(tmp_path / "curves.svg").iter())
    assert {"2x2", "3x3", "DFS on pygtrie", "DFS with a prefix set"} <= {e.text for e in drawn}
    lines = [each.get("points").split() for each in drawn if each.tag.endswith("polyline")]
    assert list(map(len, lines)) == [3, 3]


def test_the_number_of_words_varies_on_the_same_boards(bench):
    args = ("--words", 20, "--words", 5, "--size", "2x2", "--method", "prefix")
    runs = report(bench(*args, "--format", "json", boards=None))["runs"]
    assert [each["setting"]["words"] for each in runs] == [5, 20]
    assert len({each["setting"]["boards_hash"] for each in runs}) == 1
    assert re.search(r"^Method +5 +20 +Peak MB$", bench(*args, boards=None).out, re.MULTILINE)


def test_sizes_and_lists_together_give_a_row_for_each_pair(bench):
    out = bench(*SIZES, "--words", 5, "--words", 9, "--format", "csv", boards=None).out
    rows = [(row["words"], row["size"]) for row in csv.DictReader(out.splitlines())]
    assert rows[::2] == [(words, size) for words in "59" for size in ("2x2", "4x2", "3x3")]


def test_compare_pairs_the_runs_of_two_curves(bench, tmp_path):
    (tmp_path / "old.json").write_text(bench(*SIZES, "--format", "json", boards=None).out)
    args = ("--size", "3x3", "--size", "2x3", "--method", "pygtrie", "--compare", "old.json")
    result = bench(*args, boards=None)
    assert "no earlier run had 24 words and 2x3 boards" in result.err
    assert "other boards" not in result.err
    assert re.search(r"^DFS on pygtrie +new +[+-]\d+% \w+", result.out, re.MULTILINE)


def test_a_size_that_gives_no_curve_is_noted(bench):
    sizes = ("--size", "3x3", "--size", "4x4")
    result = bench(*sizes, "--dice", "new-4x4", "--method", "score", boards=None)
    assert result.status == 0
    assert "one --size is left out: the 16 new-4x4 dice do not fill 3x3" in result.err
    assert "only the last --size is used" in bench("--size", "2x2", "--size", "3x3").err


@pytest.mark.parametrize(
    ("args", "boards", "message"),
    [
        (["--seconds", "nan"], "ab/cd", "--seconds must be above 0"),
        (["--seconds", 0], "ab/cd", "--seconds must be above 0"),
        (["--plot", "chart.png"], "ab/cd", "must end in .svg"),
        (["--plot", "nowhere/chart.svg"], "ab/cd", "cannot write 'nowhere/chart.svg'"),
        (["--plot", "words.txt/chart.svg"], "ab/cd", "cannot write 'words.txt/chart.svg'"),
        (["--plot", "a" * 5_000 + ".svg"], "ab/cd", "cannot write '...aaa"),
        (["--compare", "words.txt"], "ab/cd", "is not the report of a run"),
        (["--time-limit", 0], "ab/cd", "--time-limit must be above 0"),
        (
            ["--method", "magic"],
            "ab/cd",
            "no installed method is named 'magic'; choose from: score",
        ),
        (["--method", "?"], "ab/cd", "no installed method is named"),
        (["--words", 25], "ab/cd", "--words 25 is more than the list's 24 words"),
        (["--dice", "letters"], "ab/cd", "keep one"),
        ([], "\n\n", "holds no boards"),
        ([], "ab/cd\nab/c\n", "line 2 of 'standard input'"),
    ],
)
def test_bad_input_is_refused_before_the_race(bench, args, boards, message):
    result = bench(*args, boards=boards)
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_boards_get_the_notes_that_score_gives_once_each(bench, boggle):
    boards = "quite\nquits\n" + "".join(f"{number}. ab/cd\n" for number in range(1, 4))
    scored = boggle("score", "-d", "words.txt", stdin=boards)
    assert scored.err.count("line 1 and any like it") == 1
    assert bench("--method", "score", boards=boards).err == scored.err
