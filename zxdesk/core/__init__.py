"""Immutable records, errors, wording and hashing. Depends on nothing else in the app."""
