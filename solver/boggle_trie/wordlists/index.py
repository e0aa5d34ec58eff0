"""A Dictionary that 1.0 pickled may hold an Index, which nothing reads."""

from types import SimpleNamespace as Index  # noqa: F401
