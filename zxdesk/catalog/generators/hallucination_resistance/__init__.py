"""Generators of questions over supplied sources, whose right status depends on the seed."""
