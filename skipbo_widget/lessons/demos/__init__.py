"""Demos: a few cards and a sentence, inside somebody else's text."""
