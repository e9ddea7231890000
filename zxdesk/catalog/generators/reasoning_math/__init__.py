"""Generators of exact answers."""
