"""Complete runs ranked within their comparability key, and why the others aren't."""
