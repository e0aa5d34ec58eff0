from boggle_trie import trace


def test_a_trace_tries_adds_and_removes_cells():
    assert [tuple(step) for step in trace(["aab"], "ab")] == [
        ("add", (0, 0), ((0, 0),), "a"),
        ("mismatch", (0, 1), ((0, 0),), "a"),
        ("remove", (0, 0), (), ""),
        ("add", (0, 1), ((0, 1),), "a"),
        ("mismatch", (0, 0), ((0, 1),), "a"),
        ("add", (0, 2), ((0, 1), (0, 2)), "ab"),
        ("found", (0, 2), ((0, 1), (0, 2)), "ab"),
    ]


def test_a_failed_trace_undoes_all_that_it_did():
    actions = [step.action for step in trace(["ab"], "aba")]
    assert actions == ["add", "add", "used", "remove", "remove", "mismatch"]


def test_a_trace_is_lazy():
    assert next(trace(["a" * 8] * 8, "a" * 40 + "b")).action == "add"
