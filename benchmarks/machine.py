"""What the benchmarks run on, and how much memory they take there."""

import platform
import re
import sys
from pathlib import Path
from typing import NamedTuple

from boggle_trie import __version__
from boggle_trie.errors import counted
from boggle_trie.runtime.threads import worker_count

KILOBYTE, MEGABYTE = 2**10, 2**20


class Machine(NamedTuple):
    """The hardware and the software. `engine` is "python", or the kernel's instruction set."""

    processor: str
    cores: int
    system: str
    python: str
    version: str
    engine: str

    @classmethod
    def this(cls, engine: str) -> "Machine":
        """Return this machine, running the "native" or the "python" engine."""
        if engine == "native":
            from boggle_trie.kernel.compiled import instruction_sets

            engine = instruction_sets()[0]
        processor = (
            _linux_fact("cpuinfo", "model name") or platform.processor() or platform.machine()
        )
        return cls(
            processor,
            worker_count(None),
            platform.system(),
            platform.python_version(),
            __version__,
            engine,
        )

    def __str__(self) -> str:
        software = (
            f"{self.system}, Python {self.python}, boggle-trie {self.version} ({self.engine})"
        )
        return f"{self.processor}, {counted(self.cores, 'core')}; {software}"


def peak_megabytes() -> float:
    """Return the most memory that this process has held so far."""
    if sys.platform == "win32":
        import ctypes
        import struct

        layout = struct.Struct("2I8N")  # PROCESS_MEMORY_COUNTERS
        counters = ctypes.create_string_buffer(layout.size)
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.K32GetProcessMemoryInfo(this_process, counters, layout.size)
        _size, _page_faults, peak_bytes, *_ = layout.unpack(counters.raw)
        return float(peak_bytes / MEGABYTE)
    # On Linux, getrusage would count the peak of the parent process too.
    if peak := _linux_fact("self/status", "VmHWM"):
        return int(peak.removesuffix("kB")) * KILOBYTE / MEGABYTE
    import resource

    unit = 1 if sys.platform == "darwin" else KILOBYTE
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / MEGABYTE


def _linux_fact(file: str, name: str) -> str | None:
    """Return the value on the line "name: value" of a file in /proc, or None if there is none."""
    path = Path("/proc", file)
    if not path.exists():
        return None
    line = re.search(rf"^{name}\s*:\s*(?P<value>.*)", path.read_text(), re.MULTILINE)
    return line["value"] if line else None
