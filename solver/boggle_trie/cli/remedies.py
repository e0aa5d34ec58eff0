"""Remedies for users of the command line, by the code of the note or error.

They replace those remedies of the library that name an argument or a function.
"""

REMEDIES = {
    # Boards
    "run-not-square": (
        "check the letters, put '/' between the rows, or pass --size {rows}x{columns}"
    ),
    "column-may-be-square": "for a square, pass --size {side}x{side}",
    "several-boards": "give one, or use 'boggle score'",
    "rows-may-be-boards": "if each row is a board, use 'boggle score'",
    "word-in-cell": "write a long tile as [ing]{hint}; for several boards, use 'boggle score'",
    "value-of-folded-letter": "tell them apart with --language or --keep-accents",
    # Rules
    "letter-bonuses-ignored": "give --game one that has them: {names}",
    "needs-no-swaps": "pass --swaps 0, or leave out --swaps",
    # Files and word lists
    "guessed-encoding": "if that is wrong, --encoding names another{others}",
    "wrong-encoding": "save it as UTF-8, or give --encoding",
    "unknown-language": "use {known}, or --keep-accents",
    "several-languages": "--language picks one",
    "accents-ignored": "see --language and --keep-accents",
    "looks-german": "--language de reads ä as ae",
    "names-skipped": "--keep-capitalised keeps them",
    "common-only-in-english": "leave out --common",
    "no-family-filter": "leave out --family, and exclude a list of your own",
    # Making boards
    "seed-spells-offensive-word": "add --family, or leave out --seed",
    "directions-without-words": "give some, or leave out --directions",
    "directions-need-straight": "add --straight, or play word-find",
    "diagonal-direction": "leave it out, or set --adjacency 8",
    # The server
    "empty-host": "give an address of this machine, or leave out --host",
    "unusable-host": "give --host an address of this machine",
    "unusable-port": "choose another with --port, or any free one with --port 0",
}
