from . import ScoredBoard as ScoredBoard  # where pickles of 1.0 look for it
