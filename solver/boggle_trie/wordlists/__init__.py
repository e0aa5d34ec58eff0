"""Reading word lists: the bundled ones, users' files, and collections in code."""
