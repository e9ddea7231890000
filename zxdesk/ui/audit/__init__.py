"""Auditing, regrading, importing, and backing up."""
