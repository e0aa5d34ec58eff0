"""Runs the tests on Arm Linux and on Windows, from a Linux machine with an x86-64 processor."""
