import codecs
import gzip
import io

import pytest

from boggle_trie import Dictionary, InputError
from boggle_trie.reading import files
from boggle_trie.reading.decoding import Decoder
from boggle_trie.reading.files import read_bytes, read_stream
from boggle_trie.reading.streams.lines import LineStream

TEXT = "café\nbär\nслово\n"


def decode(data, name, encoding=None, language=None):
    decoded = Decoder(encoding, language).decode(data, name)
    return decoded.text, list(decoded.notes)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("wrap", [bytes, gzip.compress])
def test_unicode_is_recognised_without_a_note(encoding, wrap):
    assert decode(wrap(TEXT.encode(encoding)), "list") == (TEXT, [])


@pytest.mark.parametrize("encoding", ["UTF-16-LE", "UTF-16-BE", "UTF-32-LE", "UTF-32-BE"])
def test_with_no_byte_order_mark_it_is_a_guess(encoding):
    text, [note] = decode(TEXT.encode(encoding), "list")
    assert text == TEXT
    assert f"read as {encoding}, which makes the first line 'café'" in note
    assert decode(TEXT.encode(encoding), "list", encoding.lower()) == (TEXT, [])


def test_the_note_on_a_guess_shows_a_line_and_names_the_other_encodings():
    _, [note] = decode("кот\nток\n".encode("cp1251"), "list", language="ru")
    assert note == (
        "not UTF-8, so read as Windows-1251, which makes the first line 'кот' "
        "(if that is wrong, encoding= names another, such as KOI8-R or CP866)"
    )
    _, [note] = decode("cat\nœuf\n".encode("cp1252"), "list")
    assert "Windows-1252, which makes the first line that is not ASCII 'œuf'" in note


@pytest.mark.parametrize(
    ("encoding", "text"), [("cp1252", "été\r\n\x1a"), ("utf-16-le", '[["ain", 1], ["cat", 12]]')]
)
def test_a_named_encoding_reads_what_chardet_cannot(encoding, text):
    assert decode(text.encode(encoding), "list", encoding) == (text, [])


def test_a_named_encoding_is_for_what_is_not_unicode():
    assert decode("слово".encode(), "list", "koi8-r") == ("слово", [])
    for name in "shift-jis", "iso-2022-jp", "utf-16-le":
        assert decode("単語\n".encode(name), "list", name) == ("単語\n", [])
    assert decode("кот".encode("utf-16-le"), "list", "utf-16-le") == ("кот", [])
    assert decode("слово".encode("koi8-r"), "list", "koi8-r") == ("слово", [])
    assert decode(codecs.BOM_UTF8 + "слово".encode(), "list", "koi8-r") == ("слово", [])


@pytest.mark.parametrize(
    ("language", "encoding", "text"),
    [
        (None, "cp1252", "BMW\ncafé\n"),
        (None, "utf-16-le", "cat,1000000\ndog,2000000\n"),
        (None, "utf-16-le", "ねこ\nいぬ\nさかな\nとり\nうま\nうし\n"),
        (None, "utf-32-be", "ねこ\nいぬ\n"),
        (None, "utf-8", "OTTO\ncafé\n"),
        ("ru", "cp1251", "кот\nток\n"),
        ("ru", "koi8-r", "кот\nток\n"),
        ("ru-RU", "cp866", "слово\nдом\n"),
        ("uk", "koi8-u", "їжак\nслово\n"),
        ("pl", "cp1250", "ślad\nmąka\nsą\nmiłość\n"),
        ("pl", "iso8859-2", "ślad\nmąka\nsą\nmiłość\n"),
        ("cs", "cp1250", "žena\nřeka\n"),
        ("hu", "iso8859-2", "erdő\nfű\n"),
        ("tr", "cp1254", "ışık\ndağ\n"),
        ("el", "cp1253", "γάτα\nνερό\n"),
        ("he", "cp1255", "שלום\nמשל\n"),
        ("fa", "cp1256", "پدر\nرود\n"),
    ],
)
def test_a_language_brings_its_older_encodings(language, encoding, text):
    assert decode(text.encode(encoding), "list", language=language)[0] == text


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (bytes(range(256)) * 4, "not a text file"),
        (b"\0" * 64, "not a text file"),
        (b"PK\x03\x04words", "zip archive"),
        (b"%PDF-1.7\n", "PDF"),
        (b"{\\rtf1 cat}", "rich text"),
        (gzip.compress(b"cat\n" * 99)[:-9], "damaged or incomplete gzip"),
        ((TEXT + "café").encode()[:-1], "line 4 of 'list' is not valid 'UTF-8'"),  # cut short
        (b"cat\n\x81\n", "line 2 of 'list' is not valid 'Windows-1252'"),
    ],
)
def test_what_is_not_text_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        decode(data, "list")


@pytest.mark.parametrize(
    ("encoding", "bad_bytes"),
    [("utf-8-sig", b"\xff"), ("utf-16", b"\x00\xd8\x00\xd8"), ("utf-32", b"\xff" * 4)],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_the_line_of_a_bad_byte_is_counted_in_the_text(encoding, bad_bytes, line_end, monkeypatch):
    monkeypatch.setattr(Decoder, "encoding_of", lambda self, data: encoding)
    data = line_end.join(["cat", "Ċ", "aéé"]).encode(encoding) + bad_bytes  # Ċ is U+010A
    with pytest.raises(InputError, match=f"line 3 of 'list' is not valid '{encoding}'"):
        decode(data, "list")


@pytest.mark.parametrize(
    ("encoding", "data"),
    [
        ("utf-16", "cats\n".encode("utf-16-le")),
        ("utf-32", b"caf\xe9\n"),
        ("iso-2022-jp", b"caf\xe9\x1b" + b"(" * 12),
    ],
)
def test_a_stream_that_its_named_encoding_cannot_read(encoding, data):
    stream = LineStream(io.BufferedReader(io.BytesIO(data)), "boards", Decoder(encoding), print)
    with pytest.raises(InputError, match=f"line 1 of 'boards' is not valid '{encoding}'"):
        list(stream.ready())


@pytest.mark.filterwarnings("error")
def test_bytes_that_fit_none_of_a_languages_encodings():
    with pytest.raises(InputError, match="line 2 of 'list' is not valid 'Windows-1254'"):
        decode(b"kedi\n\x81\n", "list", language="tr")


@pytest.mark.parametrize("encoding", ["klingon", "zlib", "punycode", "a\0b", 8])
def test_unknown_encodings_are_refused(encoding):
    with pytest.raises(InputError, match="not a known encoding"):
        Dictionary.load(encoding=encoding)


def test_files_that_cannot_be_read(tmp_path):
    for path, message in [
        (tmp_path / "none", "there is no file"),
        (tmp_path, "is a folder"),
        ("a\0b", "cannot read"),
    ]:
        with pytest.raises(InputError, match=message):
            read_bytes(path)


def test_the_size_limit_holds_for_files_streams_and_gzip(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 2**20)
    fits, too_much = b"a" * 2**20, b"a" * (2**20 + 1)
    (tmp_path / "big").write_bytes(too_much)
    assert read_stream(io.BytesIO(fits)) == fits
    assert len(decode(gzip.compress(fits), "list")[0]) == 2**20
    for attempt in (
        lambda: read_bytes(tmp_path / "big"),
        lambda: read_stream(io.BytesIO(too_much)),
        lambda: decode(gzip.compress(too_much), "list"),
    ):
        with pytest.raises(InputError, match="over the limit of 1 MB"):
            attempt()
