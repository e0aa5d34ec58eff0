"""What tests must do differently on each platform.

`python -m tools.site.testing` runs tests in Pyodide, which is Python in a browser, and
`python -m tools.platforms` runs them on Windows and on Arm.
"""

import os
import signal
import subprocess
import sys

import pytest

WINDOWS = sys.platform == "win32"

# Options for `subprocess.Popen`. They keep a Ctrl-C for the new process away from pytest.
if WINDOWS:
    IN_ITS_OWN_CONSOLE = {"creationflags": subprocess.CREATE_NO_WINDOW}
else:
    IN_ITS_OWN_CONSOLE = {"start_new_session": True}

# Windows lets a process send Ctrl-C only to its own console, so this program joins the other one.
SEND_CTRL_C_ON_WINDOWS = """
import ctypes, signal, sys

signal.signal(signal.SIGINT, signal.SIG_IGN)
kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)
kernel32.FreeConsole()
if not kernel32.AttachConsole(int(sys.argv[1])):
    raise ctypes.WinError(ctypes.get_last_error())
if not kernel32.GenerateConsoleCtrlEvent(signal.CTRL_C_EVENT, 0):  # 0: every process there
    raise ctypes.WinError(ctypes.get_last_error())
"""


def press_ctrl_c(process):
    """Interrupt a process and all its children, as the keys do. It must be `IN_ITS_OWN_CONSOLE`."""
    if WINDOWS:
        subprocess.run([sys.executable, "-c", SEND_CTRL_C_ON_WINDOWS, str(process.pid)], check=True)
    else:
        os.killpg(process.pid, signal.SIGINT)


def skip_in_pyodide(reason):
    """Skip the rest of a test in Pyodide. `reason` goes on from "Pyodide ..."."""
    if sys.platform == "emscripten":
        pytest.skip(f"Pyodide {reason}")


def skip_in_wine(reason):
    """Skip the rest of a test in Wine, but not in Windows. `reason` goes on from "Wine ..."."""
    if WINDOWS:
        import ctypes

        if hasattr(ctypes.windll.ntdll, "wine_get_version"):
            pytest.skip(f"Wine {reason}")
