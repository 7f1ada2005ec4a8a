"""Lessons and games as web pages and handouts, for places that have no kernel."""
