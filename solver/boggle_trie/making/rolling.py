from .roll import NoBoardInTime as NoBoardInTime  # where pickles of 1.0 look for it
