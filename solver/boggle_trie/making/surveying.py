from .survey import Survey as Survey  # where pickles of 1.0 look for it
