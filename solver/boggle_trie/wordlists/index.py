"""Answering "is this a word?" at once for one question, and quickly for millions."""

from ..buffers import lines

SCANS_PER_SET = 30  # a set costs about as much to build as this many scans of the buffer
LINES_PER_BISECTION = 50  # and a bisection as much as putting this many lines in a set


class Index:
    """Searches a buffer of keys until that has cost as much as a set of them would, and then builds the set."""

    def __init__(self, keys: str, *, in_order: bool) -> None:
        self.in_order = in_order
        self._keys = keys
        self._searches = 0
        self._set: frozenset[str] | None = None

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_searches": 0, "_set": None}

    def __contains__(self, key: str) -> bool:
        if self._set is None:
            self._searches += 1
            if self._searches <= (len(self._keys) // 10 // LINES_PER_BISECTION if self.in_order else SCANS_PER_SET):
                return self._bisect(key) if self.in_order else self._scan(key)
            self._set = frozenset(lines(self._keys))
        return key in self._set

    def _scan(self, key: str) -> bool:
        return "\n" not in key and (self._keys.startswith(f"{key}\n") or f"\n{key}\n" in self._keys)

    def _bisect(self, key: str) -> bool:
        keys = self._keys
        low, high = 0, len(keys)
        while low < high:
            start = keys.rfind("\n", 0, (low + high) // 2) + 1
            end = keys.index("\n", start)
            if keys[start:end] == key:
                return True
            low, high = (end + 1, high) if keys[start:end] < key else (low, start)
        return False
