"""Small packs. JSON is YAML, so they are written as JSON."""

import json


def question(name, **changes):
    """A sound question; a change to None takes the field away."""
    fields = {
        "id": name,
        "title": name,
        "kind": "text",
        "difficulty": "easy",
        "locale": "en",
        "prompt": f"What is 40 + 2? ({name})",
        "grader": {"type": "math", "answer": "42"},
    }
    return {field: value for field, value in (fields | changes).items() if value is not None}


def write_family(folder, name, questions, dimension="sums"):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}.yaml"
    path.write_text(json.dumps({"family": name, "dimension": dimension, "questions": questions}), "utf-8")
    return path
