"""Finding the board in a message, such as "Can you beat pers/latg/sine/ters?".

A *block* is a part of the message that may be the board. A *stack* is a group of neighbouring
lines that may each be a row. The search has three steps:

1. `stacks` and `inline` propose blocks. `lines` helps them to tell rows from decoration.
2. `candidates` reads each block, and ranks it by how surely it was meant as a board.
   `neighbours` rejects a block that seems to be only a part of a board.
3. `search` takes the one best block. A note names the rest of the message.
"""
