"""ZxDesk: which language model to use, with evidence."""

__version__ = "0.1.0"
