"""Learn: a lesson, a review or puzzles. It changes the work, and never the lesson."""
