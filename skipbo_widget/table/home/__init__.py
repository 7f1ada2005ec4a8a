"""Home: a course's map. It changes nothing."""
