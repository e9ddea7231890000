"""Generators of documents in a required format."""
