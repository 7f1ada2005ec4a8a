"""Edit: a lesson, and the form that is open. It changes its document."""
