"""`python -m boggle_trie` is the `boggle` command."""

from .cli import main

if __name__ == "__main__":
    main()
