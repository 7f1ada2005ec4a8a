"""The rules of Skip-Bo, on the standard library alone."""
