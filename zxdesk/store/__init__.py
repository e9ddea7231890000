"""The SQLite file that holds papers, runs and evidence."""
