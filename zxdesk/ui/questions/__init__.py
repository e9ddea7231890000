"""Browsing, trying, importing and writing questions."""
