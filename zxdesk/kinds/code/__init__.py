"""Code questions."""
