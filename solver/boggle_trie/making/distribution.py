from .survey import Distribution as Distribution  # where pickles of 1.0 look for it
