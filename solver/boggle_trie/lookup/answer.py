from .reasons import Answer as Answer  # where pickles of 1.0 look for it
