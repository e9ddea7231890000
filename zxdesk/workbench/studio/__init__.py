"""Writing, checking and calibrating web projects."""
