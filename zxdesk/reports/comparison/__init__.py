"""Two to eight runs on the questions that they share: the figures, their wording, charts and JSON."""
