"""What the benchmarks run on, and how much memory they take there."""

import platform
import re
import sys
from pathlib import Path
from typing import NamedTuple

from boggle_trie import __version__
from boggle_trie.errors import counted
from boggle_trie.runtime.threads import worker_count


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

        layout = struct.Struct("2I8N")  # PROCESS_MEMORY_COUNTERS, whose third field is the peak
        counters = ctypes.create_string_buffer(layout.size)
        ctypes.windll.kernel32.K32GetProcessMemoryInfo(ctypes.c_void_p(-1), counters, layout.size)
        return float(layout.unpack(counters.raw)[2] / 2**20)
    # getrusage would count the peak of the parent process too.
    if peak := _linux_fact("self/status", "VmHWM"):
        return int(peak.split()[0]) / 2**10
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        2**20 if sys.platform == "darwin" else 2**10
    )


def _linux_fact(file: str, name: str) -> str | None:
    path = Path("/proc", file)
    line = (
        re.search(rf"^{name}\s*:\s*(.*)", path.read_text(), re.MULTILINE) if path.exists() else None
    )
    return line[1] if line else None
