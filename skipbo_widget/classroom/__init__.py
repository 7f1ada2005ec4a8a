"""For programming courses: tournaments, checks of a student's rule functions, and a PettingZoo environment."""
