"""Checking a run against its own evidence."""
