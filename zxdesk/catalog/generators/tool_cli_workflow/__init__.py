"""Generators of questions about what tools do."""
