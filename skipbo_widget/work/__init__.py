"""What a person did: the log, its replay, and the places that keep it."""
