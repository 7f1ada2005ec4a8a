"""A table holds a stack of activities and shows the top one. Each has a folder, and `board/` is what they share."""
