"""Analyse: a position, the ranking of its moves, and lines to try. It changes no game."""
