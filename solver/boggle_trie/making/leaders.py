"""The best boards seen so far."""

from bisect import insort
from threading import Lock
from typing import NamedTuple


class Entry(NamedTuple):
    """A board in its canonical form. `value` is what is maximised, and `other` is the total that breaks ties."""

    value: int
    other: int
    line: str


class Leaders:
    """Keeps the `top` greatest entries, each once, whatever their order of arrival. Safe to share among threads."""

    def __init__(self, top: int) -> None:
        self.top = top
        self._rising: list[Entry] = []
        self._lines: set[str] = set()
        self._lock = Lock()

    def add(self, entry: Entry) -> None:
        """Keep the entry, if it is new and good enough."""
        with self._lock:
            if entry.line not in self._lines:
                self._lines.add(entry.line)
                insort(self._rising, entry)
                if len(self._rising) > self.top:
                    self._lines.remove(self._rising.pop(0).line)

    def bar(self) -> int:
        """Return the value of the last place, or -1 while places are free."""
        with self._lock:
            return self._rising[0].value if len(self._rising) == self.top else -1

    def entries(self) -> list[Entry]:
        """Return the entries, best first."""
        with self._lock:
            return self._rising[::-1]

    def __reduce__(self) -> tuple[object, ...]:
        return Leaders, (self.top,)  # a job on another machine starts empty, and sends back what it finds
