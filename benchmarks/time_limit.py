"""Stopping code that runs for too long, even if it polls no deadline."""

import signal
import threading
from _thread import interrupt_main
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

REPEAT_SECONDS = 2


class TooSlow(Exception):
    """The time that `stopped_after` allowed is up."""


@contextmanager
def stopped_after(seconds: float) -> Iterator[None]:
    """Raise TooSlow inside a block of the main thread that takes longer than `seconds`.

    It arrives as Ctrl-C does, so it costs the code in the block nothing. `signal.alarm` would do
    the same, but Windows lacks it.
    """
    is_late, has_ended = threading.Event(), threading.Event()

    def interrupt_when_late() -> None:
        # Python drops an exception that is raised in a callback of the garbage collector. So the
        # interrupt is repeated until the block ends.
        wait = seconds
        while not has_ended.wait(wait):
            is_late.set()
            interrupt_main()
            wait = REPEAT_SECONDS

    def on_interrupt(*_: object) -> NoReturn:
        raise TooSlow if is_late.is_set() else KeyboardInterrupt

    timer = threading.Thread(target=interrupt_when_late, daemon=True)
    previous_handler = signal.signal(signal.SIGINT, on_interrupt)
    try:
        try:
            timer.start()
            yield
        finally:
            has_ended.set()
            timer.join()
    finally:  # the interrupt may arrive inside the `finally` above
        has_ended.set()
        signal.signal(signal.SIGINT, previous_handler)
