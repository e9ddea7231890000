"""Agents at work in simulated services, graded by what they did."""
