"""Making a run, step by step."""
