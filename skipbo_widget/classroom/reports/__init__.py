"""A class's handed-in work, graded."""
