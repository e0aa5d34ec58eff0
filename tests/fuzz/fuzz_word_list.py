"""Fuzz the word-list reader: `python tests/fuzz/fuzz_word_list.py -max_total_time=60`. Needs atheris."""

import sys
import tempfile
from functools import partial
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["boggle_trie"]):
    from boggle_trie import Dictionary, InputError
    from boggle_trie.dictionary import folding_of, lexicon_of
    from boggle_trie.text.folding import is_mark

NAMES = ("list", "list.csv", "list.dic")
LANGUAGES = (None, "de", "tr", "el")
# Bytes above 127 seldom make valid text, so half the inputs have them stand for pieces of real lists.
PIECES = ("word", "count", "Cat", "é", "\u0301", "ß", "İ", "ς", "ि", "\xa0", "\u2028", '{"', '":', '["', '"]', '","')


def check(folder, data):
    """Any file gives one printable line of refusal, or words that keep the promises of a lexicon."""
    choice, content = int.from_bytes(data[:1]), data[1:]
    if choice & 1:
        content = b"".join(bytes([byte]) if byte < 128 else PIECES[byte % len(PIECES)].encode() for byte in content)
    path = folder / NAMES[(choice >> 4) % len(NAMES)]
    path.write_bytes(content)
    options = {"language": LANGUAGES[choice >> 2 & 3], "keep_accents": bool(choice & 2)}
    try:
        dictionary = Dictionary.load(path, **options)
    except InputError as error:
        messages = [str(error)]
    else:
        messages = dictionary.notes
        keys, spellings = lexicon_of(dictionary).keys.split("\n"), lexicon_of(dictionary).spellings.split("\n")
        assert keys.pop() == spellings.pop() == ""
        assert keys == [folding_of(dictionary).fold(spelling) for spelling in spellings]
        assert all(key and all(char.isalnum() or is_mark(char) for char in key) for key in keys)
        assert all(spelling in dictionary for spelling in spellings)
        assert list(Dictionary(spellings, **options)) == list(dictionary)
    assert len(messages) <= 1
    assert all(message.isprintable() and len(message) < 1000 for message in messages)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        atheris.Setup(sys.argv, partial(check, Path(scratch)))
        atheris.Fuzz()
