"""Fuzz the word-list reader. Needs atheris.

Run `python tests/fuzz/fuzz_word_list.py -max_total_time=60`.
"""

import re
import sys
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["boggle_trie"]):
    from boggle_trie import Dictionary, InputError
    from boggle_trie.dictionary.dictionary import folding_of, lexicon_of
    from boggle_trie.reading.decoding import Decoder
    from boggle_trie.reading.word_lists.file import read_file
    from boggle_trie.text.folding import compose, is_mark

NAMES = ("list", "list.csv", "list.dic")
LANGUAGES = (None, "de", "tr", "el")
# Bytes above 127 seldom make valid text,
# so half the inputs have them stand for pieces of real lists.
PIECES = (
    "word",
    "count",
    "Cat",
    "é",
    "\u0301",
    "ß",
    "İ",
    "ς",
    "ि",
    "\xa0",
    "\u2028",
    '{"',
    '":',
    '["',
    '"]',
    '","',
)
PIECES += (
    "dog\n",
    "hen,1\n",
    "# ",
    '"\n',
    "l·l",
    "\u200c",
    "3\n",
    "/!",
    "```\n",
    "===\n",
    ":\n",
    "\r\n",
    "\t",
    "- ",
)
AFFIXES = "FORBIDDENWORD !\nNEEDAFFIX a\n"


def check_nothing_is_lost(path, language, use):
    """Every entry is a word or is counted in a note.

    Only what a note explains may be left of a line.
    """
    read = read_file(str(path), None, language, use)
    text = compose(Decoder(None, language).decode(path.read_bytes(), "list")[0])
    words, told = set(read.spellings.split("\n")), " ".join(read.remarks)
    if read.layout == "JSON":  # its keys and its escapes are not entries
        return
    lines = [
        line.strip()
        for line in re.split("[\r\n\x85\u2028\u2029]", text)
        if not re.fullmatch(r"```\w*\s*", line)
    ]
    if not re.search("skipped|took the words|stems only", told):
        kept = " ".join(words)
        assert all(
            letters in kept for line in lines for letters in re.findall(r"[^\W\d_]+", line)
        ), told
    if '"' not in text and "a grid of letters" not in told:  # or a line may lie inside a field
        lost = [line for line in lines if line.isalpha() and line not in words]
        counts = [
            int(count.replace(",", ""))
            for count in re.findall(r"(?:skipped|,) (\d[\d,]*) [a-z]", told)
        ]
        assert len(lost) <= sum(counts) + ("a title" in told), (lost, told)


def check(folder, data):
    """Any file gives one printable line of refusal, or words that keep a lexicon's promises."""
    choice, content = int.from_bytes(data[:1]), data[1:]
    if choice & 1:
        content = b"".join(
            bytes([byte]) if byte < 128 else PIECES[byte % len(PIECES)].encode() for byte in content
        )
    path = folder / NAMES[(choice >> 4) % len(NAMES)]
    path.write_bytes(content)
    options = {"language": LANGUAGES[choice >> 2 & 3], "keep_accents": bool(choice & 2)}
    try:
        dictionary = Dictionary.load(path, **options)
    except InputError as error:
        messages = [str(error)]
    else:
        messages = dictionary.notes
        # A ban list is read further, and may be refused for what is there.
        with suppress(InputError):
            check_nothing_is_lost(path, options["language"], "banned" if choice > 127 else "played")
        keys, spellings = (
            lexicon_of(dictionary).keys.split("\n"),
            lexicon_of(dictionary).spellings.split("\n"),
        )
        assert keys.pop() == spellings.pop() == ""
        assert keys == [folding_of(dictionary).fold(spelling) for spelling in spellings]
        assert all(key and all(char.isalnum() or is_mark(char) for char in key) for key in keys)
        assert all(spelling in dictionary for spelling in spellings)
        assert list(Dictionary(spellings, **options)) == list(dictionary)
    assert len(messages) <= 1
    assert all(message.isprintable() and len(message) < 1000 for message in messages)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "list.aff").write_text(AFFIXES)
        atheris.Setup(sys.argv, partial(check, Path(scratch)))
        atheris.Fuzz()
