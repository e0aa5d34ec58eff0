"""Word lists as people save them. `file.read_file` is the way in."""
