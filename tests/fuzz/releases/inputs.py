"""Boards, streams, word lists and players' files as people write them, each with its meaning.

Each of the `GENERATORS` returns a case: its "kind", its "texts" by file name, what was "meant",
and perhaps a "size" and an "encoding".
"""

import json
import random

PLAYERS_BOARD = "pers/latg/sine/ters"
ON_BOARD = ["pea", "late", "slate", "tea", "rest", "pat", "sine", "net", "lane", "stain", "paste"]
WORDS = [*ON_BOARD, "dog", "hen", "word", "list", "board", "name", "score", "found", "bob", "zebra"]
SIZES = [(4, 4)] * 5 + [(5, 5), (5, 5), (3, 3), (2, 2), (3, 4), (4, 3), (2, 3), (8, 6), (5, 4)]
SPECIAL_TILES = ["qu", "qu", "qu", "th", ".", ".", "?", "a|e", "e:dw", "re-", "é"]
ENCODINGS = ["utf-8"] * 6 + ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]

ROW_DECORATIONS = [
    *("> {row}", "* {row}", "- {row}", "• {row}", "{n}. {row}", "{n}) {row}", "Row {n}: {row}"),
    *("**{row}**", "`{row}`", '"{row}"', "  {row}", "{row}  ", "{row},", "🟩 {row}", "{row}<br>"),
    *("[10:3{n}] Ann: {row}", "{n}\t{row}", "| {row} |", "{row}\n", "{row} ({n})"),
]
MESSAGES = [
    *("Board 3:\n{}", "try this one\n{}", "{}\ngood luck!", "Hi all,\n\n{}\n\nBest\nAnna"),
    *("```\n{}\n```", "Look\n```text\n{}\n```\nok?", "\n\n{}\n\n", "board = {}"),
    *("today's board: {}", "{}\n\nI found these\npeas\nslate\nlatest", "# Puzzle 12\n\n{}"),
    *("🎲🎲\n{}\n😀", "Friday\n{}"),
    *("Can you beat {}?", "I got 40 on {} yesterday", "{} (easy)", "{}\nscore: 312", '"{}"'),
    *("congratulations! {}", "{}\n\nFROG\nELK\nNEWT", "Ann: {} 😀"),
]


def tiles_of(rng, size, special=0.3):
    """Return random rows. `special` is the chance of each further special tile."""
    letters = rng.choice(["aaeeiioustnrldgpcmhbw"] * 9 + ["аеиокнтслрв"])
    tiles = rng.choices(letters, k=size[0] * size[1])
    while rng.random() < special:
        tiles[rng.randrange(len(tiles))] = rng.choice(SPECIAL_TILES)
    return [tiles[start : start + size[1]] for start in range(0, len(tiles), size[1])]


def capitals(rows):
    return [[tile.upper() for tile in row] for row in rows]


def spelled(rng, rows, between_cells):
    """Return each row as text, in one letter case and one style of special tiles."""
    is_upper, is_bare = rng.random() < 0.6, rng.random() < 0.6
    hole = rng.choice([".", ".", "#", "_", "-", " " if between_cells in ("", " ") else ""])

    def spell(tile):
        face, colon, bonus = tile.partition(":")
        if face == ".":
            return hole
        if len(face) > 1 and not (is_bare and face.isalpha()):
            return f"[{face.upper() if is_upper else face}]"
        return (face.title() if is_upper else face) + colon + bonus

    return [between_cells.join(map(spell, row)) for row in rows]


def one_line(rng, rows):
    between_cells, between_rows = rng.choice(
        [("", "/")] * 4 + [("", " "), ("", ", "), ("", "-"), (" ", " / "), (",", ";"), (" ", ", ")]
    )
    return between_rows.join(spelled(rng, rows, between_cells))


def run(rng, rows):
    between = rng.choice(["", "", " ", ","])
    return between.join(spelled(rng, rows, between))


def block(rng, rows):
    return "\n".join(spelled(rng, rows, rng.choice(["", "", "", " ", " ", ",", ";", "\t", " | "])))


def decorated_block(rng, rows):
    template = rng.choice(ROW_DECORATIONS)
    lines = block(rng, rows).split("\n")
    return "\n".join(template.format(row=row, n=n) for n, row in enumerate(lines, 1))


def sized_block(rng, rows):
    size = rng.choice(["{}x{}", "{} {}", "{} x {}", "{},{}"]).format(len(rows), len(rows[0]))
    return f"{size}\n{block(rng, rows)}"


def table(rng, rows):
    lines = [f"| {row} |" for row in spelled(rng, rows, " | ")]
    if rng.random() < 0.5:
        return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])
    rule = "+---" * len(rows[0]) + "+"
    return rule + "".join(f"\n{line}\n{rule}" for line in lines)


def program(rng, rows):
    value = rng.choice([rows, capitals(rows), spelled(rng, rows, "")])
    if rng.random() < 0.5:
        key = rng.choice(["board", "grid", "startingBoard", "letters", "cells"])
        others = rng.choice(
            [{}, {"id": 7}, {"clue": 'a "pet"', "solutions": WORDS}, {"words": WORDS}]
        )
        value = {**others, key: value} if rng.random() < 0.5 else {key: value, **others}
    return rng.choice([repr, json.dumps, lambda each: json.dumps(each, indent=2)])(value)


def board(rng):
    size = rng.choice(SIZES)
    rows = tiles_of(rng, size)
    write = rng.choice([one_line, run, block, block, decorated_block, sized_block, table, program])
    text = write(rng, rows)
    if rng.random() < 0.4:
        text = rng.choice(MESSAGES).format(text)
    is_stated = rng.random() < 0.1 or (write is run and size[0] != size[1])
    texts = {"board": text.replace("\n", rng.choice(["\n", "\n", "\r\n"]))}
    return {
        "kind": "board",
        "texts": texts,
        "size": size if is_stated else None,
        "meant": capitals(rows),
    }


def stream(rng):
    size, count = rng.choice(SIZES), rng.choice([1, 2, 3, 4, 7])
    boards = [tiles_of(rng, size, special=0.15) for _ in range(count)]
    write = rng.choice([one_line, one_line, run, run, block, sized_block, program])
    style_seed = rng.random()  # with one seed, all the boards are written in one style
    entries = [write(random.Random(style_seed), rows) for rows in boards]
    if write in (block, sized_block):
        text = rng.choice(["\n\n", "\n---\n"]).join(entries)
    elif write is not program and rng.random() < 0.3:
        text = "\n".join(["level,board", *(f'easy,"{entry}"' for entry in entries)])
    else:
        text = "\n".join(entries)
    text = rng.choice(["{}", "{}", "{}\n", "{}\n", "Boards:\n{}", "```\n{}\n```"]).format(text)
    is_stated = rng.random() < 0.15 or (write is run and size[0] != size[1])
    meant = list(map(capitals, boards))
    case = {"kind": "stream", "texts": {"b.txt": text}, "size": size if is_stated else None}
    return saved(rng, {**case, "meant": meant})


def saved(rng, case):
    """Return a case whose files have some encoding and line ends."""
    end = rng.choice(["\n", "\n", "\r\n"])
    texts = {name: text.replace("\n", end) for name, text in case["texts"].items()}
    encoding = rng.choice(ENCODINGS)
    fits = encoding != "cp1252" or all(char < "\u0100" for char in "".join(texts.values()))
    return {**case, "texts": texts, "encoding": encoding if fits else "utf-8"}


def lines_of(template, words):
    return "\n".join(template.format(word=word, n=n) for n, word in enumerate(words, 1))


def written_words(rng, words):
    """Return words in a layout that suits both a word list and one player's file."""
    header, row = rng.choice(
        [
            *[("", "{word}")] * 4,
            *(("", "{n}. {word}"), ("", "- {word}"), ("", '"{word}",'), ("", "{word},{n}")),
            *(("", "{word}\t{n}"), ("", "{word} {n}"), ("", "{word}: {n}")),
            *(("word,points\n", "{word},{n}"), ("Rank;Word\n", "{n};{word}")),
            *(("word,notes\n", '{word},"good, very"'), ("word,team\n", "{word},red")),
            ("| word | points |\n|---|---|\n", "| {word} | {n} |"),
        ]
    )
    values = [
        words,
        {"words": words},
        {"title": "mine", "words": words},
        dict.fromkeys(words, 1),
        [{"word": word, "points": 1} for word in words],
    ]
    return rng.choice(
        [
            *[header + lines_of(row, words)] * 4,
            rng.choice([" ", ", ", ",", "; ", "\t"]).join(words),
            json.dumps(rng.choice(values), indent=rng.choice([None, 2])),
            repr(words),
        ]
    )


def some_words(rng, fewest=2):
    words = rng.sample([*WORDS, "café"], rng.randint(fewest, 9))
    return list(map(rng.choice([str.lower, str.lower, str.upper, str.title]), words))


def word_list(rng):
    words = some_words(rng, fewest=3)
    rows = ["CAT", "DOG", "HEN"]
    others = [
        lines_of("{word}\ta thing, or another", words),
        json.dumps(dict.fromkeys(words, "a thing")),
        json.dumps({word: rng.choice([["noun"], "noun", ["noun", "verb"]]) for word in words}),
        json.dumps({"3": words[:1], "4": words[1:]}),
        json.dumps({"id": 4, "clue": "pets", "startingBoard": rows, "solutions": words}),
        json.dumps({"board": rows, "words": words}),
        f"{len(words)}\n" + lines_of("{word}/S", words),
        "C,A,T\nD,O,G\nH,E,N\n" + "\n".join(words),
    ]
    text = rng.choice(others) if rng.random() < 0.3 else written_words(rng, words)
    wrappers = ["{}"] * 4 + [
        "{}\n",
        "# mine\n{}",
        "My words:\n{}",
        "Pets\n====\n{}",
        "```\n{}\n```",
    ]
    texts = {rng.choice(["w.txt", "w.txt", "w.csv"]): rng.choice(wrappers).format(text)}
    return saved(rng, {"kind": "list", "texts": texts, "meant": sorted(map(str.lower, words))})


def one_players_text(rng, name, words):
    half = len(words) // 2
    first, second = ", ".join(words[:half]), ", ".join(words[half:])
    labels = rng.choice(
        [("Found", "Not sure"), ("3 letters", "Longer words"), ("Round 1", "Round 2")]
    )
    if rng.random() < 0.2:
        return f"{labels[0]}: {first}\n{labels[1]}: {second}"
    if rng.random() < 0.2:
        return f"{first.title()}\n{second}"
    titles = ["", "", "", f"{name}:\n", f"{name}'s words\n", f"# {name}\n"]
    return rng.choice(titles) + written_words(rng, words)


def several_players_text(rng, lists):
    pairs = [(name, word) for name, words in lists.items() for word in words]
    return rng.choice(
        [
            "\n".join(f"{name}: {', '.join(words)}" for name, words in lists.items()),
            "\n\n".join("\n".join([name, *words]) for name, words in lists.items()),
            "\n\n".join("\n".join([f"## {name}", *words]) for name, words in lists.items()),
            "\n".join(["player,word", *map(",".join, pairs)]),
            "\n".join(["player,word,team", *(f"{name},{word},red" for name, word in pairs)]),
            json.dumps(lists),
            json.dumps([{"name": name, "words": words} for name, words in lists.items()]),
        ]
    )


def players(rng):
    lists = {
        name: some_words(rng) for name in rng.sample(["Ann", "Bob", "Pat", "Li"], rng.randint(1, 3))
    }
    if len(lists) > 1 and rng.random() < 0.4:
        texts = {"round.txt": several_players_text(rng, lists)}
    else:
        texts = {f"{name}.txt": one_players_text(rng, name, lists[name]) for name in lists}
    meant = {name.lower(): list(map(str.lower, words)) for name, words in lists.items()}
    return saved(rng, {"kind": "players", "texts": texts, "meant": meant})


GENERATORS = (board, stream, word_list, players)
