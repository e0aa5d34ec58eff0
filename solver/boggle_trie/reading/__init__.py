"""Reading what people type, paste and save.

Every reader keeps to three rules:

- What the user stated wins over a guess: a size, an encoding, one file for each player.
- A guess may skip decoration, and says so in a note.
- A guess that would drop or regroup data is a refusal, which names the choices.

The files here serve all readers: `files` and `decoding` give text; `document`, `tables` and
`json_text` find its title, its header and its JSON. Each package says what an entry means to it.
"""
