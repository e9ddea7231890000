"""Generators of documents from which records are to be extracted."""
