"""Read the cases on standard input with the installed boggle_trie, and print the results."""

import io
import json
import os
import sys
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from inputs import PLAYERS_BOARD, WORDS, capitals

from boggle_trie import Board, Dictionary, InputError
from boggle_trie.cli import main


def command(*arguments):
    """Return the JSON lines that a command prints, or None if it fails."""
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()):
        try:
            main([*arguments, "-d", "words.txt", "--format", "json"])
        except SystemExit as stop:
            return None if stop.code else list(map(json.loads, out.getvalue().splitlines()))


def read(case):
    """Return what a case is read as, in the form of its "meant"; or None if a command fails."""
    size = case.get("size")
    if case["kind"] == "board":
        return capitals(Board.parse(case["texts"]["board"], size=size and tuple(size)).rows)
    for name, text in case["texts"].items():
        Path(name).write_bytes(text.encode(case.get("encoding", "utf-8")))
    if case["kind"] == "list":
        return sorted(word.lower() for word in Dictionary.load(*case["texts"]))
    if case["kind"] == "stream":
        options = ["--size", f"{size[0]}x{size[1]}"] if size else []
        lines = command("score", *case["texts"], "--workers", "1", *options)
        return None if lines is None else [capitals(line["board"]) for line in lines]
    lines = command("check", PLAYERS_BOARD, *case["texts"])
    return lines and {
        player["name"].lower(): [entry["word"].lower() for entry in player["entries"]]
        for player in lines[0]["players"]
    }


def result_of(case):
    try:
        return read(case)
    except InputError:
        return None


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        Path("words.txt").write_text("\n".join(WORDS))
        print(json.dumps(list(map(result_of, json.load(sys.stdin)))))
