"""`python fake_clock_boggle.py CLOCK_FILE serve ...`: a server that never runs out of real time.

Its time of day is the time at which CLOCK_FILE was last changed. So its clock stands still until a
test moves it with `os.utime`. The limits on a search use another clock, and are set to a day.
"""

import os
import sys
import time

from waitress.adjustments import Adjustments

from boggle_trie.runtime import limits

A_DAY = 24 * 60 * 60


def main():
    clock_file = sys.argv.pop(1)
    time.time = lambda: os.path.getmtime(clock_file)
    Adjustments.channel_timeout = A_DAY  # so that only our own rule drops a client
    limits.MAX_REQUEST_SECONDS = A_DAY  # before the scheduler imports it

    from boggle_trie.__main__ import main as boggle
    from boggle_trie.web import scheduler

    scheduler.WAIT_SECONDS = A_DAY
    boggle()


if __name__ == "__main__":
    main()
