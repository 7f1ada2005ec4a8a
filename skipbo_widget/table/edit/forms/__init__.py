"""Forms by which an author lays out cards and makes tasks, with no notation."""
