"""The `boggle` command, with a server that answers each API request late.

A browser test that does not wait for an answer passes on a fast machine, and fails now and then on
a busy one. Against this server it fails on both.
"""

import os
import time

import flask

from boggle_trie.__main__ import main


def wait(app):
    if flask.request.path.startswith("/api/"):
        time.sleep(float(os.environ["BOGGLE_SERVER_DELAY"]))


if __name__ == "__main__":
    flask.request_started.connect(wait)
    main()
