"""The parts of an exam, each of which sees the earlier prompts and the model's own committed answers."""
