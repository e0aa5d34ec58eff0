"""One file for each command.

Each defines `command`, which returns its exit status, or None for 0.
"""
