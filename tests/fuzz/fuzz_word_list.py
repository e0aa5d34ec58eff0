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
# Bytes above 127 seldom make valid text, so in half of the inputs they stand for pieces of lists.
PIECES = (
    *("word", "count", "Cat", "é", "\u0301", "ß", "İ", "ς", "ि", "\xa0", "\u2028"),
    *('{"', '":', '["', '"]', '","'),
    *("dog\n", "hen,1\n", "Total,2\n", "# ", '"\n', "l·l", "\u200c", "3\n", "/!"),
    *("```\n", "===\n", ":\n", "\r\n", "\t", "- "),
)
AFFIXES = "FORBIDDENWORD !\nNEEDAFFIX a\n"


def check_nothing_is_lost(path, language, use):
    """Assert that every entry is a word or is counted in a note."""
    word_list = read_file(str(path), None, language, use)
    if word_list.layout == "JSON":  # its keys and its escapes are not entries
        return
    text = compose(Decoder(None, language).decode(path.read_bytes(), "list").text)
    words, notes = set(word_list.spellings.split("\n")), " ".join(word_list.remarks)
    all_lines = re.split("[\r\n\x85\u2028\u2029]", text)
    lines = [line.strip() for line in all_lines if not re.fullmatch(r"```\w*\s*", line)]
    if not re.search("skipped|took the words|stems only", notes):
        kept = " ".join(words)
        for letters in re.findall(r"[^\W\d_]+", "\n".join(lines)):
            assert letters in kept, notes
    may_have_field_of_several_lines = '"' in text
    if not may_have_field_of_several_lines and "a grid of letters" not in notes:
        lost = [line for line in lines if line.isalpha() and line not in words]
        assert len(lost) <= count_skipped(notes), (lost, notes)


def count_skipped(notes):
    """Return how many entries or lines the notes say were skipped."""
    counts = re.findall(r"(?:skipped|,) (\d[\d,]*) [a-z]", notes)
    titles = 1 if "a title" in notes else 0
    return titles + sum(int(count.replace(",", "")) for count in counts)


def check_lexicon(dictionary, options):
    """Assert that each spelling has its own key, and loads again as the same word."""
    lexicon = lexicon_of(dictionary)
    keys, spellings = lexicon.keys.split("\n"), lexicon.spellings.split("\n")
    assert keys.pop() == spellings.pop() == ""
    assert keys == [folding_of(dictionary).fold(spelling) for spelling in spellings]
    assert all(key and all(char.isalnum() or is_mark(char) for char in key) for key in keys)
    assert all(spelling in dictionary for spelling in spellings)
    assert list(Dictionary(spellings, **options)) == list(dictionary)


def check(folder, data):
    """Check that any file gives a one-line error or a valid dictionary.

    The first byte of `data` holds the settings, and the rest is the file.
    """
    settings, content = int.from_bytes(data[:1]), data[1:]
    has_pieces, keep_accents = bool(settings & 0b01), bool(settings & 0b10)
    language = LANGUAGES[settings >> 2 & 0b11]
    path = folder / NAMES[(settings >> 4) % len(NAMES)]
    use = "banned" if settings >> 7 else "played"
    if has_pieces:
        content = b"".join(
            bytes([byte]) if byte < 128 else PIECES[byte % len(PIECES)].encode() for byte in content
        )
    path.write_bytes(content)
    options = {"language": language, "keep_accents": keep_accents}
    try:
        dictionary = Dictionary.load(path, **options)
    except InputError as error:
        messages = [str(error)]
    else:
        messages = dictionary.notes
        with suppress(InputError):  # a ban list has more entries, and one of them may be too long
            check_nothing_is_lost(path, language, use)
        check_lexicon(dictionary, options)
    assert len(messages) <= 1
    assert all(message.isprintable() and len(message) < 1000 for message in messages)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "list.aff").write_text(AFFIXES)
        atheris.Setup(sys.argv, partial(check, Path(scratch)))
        atheris.Fuzz()
