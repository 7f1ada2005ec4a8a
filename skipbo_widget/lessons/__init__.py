"""Lesson files: reading, writing, and grading their exercises."""
