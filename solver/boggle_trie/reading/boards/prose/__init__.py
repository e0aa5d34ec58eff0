"""Finding the board in a message: take the one block that makes a grid, and name all the rest.

`stacks` and `inline` propose blocks, `blocks` reads and ranks each, and `search` chooses.
"""
