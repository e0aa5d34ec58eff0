"""The site's `files` folder, in which each address has a hash of its content.

So a file at one address never changes. Browsers may keep it for ever, a new version downloads only
what is new, and a page can never get a file of another version.
"""

import hashlib
from base64 import b64encode
from collections.abc import Mapping
from pathlib import Path

FOLDER = "files"
HASH_DIGITS = 12


class HashedFiles:
    """Writes files into a site, and remembers them."""

    def __init__(self, site: Path) -> None:
        self._site = site
        # Each file's hash, by its path in the site, in the form of the `integrity` of `fetch`.
        self.integrity: dict[str, str] = {}

    def add_folder(self, files: Mapping[str, bytes]) -> str:
        """Write files that refer to each other by name into one folder, and return its path."""
        digests = {name: hashlib.sha256(files[name]).digest() for name in sorted(files)}
        whole = hashlib.sha256(b"".join(name.encode() + each for name, each in digests.items()))
        folder = f"{FOLDER}/{whole.hexdigest()[:HASH_DIGITS]}"
        (self._site / folder).mkdir(parents=True)
        for name, digest in digests.items():
            (self._site / folder / name).write_bytes(files[name])
            self.integrity[f"{folder}/{name}"] = f"sha256-{b64encode(digest).decode()}"
        return folder

    def add(self, name: str, content: bytes) -> str:
        """Write one file, and return its path."""
        return f"{self.add_folder({name: content})}/{name}"
