"""Weights and statistics. Everything here is pure."""
