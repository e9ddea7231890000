"""Grading a run's saved replies again, by today's graders and today's version of the questions."""
