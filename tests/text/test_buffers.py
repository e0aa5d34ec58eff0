import pytest

from boggle_trie.text.buffers import CHUNK, characters, chunks, join_lines, lines


@pytest.mark.parametrize("count", [0, 1, CHUNK // 5, CHUNK])
def test_lines_survive_joining_and_splitting(count):
    items = [str(number) if number % 7 else "" for number in range(count)]
    buffer = join_lines(iter(items))
    assert buffer == "".join(item + "\n" for item in items)
    assert list(lines(buffer)) == items
    assert all(chunk.endswith("\n") for chunk in chunks(buffer))


@pytest.mark.parametrize("filler", ["ab\n", "a-z]^\\", "𠀀"])
def test_characters_finds_the_rarest(filler):
    text = filler * CHUNK + "ñ𐐀" + filler * CHUNK
    assert characters(text) == set(text)
