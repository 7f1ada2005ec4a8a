"""A table as the page gets it. All here only reads: drawing a frame changes nothing."""
