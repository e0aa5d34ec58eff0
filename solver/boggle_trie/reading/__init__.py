"""Reading what people type, paste and save.

Every reader follows three rules:

- What the user stated wins over a guess: a size, an encoding, one file for each player.
- A guess may skip decoration, and says so in a note.
- If a guess would drop or regroup data, the reader raises an error that names the choices.

The files here serve all readers. `files` and `decoding` turn a file into text. `document`, `tables`
and `json_text` find its title, its header and its JSON. Each package reads one kind of input.
"""
