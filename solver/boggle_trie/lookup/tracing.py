from .reasons import Step as Step  # where pickles of 1.0 look for it
