"""What a person did: the log and its replay, documents, and the shelves that keep them."""
