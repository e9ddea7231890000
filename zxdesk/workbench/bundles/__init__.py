"""Runs with all their evidence, in a file that another ZxDesk can import and audit."""
