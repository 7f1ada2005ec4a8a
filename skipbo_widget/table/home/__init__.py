"""Home: a course's map, games to start, a person's history, and the rules."""
