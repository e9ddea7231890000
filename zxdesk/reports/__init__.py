"""A run as something to read: the views that both faces draw, and the exports."""
