"""One file for each command. Each defines `command`, which returns an exit status or None for 0."""
