"""Every front end words a remedy for its own user, from the note's code."""

import pickle
import pkgutil
import re
from importlib import import_module
from string import Formatter

import pytest

import boggle_trie
from boggle_trie import Board, Dictionary, InputError
from boggle_trie.cli import remedies as command_line
from boggle_trie.notes import Wording, at, code_of, in_a_row, worded
from boggle_trie.web import remedies as page

FOR_PROGRAMS = r"[a-z_]=|Solver\."  # an argument or a method
MODULES = pkgutil.walk_packages(boggle_trie.__path__, "boggle_trie.")
WORDINGS = {
    value
    for module in MODULES
    for value in vars(import_module(module.name)).values()
    if isinstance(value, Wording)
}


def fields_in(template):
    return {name.partition("[")[0] for _, name, _, _ in Formatter().parse(template) if name}


def test_each_code_has_one_wording():
    assert len({wording.code for wording in WORDINGS}) == len(WORDINGS) > 100


@pytest.mark.parametrize("remedies", [command_line.REMEDIES, page.REMEDIES])
def test_a_front_ends_remedy_uses_only_the_values_of_its_note(remedies):
    by_code = {wording.code: wording for wording in WORDINGS}
    for code, remedy in remedies.items():
        assert fields_in(remedy) <= fields_in(by_code[code].text + by_code[code].remedy)


def test_the_command_line_names_no_argument_of_the_library():
    for wording in WORDINGS:
        remedy = command_line.REMEDIES.get(wording.code, wording.remedy)
        assert not re.search(FOR_PROGRAMS, wording.text + remedy), wording.code


def test_a_note_keeps_its_code_inside_others_and_through_a_pickle():
    with pytest.raises(InputError) as refusal:
        Board.parse("abcdef")
    assert code_of(refusal.value) == "run-not-square"
    error = pickle.loads(
        pickle.dumps(InputError(at("{line} 2", in_a_row(["a=1", *refusal.value.args], "; "))))
    )
    assert str(error).endswith("or pass size=(2, 3)")
    assert worded(error, {"run-not-square": ""}) == "{line} 2: a=1; 6 tiles do not make a square"
    assert worded(error, command_line.REMEDIES).endswith("or pass --size 2x3")


def test_the_public_notes_are_plain_strings():
    notes = Board.parse("qui/te").notes + Dictionary(["cat", "x-ray"]).notes
    assert list(map(type, notes)) == [str, str]
