"""Shell questions."""
