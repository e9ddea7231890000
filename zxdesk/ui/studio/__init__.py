"""The Web projects page."""
