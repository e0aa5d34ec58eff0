"""Child processes that leave Ctrl-C to their parent, and never outlive it."""

import multiprocessing
import os
import signal
from multiprocessing.process import BaseProcess
from threading import Thread


def follow_parent() -> None:
    """In a child process: ignore Ctrl-C, which reaches the parent too, and end as soon as the parent is gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_after, args=(multiprocessing.parent_process(),), daemon=True).start()


def _exit_after(parent: BaseProcess) -> None:
    parent.join()
    os._exit(1)
