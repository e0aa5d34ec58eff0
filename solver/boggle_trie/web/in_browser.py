"""The JSON API inside a browser: what the static site's Web Worker calls.

There is one thread and no second process. The worker cancels a search as Ctrl-C would, and the page
downloads a file only when a request turns out to need it.
"""

import json
import os
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from ..dictionary.dictionary import dictionary_notes
from ..errors import InputError, SearchTimeout
from ..rules.rules import Rules
from ..search.engines import engine_named
from . import api
from .device_dictionaries import DeviceDictionaries, OwnList
from .dictionaries import CUSTOM
from .games import offered_games
from .questions import Upload
from .remedies import for_the_page
from .routes import Reply, Request, Service, error_reply, respond
from .runner import Asked, Job, Unavailable, out_of_time

# Longer than a server allows: a phone is slow, nobody else is waiting, and the user can cancel.
SECONDS = 60
OWN_LIST_ROUTE = "own-list"  # only the static site has it
GAMES = offered_games()  # read on import, so that they are in the worker's snapshot of memory


class InlineRunner:
    """The static site's `Runner`, which runs every job in the calling thread."""

    reads_pictures = False

    def __init__(self, dictionaries: DeviceDictionaries, seconds: float) -> None:
        self.dictionaries = dictionaries
        self.seconds = seconds

    def light(self, job: Job[Asked], question: Asked, abandoned: Callable[[], bool]) -> str:
        """Return the job's answer as JSON, or raise SearchTimeout."""
        try:
            return job(question, self.dictionaries, self.seconds)
        except SearchTimeout:
            raise out_of_time(question, self.seconds) from None

    heavy = light

    def picture(self, job: Job[Upload], upload: Upload, abandoned: Callable[[], bool]) -> str:
        """Raise Unavailable, as OpenCV and Pillow are not built for this Python."""
        raise Unavailable("pictures cannot be read here; type the letters")


class BrowserApi:
    """Answers the messages of one page."""

    def __init__(self, seconds: float = SECONDS) -> None:
        self.engine = engine_named("auto").name  # "python" if the kernel did not load
        self._dictionaries = DeviceDictionaries()
        self._service = Service(InlineRunner(self._dictionaries, seconds), GAMES)

    def handle(self, route: str, body: str, own_list: str = "null") -> dict[str, Any]:
        """Return the outcome of a request. `own_list` is the fields of an OwnList, as JSON.

        The outcome is one of:
        - {"status": 200, "body": "..."}: the reply, as a server would give it;
        - {"needs": "de.packed"}: send that file, and then the request again;
        - {"cancelled": True}.
        """
        try:
            fields = json.loads(own_list)
            self._dictionaries.offer(OwnList(**fields) if fields else None)
            reply = self._reply(route, body)
        except FileNotFoundError as error:
            return {"needs": os.path.basename(error.filename)}
        except ModuleNotFoundError as error:
            return {"needs": f"{error.name}.bundle"}
        except KeyboardInterrupt:
            return {"cancelled": True}
        return {"status": int(reply.status), "body": reply.body}

    def _reply(self, route: str, body: str) -> Reply:
        if route != OWN_LIST_ROUTE:
            return respond(Request(route, body.encode()), self._service)
        try:
            return Reply(HTTPStatus.OK, json.dumps(self._own_list_answer()))
        except InputError as error:
            return error_reply(HTTPStatus.BAD_REQUEST, for_the_page(error))

    def _own_list_answer(self) -> dict[str, Any]:
        """Read the user's list. Return its entry for the options, its size, and the notes on it."""
        dictionary = self._dictionaries.solver(CUSTOM, Rules(), family=False).dictionary
        return {
            "dictionary": api.dictionary_json(self._dictionaries.offered[CUSTOM]),
            "words": len(dictionary),
            "notes": list(map(for_the_page, dictionary_notes(dictionary))),
        }
