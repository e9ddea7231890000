"""Preflight, scheduling, one attempt, and the events that they emit."""
