"""Adding, editing and listing models."""
