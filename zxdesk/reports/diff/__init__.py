"""Differences between versions of files, for the window, the report and the command line alike."""
