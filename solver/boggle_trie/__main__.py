"""Starts the `boggle` command, which is also `python -m boggle_trie`."""

import gc


def main() -> None:
    """Run the command line with little garbage collection.

    The collector finds almost nothing here. With its usual settings it takes a fifth of a large
    solve, and its runs during imports and at exit each take a twentieth of a small one.
    """
    gc.set_threshold(200_000)
    from . import cli

    try:
        cli.main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
