"""Programming exercises: a student's own rule functions, and an environment to train agents in."""
