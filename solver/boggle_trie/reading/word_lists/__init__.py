"""Word lists as people save them. Start at `file.read_file`.

An *entry* is a line, a field or a JSON string that may be a word. Reading has two steps: find the
entries, which depends on the file's layout, and then keep those that are words. Both are passed
around as one string with a line for each, because a list may have millions.
"""
